#pragma once

#include "game/features/motion.hpp"

namespace ember {

struct Lifetime {
    Ticks duration = 60;
    Ticks age = 0;

    using Needs = Types<Position>;
    static constexpr auto describe()
    {
        return component("lifetime", "Ends it after a while.",
                         tuning<&Lifetime::duration>("duration", seconds(0, 3600), "How long it lasts."),
                         state<&Lifetime::age>("age", seconds(0, 3600), "How long it has lasted."));
    }
};

struct Spent {
    Entity to = Entity::none;
    Name kind = Name::none;
    Vec2 at{};

    static constexpr auto describe()
    {
        return event("spent", "A shot ended, or a lifetime ran out.", detail_of<&Spent::to>("to"),
                     detail_of<&Spent::kind>("kind", name_of_a("kind")), detail_of<&Spent::at>("at"));
    }
};

} // namespace ember
