#include "game/features/charge.hpp"

#include "game/features/animation.hpp"
#include "game/features/feature.hpp"
#include "game/targets.hpp"

namespace ember {
namespace {

Maybe<Urge> want_to_charge(Entity self, const Charge& charging, const Rest& rest, const Quarry& quarry,
                           const Position& position, const Terrain& terrain, Without<Attacking>)
{
    return urge_if(rest.is_over() && has_clear_aim(quarry, charging.range, position, terrain), self, charging,
                   charging.duration());
}

Velocity charge(const Charge& charging, const Attacking& attacking, const Position& position,
                const Velocity& velocity, const Terrain& terrain)
{
    // Sliding along a wall would take it off the line that it showed.
    constexpr float nose = 12;
    const Vec2 way = unit(attacking.aim);
    if (!charging.is_rushing(attacking) || !terrain.sees(position.at, position.at + way * nose))
        return velocity;
    return {way * charging.speed};
}

Many<Hit> trample(Entity self, KindOf kind, const Charge& charging, const Attacking& attacking,
                  const Position& position, const Body& body, const Friends& friends)
{
    Many<Hit> hits;
    if (!charging.is_rushing(attacking)) return hits;
    for (const Target& victim : friends.touching(position.at, body.radius))
        hits.push_back({victim.id, self, kind.name, Side::foe, charging.damage, unit(attacking.aim)});
    return hits;
}

Pose pose_chargers(const Pose& pose, const Charge& charging, const Attacking& attacking)
{
    const bool is_dazed = attacking.since_strike<Charge>() >= charging.duration();
    return is_dazed ? Pose{Act::idle, 0} : pose;
}

} // namespace

void add_charge(Registry& registry)
{
    registry.add(make_system<want_to_charge>("want_to_charge", "Offers a charge at a quarry in sight."));
    registry.add(make_system<charge>("charge", "Speeds chargers along the line that they showed."));
    registry.add(make_system<trample>("trample", "Hits the players in a charger's way."));
    registry.add(make_system<pose_chargers>("pose_chargers", "Shows a charger at rest after its rush."));
}

} // namespace ember
