#include "engine/nearest_name.hpp"

#include <algorithm>
#include <numeric>
#include <vector>

namespace ember {
namespace {

char lower(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

/// Ignores case, and counts a swap of two neighbours as one edit.
std::size_t edit_distance(std::string_view from, std::string_view to)
{
    const auto same = [&](std::size_t row, std::size_t column) {
        return lower(from[row - 1]) == lower(to[column - 1]);
    };
    std::vector<std::vector<std::size_t>> costs(from.size() + 1, std::vector<std::size_t>(to.size() + 1));
    std::iota(costs[0].begin(), costs[0].end(), 0);
    for (std::size_t row = 1; row <= from.size(); ++row) {
        costs[row][0] = row;
        for (std::size_t column = 1; column <= to.size(); ++column) {
            std::size_t& cost = costs[row][column];
            cost = std::min({costs[row - 1][column - 1] + (same(row, column) ? 0 : 1),
                             costs[row - 1][column] + 1, costs[row][column - 1] + 1});
            if (row > 1 && column > 1 && same(row, column - 1) && same(row - 1, column))
                cost = std::min(cost, costs[row - 2][column - 2] + 1);
        }
    }
    return costs.back().back();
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
