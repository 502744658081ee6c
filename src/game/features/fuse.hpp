#pragma once

#include "game/features/health.hpp"
#include "game/features/hunt.hpp"

namespace ember {

struct Fuse {
    Name blast = Name::none;
    float range = 26;
    Ticks warning = 36;

    using Needs = Types<Quarry, Health>;
    static constexpr auto describe()
    {
        return component(
            "fuse", "Stops near its quarry, swells, and gives itself up for a blast.",
            tuning<&Fuse::blast>("blast", name_of_a("kind"), "Takes its place; it should `explode` at once."),
            tuning<&Fuse::range>("range", pixels(0, 500), "How near the quarry must be."),
            tuning<&Fuse::warning>("warning", seconds(0, 60), "How long it swells."));
    }
};

} // namespace ember
