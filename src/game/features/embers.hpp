#pragma once

#include "game/features/lifetime.hpp"

namespace ember {

struct Ember {
    float pull = 56;

    using Needs = Types<Movement, Lifetime>;
    static constexpr auto describe()
    {
        return component("ember", "Drifts to a player who comes near, and goes towards a rewind charge.",
                         tuning<&Ember::pull>("pull", pixels(0, 2000), "How near."));
    }
};

struct Gathered {
    Entity by = Entity::none;
    Vec2 at{};

    static constexpr auto describe()
    {
        return event("gathered", "A player took an ember.", detail_of<&Gathered::by>("by"),
                     detail_of<&Gathered::at>("at"));
    }
};

} // namespace ember
