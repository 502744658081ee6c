#include "game/features/shield.hpp"

#include "game/features/attack.hpp"
#include "game/features/feature.hpp"
#include "game/features/health.hpp"

namespace ember {
namespace {

Shield turn_shields(Shield shield, const Quarry& quarry, const Heading& heading, Without<Attacking>)
{
    const Vec2 wanted = unit(either(quarry.offset == Vec2{}, heading.way, quarry.offset));
    shield.way = either(shield.way == Vec2{}, wanted,
                        turned_towards(shield.way, wanted, shield.turn * seconds_per_tick));
    return shield;
}

Maybe<Blocked> ring_shields(Entity self, Inbox<Hit> hits, const Shield& shield, const Position& position)
{
    const auto stopped = std::ranges::find_if(hits, [&](const Hit& hit) { return shield.blocks(hit.way); });
    if (stopped == hits.end()) return {};
    return Blocked{self, position.at - stopped->way * shield.reach};
}

} // namespace

void add_shield(Registry& registry)
{
    registry.add(make_system<turn_shields>("turn_shields", "Turns each shield towards its bearer's quarry."));
    registry.add(make_system<ring_shields>("ring_shields", "Reports the blows that shields stop."));
}

} // namespace ember
