#pragma once

#include "game/features/health.hpp"
#include "game/features/player.hpp"

namespace ember {

struct Dash {
    float distance = 56;
    Ticks duration = 10;
    Ticks cooldown = 40;
    Ticks buffer = 6;
    Ticks left = 0;
    Ticks ready_in = 0;
    Ticks asked = 0;
    Flag held;
    Vec2 way{};

    using Needs = Types<Intent, Movement, Grace>;
    static constexpr auto describe()
    {
        return component(
            "dash", "A short burst of speed in which nothing can hurt it.",
            tuning<&Dash::distance>("distance", pixels(0, 2000), "How far it goes."),
            tuning<&Dash::duration>("duration", seconds(0.01, 5), "How long that takes."),
            tuning<&Dash::cooldown>("cooldown", seconds(0, 60), "From one dash's start to the next."),
            tuning<&Dash::buffer>("buffer", seconds(0, 1), "How early a press still counts."),
            state<&Dash::left>("left", seconds(0, 5), "Of the dash under way."),
            state<&Dash::ready_in>("ready_in", seconds(0, 60), "Until it can dash again."),
            state<&Dash::asked>("asked", seconds(0, 2), "Until the last press is forgotten."),
            state<&Dash::held>("held", unmeasured, "Whether the button was down a tick ago."),
            state<&Dash::way>("way", amount("", -1.01, 1.01), "The dash's direction."));
    }
};

struct Dashed {
    Entity who = Entity::none;
    Vec2 at{};

    static constexpr auto describe()
    {
        return event("dashed", "A dash began.", detail_of<&Dashed::who>("who"), detail_of<&Dashed::at>("at"));
    }
};

} // namespace ember
