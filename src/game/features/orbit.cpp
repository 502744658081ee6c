#include "game/features/feature.hpp"
#include "game/features/shots.hpp"

namespace ember {
namespace {

struct Orbit {
    float radius = 34;
    float widen = 36;
    float turn = 900;
    Flag backwards;

    using Needs = Types<Shot>;
    static constexpr auto describe()
    {
        return component(
            "orbit", "Steers a shot round whoever cast it. A wall sends it round the other way.",
            tuning<&Orbit::radius>("radius", pixels(1, 1000), "Of the circle at first."),
            tuning<&Orbit::widen>("widen", amount("px/s", 0, 1000), "How fast the circle grows."),
            tuning<&Orbit::turn>("turn", amount("°/s", 0, 10000), "How fast it can turn."),
            state<&Orbit::backwards>("backwards", unmeasured, "Whether it goes anticlockwise."));
    }
};

Heading orbit(const Orbit& circle, const Shot& shot, const Lifetime& lifetime, const Position& position,
              const Heading& heading, Lookup<Position> places)
{
    const Position* centre = places.find(shot.owner);
    if (centre == nullptr || centre->at == position.at) return heading;
    const Vec2 offset = position.at - centre->at;
    const float radius = circle.radius + circle.widen * static_cast<float>(lifetime.age) * seconds_per_tick;
    // This far off the circle, it heads as much for the circle as along it.
    constexpr float stray = 16;
    const Vec2 wanted = unit(across(offset) * (circle.backwards ? -1.0F : 1.0F) +
                             offset * ((radius - length(offset)) / stray));
    return {turned_towards(heading.way, wanted, circle.turn * seconds_per_tick)};
}

Next<Orbit, Heading, Maybe<Spared>> glance(Entity self, Inbox<Impact> impacts, Orbit circle,
                                           const Heading& heading)
{
    if (impacts[0].victim != Entity::none) return {circle, heading, {}};
    circle.backwards = !circle.backwards;
    return {circle, {rebound(heading.way, impacts[0].normal)}, Spared{self}};
}

} // namespace

void add_orbit(Registry& registry)
{
    registry.add(make_system<orbit>("orbit", "Turns orbiting shots round their casters."));
    registry.add(make_system<glance>("glance", "Turns orbiting shots back from the walls that they struck."));
}

} // namespace ember
