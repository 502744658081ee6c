#pragma once

#include "game/features/motion.hpp"

namespace ember {

/// No rewind, however chained, goes further behind the furthest tick played.
constexpr Ticks longest_rewind = 4 * ticks_per_second;

/// The session reads this from the `player` kind.
struct Rewind {
    int charges = 3;
    int embers = 5;
    Ticks reach = longest_rewind;
    Ticks offer = 180;
    Ticks rescue = 60;

    static constexpr auto describe()
    {
        return component(
            "rewind", "How the players, who share it, may rewind. Only the `player` kind's counts.",
            tuning<&Rewind::charges>("charges", amount("", 0, 99), "How many they start with and can hold."),
            tuning<&Rewind::embers>("embers", amount("", 1, 1000), "How many refill a charge."),
            tuning<&Rewind::reach>("reach", seconds(0, 4), "How far back they can go."),
            tuning<&Rewind::offer>("offer", seconds(0, 60), "How long a lethal hit waits for a rewind."),
            tuning<&Rewind::rescue>("rescue", seconds(0, 4),
                                    "The least that a rewind from a lethal hit goes back."));
    }
};

struct Echo {
    int number = 0;
    float lean = 0;

    using Needs = Types<Position, Heading>;
    static constexpr auto describe()
    {
        return component(
            "echo", "Repeats what a player did in a span that was rewound.",
            state<&Echo::number>("number", amount("", 0, 2e9),
                                 "Which of the session's recordings it follows."),
            tuning<&Echo::lean>("lean", amount("°", 0, 180),
                                "How far it turns a cast that would now miss, towards the nearest foe."));
    }
};

struct Shade {
    Name shot = Name::none;
    Ticks warning = 45;
    int number = 0;

    using Needs = Types<Position, Heading>;
    static constexpr auto describe()
    {
        return component(
            "shade", "Repeats one of the players' own fights, against them. Nothing can hurt it.",
            tuning<&Shade::shot>("shot", name_of_a("kind"), "What it casts. Only the `shade` kind's counts."),
            tuning<&Shade::warning>("warning", seconds(0, 10), "How long it stands before it begins."),
            state<&Shade::number>("number", amount("", 0, 2e9),
                                  "Which of the session's recordings it follows."));
    }
};

struct Haunted {
    Vec2 at{};
    Flag fades; ///< False when it appears.

    static constexpr auto describe()
    {
        return event("haunted", "An echo or a shade appears or fades.", detail_of<&Haunted::at>("at"),
                     detail_of<&Haunted::fades>("fades"));
    }
};

} // namespace ember
