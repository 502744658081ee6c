#pragma once

#include "game/features/volley.hpp"

namespace ember {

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

    /// The way of one shot of one ring.
    Vec2 way_of(int index, int burst, Vec2 aim) const
    {
        return fanned(turned(aim, turn * static_cast<float>(burst)), index, count,
                      360 / static_cast<float>(count));
    }
};

} // namespace ember
