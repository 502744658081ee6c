#include "game/features/sweep.hpp"

#include "game/features/feature.hpp"
#include "game/features/shots.hpp"

namespace ember {
namespace {

struct Whirl {
    float radius = 40;
    float turn = 40;
    Vec2 out{};

    using Needs = Types<Shot>;
    static constexpr auto describe()
    {
        return component(
            "whirl", "Takes a shot straight out at its speed, and round and round where it began.",
            tuning<&Whirl::radius>("radius", pixels(0, 1000), "How far out it goes."),
            tuning<&Whirl::turn>("turn", amount("°/s", -360, 360), "How fast it goes round, clockwise."),
            state<&Whirl::out>("out", pixels(-1001, 1001), "From where it began to where it is."));
    }
};

Maybe<Urge> want_to_sweep(Entity self, const Sweep& hands, const Rest& rest, const Quarry& quarry,
                          Without<Attacking>)
{
    return urge_if(rest.is_over() && quarry.offset != Vec2{}, self, hands, hands.duration);
}

Many<Spawn<Position, Heading, Shot, Lifetime, Whirl>>
sweep(Entity self, const Sweep& swept, const Attacking& attacking, const Position& position, const Body& body)
{
    Many<Spawn<Position, Heading, Shot, Lifetime, Whirl>> shots;
    if (!attacking.strikes<Sweep>()) return shots;
    const float hub = lesser(body.radius, swept.length);
    for (int hand = 0; hand < swept.hands; ++hand) {
        const Heading heading{swept.way_of(hand, attacking.aim)};
        for (int place = 1; place <= swept.count; ++place) {
            const float radius =
                hub + (swept.length - hub) * static_cast<float>(place) / static_cast<float>(swept.count);
            shots.push_back(
                {swept.shot, {position, heading, {self, Side::foe}, {swept.duration}, {radius, swept.turn}}});
        }
    }
    return shots;
}

Next<Whirl, Heading, Velocity> whirl(const Whirl& whirling, const Heading& heading, const Movement& movement)
{
    const Vec2 way = unit(turned(heading.way, whirling.turn * seconds_per_tick));
    const Vec2 out = way * lesser(length(whirling.out) + movement.speed * seconds_per_tick, whirling.radius);
    return {{whirling.radius, whirling.turn, out}, {way}, {(out - whirling.out) / seconds_per_tick}};
}

} // namespace

void add_sweep(Registry& registry)
{
    registry.add(make_system<want_to_sweep>("want_to_sweep", "Offers a sweep while there is a quarry."));
    registry.add(make_system<sweep>("sweep", "Spawns the shots that make a sweep's hands."));
    registry.add(make_system<whirl>("whirl", "Carries whirling shots out and round."));
}

} // namespace ember
