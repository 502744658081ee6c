#include "game/features/spray.hpp"

#include "game/features/feature.hpp"
#include "game/features/wands.hpp"

namespace ember {
namespace {

Maybe<Urge> want_to_spray(Entity self, const Spray& rings, const Rest& rest, const Quarry& quarry,
                          Without<Attacking>)
{
    return urge_if(rest.is_over() && quarry.offset != Vec2{}, self, rings,
                   (rings.bursts - 1) * rings.interval);
}

Many<Cast> spray(Entity self, const Spray& rings, const Attacking& attacking, const Position& position)
{
    Many<Cast> casts;
    const std::optional<int> burst = attacking.burst<Spray>(rings.bursts, rings.interval);
    if (!burst) return casts;
    for (int index = 0; index < rings.count; ++index)
        casts.push_back(
            {self, Side::foe, rings.shot, {}, position.at, rings.way_of(index, *burst, attacking.aim)});
    return casts;
}

} // namespace

void add_spray(Registry& registry)
{
    registry.add(make_system<want_to_spray>("want_to_spray", "Offers a spray while there is a quarry."));
    registry.add(make_system<spray>("spray", "Throws each ring of a spray."));
}

} // namespace ember
