#pragma once

#include "game/features/health.hpp"
#include "game/features/label.hpp"

namespace ember {

struct Boss {
    using Needs = Types<Foe, Label>;
    static constexpr auto describe()
    {
        return component("boss", "Has its title and health shown across the screen, and a grand end.");
    }
};

struct Roused {
    Vec2 at{};

    static constexpr auto describe()
    {
        return event("roused", "A foe entered its next phase.", detail_of<&Roused::at>("at"));
    }
};

} // namespace ember
