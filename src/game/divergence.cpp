#include "game/divergence.hpp"

#include "engine/draft.hpp"

#include <algorithm>

namespace ember {
namespace {

std::optional<Divergence> first_parting(std::span<const TickPart> ones, std::span<const TickPart> others,
                                        bool settled)
{
    // The scenes may differ: a system that one side lacks is compared with the world as that side had it.
    const auto comes_in = [](std::span<const TickPart> parts, std::string_view name) {
        return std::ranges::find(parts, name, &TickPart::system) != parts.end();
    };
    for (std::size_t one = 0, other = 0; one < ones.size() && other < others.size();) {
        const bool only_first = !comes_in(others.subspan(other), ones[one].system);
        const bool only_second = !only_first && ones[one].system != others[other].system;
        const TickPart& left = ones[only_second ? one - 1 : one++];
        const TickPart& right = others[only_first ? other - 1 : other++];
        std::vector<Difference> found = settled ? differences(left.settled(), right.settled(), 1)
                                                : differences(left.world, right.world, 1);
        if (!found.empty())
            return Divergence{std::string(only_second ? right.system : left.system), std::move(found[0])};
    }
    return std::nullopt;
}

} // namespace

World TickPart::settled() const
{
    Draft draft(world);
    apply_requests(draft, requests);
    return std::move(draft).finish();
}

std::vector<TickPart> tick_in_parts(const World& world, const Input& input)
{
    std::vector<TickPart> parts{{"(input)", changed(world, input.changes), {}}};
    TickOptions options;
    options.after_system = [&](const System& system, const World& after, const Requests& requests) {
        parts.push_back({system.name, after, requests});
    };
    World last = step(world, input, options);
    parts.push_back({"(requests)", std::move(last), {}});
    return parts;
}

std::string Divergence::text(const Definitions& definitions) const
{
    const std::string who = difference.entity == Entity::none
                                ? "the world"
                                : "entity #" + std::to_string(static_cast<std::uint32_t>(difference.entity)) +
                                      " (" + std::string(definitions.text_of(difference.kind)) + ")";
    return "system " + system + ", " + who + ", field " + difference.field + ": " + difference.first +
           " against " + difference.second;
}

std::optional<Divergence> find_divergence(const World& first, const Input& first_input, const World& second,
                                          const Input& second_input)
{
    const std::vector<TickPart> ones = tick_in_parts(first, first_input);
    const std::vector<TickPart> others = tick_in_parts(second, second_input);
    const std::optional<Divergence> found = first_parting(ones, others, false);
    // A difference that the requests made belongs to the system that asked.
    return found && found->system == ones.back().system ? first_parting(ones, others, true) : found;
}

} // namespace ember
