#include "engine/nearest_name.hpp"

#include <algorithm>
#include <numeric>
#include <vector>

namespace ember {
namespace {

std::size_t edit_distance(std::string_view from, std::string_view to)
{
    std::vector<std::size_t> costs(to.size() + 1);
    std::iota(costs.begin(), costs.end(), 0);
    for (const char letter : from) {
        std::size_t diagonal = costs[0]++;
        for (std::size_t at = 0; at < to.size(); ++at) {
            const std::size_t replaced = diagonal + (letter == to[at] ? 0 : 1);
            diagonal = costs[at + 1];
            costs[at + 1] = std::min({replaced, diagonal + 1, costs[at] + 1});
        }
    }
    return costs.back();
}

} // namespace

std::string unknown_name(std::string_view what, std::string_view name,
                         std::span<const std::string_view> known)
{
    constexpr std::size_t longest_shown = 80;
    name = name.substr(0, longest_shown);
    const std::string message = "unknown " + std::string(what) + " '" + std::string(name) + "'";
    const auto nearest = std::ranges::min_element(
        known, {}, [&](std::string_view other) { return edit_distance(name, other); });
    return nearest == known.end() ? message : message + "; did you mean '" + std::string(*nearest) + "'?";
}

bool is_near_miss(std::string_view name, std::string_view known)
{
    return name.size() <= known.size() + 1 && edit_distance(name, known) <= 1;
}

} // namespace ember
