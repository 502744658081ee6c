#pragma once

#include "game/features/health.hpp"

namespace ember {

struct Burning {
    int damage = 3;
    Ticks left = 180;
    float spread = 0;

    using Needs = Types<Health>;
    static constexpr auto describe()
    {
        return component("burning", "Hurts it four times a second until the flames go out.",
                         tuning<&Burning::damage>("damage", amount("", 0, most_health), "Each time."),
                         state<&Burning::left>("left", seconds(0, 600), "Until they go out."),
                         tuning<&Burning::spread>("spread", pixels(0, 500),
                                                  "If it dies, foes this near catch the flames."));
    }
};

} // namespace ember
