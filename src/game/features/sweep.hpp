#pragma once

#include "game/features/volley.hpp"

namespace ember {

struct Sweep {
    Name shot = Name::none;
    int hands = 2;
    int count = 12;
    float length = 190;
    float turn = 40;
    Ticks duration = 240;
    Ticks warning = 42;
    Ticks recovery = 20;

    using Needs = Types<Rest, Body>;
    static constexpr auto describe()
    {
        return component(
            "sweep", "Turns rows of shots round itself like a clock's hands, while it has a quarry.",
            tuning<&Sweep::shot>("shot", name_of_a("kind"), "What the hands are made of."),
            tuning<&Sweep::hands>("hands", amount("", 1, 12), "How many, evenly spaced."),
            tuning<&Sweep::count>("count", amount("", 1, 40), "The shots in a hand."),
            tuning<&Sweep::length>("length", pixels(1, 1000), "Of a hand."),
            tuning<&Sweep::turn>("turn", amount("°/s", -360, 360), "How fast they go round, clockwise."),
            tuning<&Sweep::duration>("duration", seconds(0, 60), "How long they last."),
            tuning<&Sweep::warning>("warning", seconds(0, 60), "Before they grow."),
            tuning<&Sweep::recovery>("recovery", seconds(0, 60), "The pause after they have gone."));
    }

    /// The way that a hand first points. The quarry starts midway between two.
    Vec2 way_of(int hand, Vec2 aim) const
    {
        const float gap = 360 / static_cast<float>(hands);
        return unit(turned(aim, gap * (static_cast<float>(hand) + 0.5F)));
    }
};

} // namespace ember
