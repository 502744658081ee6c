#include "game/features/feature.hpp"
#include "game/features/volley.hpp"
#include "game/features/wands.hpp"

namespace ember {
namespace {

struct Spray {
    Name shot = Name::none;
    int count = 12;
    int bursts = 1;
    Ticks interval = 15;
    float turn = 15;
    Ticks warning = 42;
    Ticks recovery = 20;

    using Needs = Types<Rest>;
    static constexpr auto describe()
    {
        return component(
            "spray", "Throws rings of shots while it has a quarry. Many small rings make a spiral.",
            tuning<&Spray::shot>("shot", name_of_a("kind"), "What it throws."),
            tuning<&Spray::count>("count", amount("", 1, 64), "In a ring."),
            tuning<&Spray::bursts>("bursts", amount("", 1, 50), "How many rings."),
            tuning<&Spray::interval>("interval", seconds(0.02, 1), "Between rings."),
            tuning<&Spray::turn>("turn", amount("°", -180, 180), "Of each ring from the last, clockwise."),
            tuning<&Spray::warning>("warning", seconds(0, 60), "Before the first ring."),
            tuning<&Spray::recovery>("recovery", seconds(0, 60), "The pause after the last."));
    }
};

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
    const Vec2 middle = turned(attacking.aim, rings.turn * static_cast<float>(*burst));
    const float gap = 360 / static_cast<float>(rings.count);
    for (int index = 0; index < rings.count; ++index)
        casts.push_back(
            {self, Side::foe, rings.shot, {}, position.at, fanned(middle, index, rings.count, gap)});
    return casts;
}

} // namespace

void add_spray(Registry& registry)
{
    registry.add(make_system<want_to_spray>("want_to_spray", "Offers a spray while there is a quarry."));
    registry.add(make_system<spray>("spray", "Throws each ring of a spray."));
}

} // namespace ember
