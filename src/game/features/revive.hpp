#pragma once

#include "game/features/health.hpp"
#include "game/features/player.hpp"

namespace ember {

struct Revive {
    float range = 32;
    Ticks time = 90;
    int health = 2;
    Ticks safety = 120;
    Ticks progress = 0;

    using Needs = Types<Health, Grace>;
    static constexpr auto describe()
    {
        return component(
            "revive", "Lets a fallen player be helped up by the other.",
            tuning<&Revive::range>("range", pixels(0, 2000), "How near the helper must stand."),
            tuning<&Revive::time>("time", seconds(0, 60), "For how long."),
            tuning<&Revive::health>("health", amount("", 1, most_health), "What it gets up with."),
            tuning<&Revive::safety>("safety", seconds(0, 60), "How long nothing can then hurt it."),
            state<&Revive::progress>("progress", seconds(0, 60), "The help so far, which ebbs without it."));
    }
};

struct Revived {
    Entity who = Entity::none;
    Vec2 at{};

    static constexpr auto describe()
    {
        return event("revived", "A fallen player was helped up.", detail_of<&Revived::who>("who"),
                     detail_of<&Revived::at>("at"));
    }
};

} // namespace ember
