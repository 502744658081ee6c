#pragma once

#include "game/features/motion.hpp"

namespace ember {

struct Lure {
    float reach = 384;

    using Needs = Types<Position>;
    static constexpr auto describe()
    {
        return component(
            "lure", "Draws hunters.",
            tuning<&Lure::reach>(
                "reach", pixels(16, 4096),
                "Within this walk of it they find their way round walls; beyond, they head straight."));
    }
};

struct Quarry {
    Vec2 offset{};

    static constexpr auto describe()
    {
        return component("quarry", "What a hunter is after.",
                         state<&Quarry::offset>("", pixels(-3e6, 3e6),
                                                "From it to the lure; both 0 while it has noticed none."));
    }

    bool is_within(float range) const
    {
        const float distance = squared(offset);
        return both(distance > 0, distance <= squared(range));
    }
};

} // namespace ember
