#pragma once

#include "game/features/health.hpp"
#include "game/features/lifetime.hpp"

namespace ember {

struct Shot {
    Entity owner = Entity::none;
    Side side = Side::nobody;
    Entity last_victim = Entity::none;

    using Needs = Types<Movement, Lifetime>;
    static constexpr auto describe()
    {
        return component(
            "shot", "Flies until it meets a wall or a victim.",
            state<&Shot::owner>("owner", unmeasured, "Who cast it."),
            state<&Shot::side>("side", sides, "A foe's shots hit players; all others hit foes."),
            state<&Shot::last_victim>("last_victim", unmeasured, "Whom it cannot hit again just yet."));
    }
};

struct Damage {
    int amount = 0;

    using Needs = Types<Shot>;
    static constexpr auto describe()
    {
        return component("damage", "A shot that hurts what it strikes.",
                         tuning<&Damage::amount>("amount", ember::amount("", 0, most_health),
                                                 "The health that it takes."));
    }
};

struct Impact {
    Entity to = Entity::none;
    Name kind = Name::none;
    Entity victim = Entity::none; ///< `none` for a wall.
    Vec2 at{};
    Vec2 normal{}; ///< Of the surface that was struck.

    static constexpr auto describe()
    {
        return event("impact", "A shot struck a wall or a victim.", detail_of<&Impact::to>("to"),
                     detail_of<&Impact::kind>("kind", name_of_a("kind")),
                     detail_of<&Impact::victim>("victim"), detail_of<&Impact::at>("at"),
                     detail_of<&Impact::normal>("normal"));
    }
};

/// A way, mirrored if it leads into the surface that has this normal.
inline Vec2 rebound(Vec2 way, Vec2 normal)
{
    return way - normal * (2 * lesser(dot(way, normal), 0.0F));
}

struct Spared {
    Entity to = Entity::none;

    static constexpr auto describe()
    {
        return event("spared", "A shot flies on after its impact.", detail_of<&Spared::to>("to"));
    }
};

} // namespace ember
