#pragma once

#include "engine/signature.hpp"
#include "game/terrain.hpp"

namespace ember {

struct Position {
    Vec2 at{};

    static constexpr auto describe()
    {
        return component("position", "Where it is.",
                         state<&Position::at>("", pixels(-1e6, 1e6), "Its centre on the map, with y down."));
    }
};

struct Velocity {
    Vec2 per_second{};

    static constexpr auto describe()
    {
        return component(
            "velocity", "How it is moving.",
            state<&Velocity::per_second>("", amount("px/s", -1e7, 1e7), "This tick's speed along the axis."));
    }
};

struct Heading {
    Vec2 way{1, 0};

    static constexpr auto describe()
    {
        return component(
            "heading", "The way it faces. The length is how hard it tries to go there.",
            state<&Heading::way>("", amount("", -1.01, 1.01), "Part of a vector up to length 1."));
    }
};

struct Body {
    float radius = 5;

    using Needs = Types<Position>;
    static constexpr auto describe()
    {
        return component("body", "Lets it touch things and walls.",
                         tuning<&Body::radius>("radius", pixels(0.25, 256),
                                               "Walls treat it as a square no wider than a tile."));
    }
};

struct Movement {
    float speed = 0;

    using Needs = Types<Position, Velocity, Heading, Body>;
    static constexpr auto describe()
    {
        return component("movement", "Lets it move.",
                         tuning<&Movement::speed>("speed", amount("px/s", 0, 1e6),
                                                  "Its top speed; for a hopper, the average."));
    }
};

} // namespace ember
