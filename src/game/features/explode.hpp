#pragma once

#include "game/features/shots.hpp"

namespace ember {

struct Explode {
    float radius = 40;
    int damage = 20;
    float share = 0;
    int to_players = 0;
    Name effect = Name::none;
    Name sound = Name::none;

    using Needs = Types<Lifetime>;
    static constexpr auto describe()
    {
        return component(
            "explode", "Hits everything near when it is spent.",
            tuning<&Explode::radius>("radius", pixels(0, 2000), "Of the blast."),
            tuning<&Explode::damage>("damage", amount("", 0, most_health), "To each victim."),
            tuning<&Explode::share>("share", amount("", 0, 100),
                                    "For a shot, this part of its own damage is added."),
            tuning<&Explode::to_players>("to_players", amount("", 0, most_health),
                                         "The damage to players in the blast, whoever set it off."),
            tuning<&Explode::effect>("effect", name_of_a("sprite"), "Played where it bursts."),
            tuning<&Explode::sound>("sound", name_of_a("sound"), "Heard when it bursts."));
    }
};

struct Blast {
    Vec2 at{};
    float radius = 0;
    Name effect = Name::none;
    Name sound = Name::none;

    static constexpr auto describe()
    {
        return event("blast", "Something exploded.", detail_of<&Blast::at>("at"),
                     detail_of<&Blast::radius>("radius"),
                     detail_of<&Blast::effect>("effect", name_of_a("sprite")),
                     detail_of<&Blast::sound>("sound", name_of_a("sound")));
    }
};

} // namespace ember
