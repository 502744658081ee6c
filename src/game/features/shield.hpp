#pragma once

#include "game/features/hunt.hpp"

namespace ember {

struct Shield {
    float arc = 150;
    float turn = 90;
    Name sheet = Name::none;
    float reach = 8;
    Vec2 way{};

    using Needs = Types<Quarry, Heading>;
    static constexpr auto describe()
    {
        return component(
            "shield", "Stops blows from the front, and turns slowly to its quarry. Flames and arcs get by.",
            tuning<&Shield::arc>("arc", amount("°", 0, 360), "How much of the circle it covers."),
            tuning<&Shield::turn>("turn", amount("°/s", 0, 10000), "How fast it turns, except in an attack."),
            tuning<&Shield::sheet>("sheet", name_of_a("sprite"),
                                   "Its look: a frame for each way that it can face, clockwise from east."),
            tuning<&Shield::reach>("reach", pixels(0, 256), "How far out it is drawn."),
            state<&Shield::way>("way", amount("", -1.01, 1.01),
                                "The way it faces; both 0 until first raised."));
    }

    /// Whether it stops a blow that travels this way.
    bool blocks(Vec2 blow) const { return blow != Vec2{} && -dot(blow, way) >= direction(arc / 720).x; }
};

struct Blocked {
    Entity by = Entity::none;
    Vec2 at{};

    static constexpr auto describe()
    {
        return event("blocked", "A shield stopped a blow.", detail_of<&Blocked::by>("by"),
                     detail_of<&Blocked::at>("at"));
    }
};

} // namespace ember
