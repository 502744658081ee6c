#pragma once

#include "game/features/motion.hpp"

namespace ember {

struct Grow {
    Name into = Name::none;
    Ticks after = 600;
    Ticks age = 0;

    using Needs = Types<Position>;
    static constexpr auto describe()
    {
        return component("grow", "Turns into a fresh one of another kind after a while.",
                         tuning<&Grow::into>("into", name_of_a("kind"), "What it becomes."),
                         tuning<&Grow::after>("after", seconds(0, 3600), "When."),
                         state<&Grow::age>("age", seconds(0, 3600), "How long it has been growing."));
    }
};

struct Grew {
    Vec2 at{};

    static constexpr auto describe()
    {
        return event("grew", "Something grew into another kind.", detail_of<&Grew::at>("at"));
    }
};

} // namespace ember
