#include "game/features/hunt.hpp"

#include "game/features/attack.hpp"
#include "game/features/feature.hpp"
#include "game/features/health.hpp"
#include "game/features/player.hpp"
#include "game/flow_field.hpp"

namespace ember {
namespace {

struct Hunt {
    float notice = 150;
    float forget = 400;

    using Needs = Types<Quarry, Position, Heading>;
    static constexpr auto describe()
    {
        return component(
            "hunt", "Goes round the walls after the nearest lure.",
            tuning<&Hunt::notice>("notice", pixels(0, 1e6),
                                  "How near a lure must come to be noticed. Being hurt also does it."),
            tuning<&Hunt::forget>("forget", pixels(0, 1e6), "How far a lure must get to be lost."));
    }
};

FlowField chart_flow(Columns<Position, Lure> lures, Lookup<Down> down, const Terrain& terrain,
                     Previous<FlowField> known)
{
    std::vector<std::pair<Entity, Vec2>> found;
    float reach = 0;
    lures.each([&](Entity id, const Position& position, const Lure& lure) {
        if (down.find(id) != nullptr) return;
        found.emplace_back(id, position.at);
        reach = greater(reach, lure.reach);
    });
    std::ranges::sort(found, {}, &std::pair<Entity, Vec2>::first);
    std::array<Vec2, FlowField::most_goals> goals{};
    const std::size_t count = lesser(found.size(), goals.size());
    for (std::size_t index = 0; index < count; ++index) goals[index] = found[index].second;
    const auto steps = static_cast<int>(reach / lesser(terrain.tile.x, terrain.tile.y));
    return {terrain, std::span(goals).first(count), within(steps, 8, 256), known.value};
}

Next<Heading, Quarry> hunt(const Hunt& hunting, const Position& position, const Heading& heading,
                           const Quarry& quarry, const FlowField& flow, Without<Attacking>)
{
    const FlowField::Route route = flow.route(position.at);
    // The nudge keeps the offset from being zero when it stands on its quarry.
    const Vec2 offset = route.goal - position.at + Vec2(1.0F / 4096, 0);
    const float range = greater(either(squared(quarry.offset) > 0, hunting.forget, 0.0F), hunting.notice);
    const bool is_hunting = both(squared(offset) < squared(range), flow.goal_count > 0);
    return {{either(is_hunting, unit(route.next - position.at), heading.way)},
            {either(is_hunting, offset, {})}};
}

Quarry provoke(Inbox<Hurt> hurts, const Quarry& quarry)
{
    if (quarry.offset != Vec2{} || hurts[0].side == Side::nobody) return quarry;
    return {{1e6F, 0}}; // somewhere out of every attack's range, until `hunt` looks
}

} // namespace

void add_hunt(Registry& registry)
{
    registry.add(make_system<chart_flow>("chart_flow", "Makes the flow field that leads to the lures."));
    registry.add(make_system<hunt>("hunt", "Steers hunters that have noticed a lure along the flow field."));
    registry.add(make_system<provoke>("provoke", "Makes a hurt hunter look for who did it."));
}

} // namespace ember
