#pragma once

#include "game/features/rest.hpp"

namespace ember {

struct Volley {
    Name shot = Name::none;
    int count = 3;
    float gap = 20;
    int bursts = 1;
    Ticks interval = 15;
    float range = 190;
    Ticks warning = 30;
    Ticks recovery = 20;

    using Needs = Types<Rest>;
    static constexpr auto describe()
    {
        return component(
            "volley", "Throws fans of shots at where its quarry was when it gave warning.",
            tuning<&Volley::shot>("shot", name_of_a("kind"), "What it throws."),
            tuning<&Volley::count>("count", amount("", 1, 64),
                                   "In a fan. Every second fan has one more, which fill the gaps."),
            tuning<&Volley::gap>("gap", amount("°", 0, 180), "Between neighbours in a fan."),
            tuning<&Volley::bursts>("bursts", amount("", 1, 50), "How many fans."),
            tuning<&Volley::interval>("interval", seconds(0.02, 1), "Between fans."),
            tuning<&Volley::range>("range", pixels(0, 2000), "How near a quarry in sight must be."),
            tuning<&Volley::warning>("warning", seconds(0, 60), "From drawing breath to the first fan."),
            tuning<&Volley::recovery>("recovery", seconds(0, 60), "The pause after the last."));
    }
};

/// The way of the `index`th of `count` shots that lie `gap` degrees apart, round `middle`.
inline Vec2 fanned(Vec2 middle, int index, int count, float gap)
{
    return unit(turned(middle, gap * static_cast<float>(2 * index + 1 - count) / 2));
}

} // namespace ember
