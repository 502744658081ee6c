#pragma once

#include "game/features/health.hpp"

namespace ember {

/// Lying down is an `Attacking` of this name, whose strike is getting up.
struct Twin {
    Ticks window = 120;
    float revive = 0.2F;

    using Needs = Types<Foe>;
    static constexpr auto describe()
    {
        return component(
            "twin", "With no health left it lies down, out of reach, and dies only if every twin is down.",
            tuning<&Twin::window>("window", seconds(0.05, 60), "How long it lies there."),
            tuning<&Twin::revive>("revive", amount("", 0, 1),
                                  "The part of its health that it gets up with."));
    }
};

} // namespace ember
