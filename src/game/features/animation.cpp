#include "game/features/animation.hpp"

#include "game/features/attack.hpp"
#include "game/features/dash.hpp"
#include "game/features/feature.hpp"
#include "game/features/hop.hpp"
#include "game/features/shots.hpp"

namespace ember {
namespace {

Pose pose_players(Clock clock, const Pose& pose, const Intent& intent, const Dash* dash, const Down* down)
{
    const bool runs = intent.move != Vec2{};
    if (down != nullptr) return pose.doing(Act::down, clock.now);
    if (dash != nullptr && dash->left > 0) return pose.doing(Act::dash, clock.now);
    if (intent.fire) return pose.doing(runs ? Act::run_cast : Act::cast, clock.now);
    return pose.doing(runs ? Act::run : Act::idle, clock.now);
}

Pose pose_hoppers(Entity self, Clock clock, const Pose& pose, const Hop& hop, const Heading& heading,
                  Without<Attacking>)
{
    return pose.doing(either(is_hopping(self, clock.now, hop, heading), Act::hop, Act::idle), clock.now);
}

Pose pose_walkers(Clock clock, const Pose& pose, const Foe&, const Heading& heading, const Movement&,
                  Without<Hop>, Without<Attacking>)
{
    return pose.doing(squared(heading.way) > squared(resting_effort) ? Act::run : Act::idle, clock.now);
}

Pose pose_attackers(Clock clock, const Pose& pose, const Attacking& attacking)
{
    return pose.doing(attacking.elapsed < attacking.warning ? Act::windup : Act::bite, clock.now);
}

} // namespace

void add_animation(Registry& registry)
{
    registry.add(record_type<Sprite>());
    registry.add(record_type<Glow>());
    registry.add(record_type<Ending>());
    registry.add(make_system<pose_players>("pose_players", "Chooses the players' animations."));
    registry.add(make_system<pose_hoppers>("pose_hoppers", "Shows hoppers in the air or at rest."));
    registry.add(make_system<pose_walkers>("pose_walkers", "Shows other foes running or at rest."));
    registry.add(
        make_system<pose_attackers>("pose_attackers", "Shows an attack's warning, then its strike."));
}

} // namespace ember
