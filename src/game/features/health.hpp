#pragma once

#include "game/features/motion.hpp"

namespace ember {

/// Who a shot or a blow belongs to. Players' and echoes' make a paradox together; nobody's earn no embers.
enum class Side : std::int32_t { nobody, player, echo, aftermath, foe };
constexpr Measure sides = one_of("nobody player echo aftermath foe");

constexpr int most_health = 1'000'000'000;

struct Health {
    int current = most_health;
    int max = 1;

    using Needs = Types<Body>;
    static constexpr auto describe()
    {
        return component("health", "Lets it be hurt, and ends it at zero.",
                         state<&Health::current>("current", amount("", 0, most_health),
                                                 "What is left; never above `max`."),
                         tuning<&Health::max>("max", amount("", 1, most_health), "What it spawns with."));
    }
    Health settled() const { return {lesser(current, max), max}; }
};

struct Foe {
    Ticks marked_at = 0;
    Side marked_by = Side::nobody;

    using Needs = Types<Health>;
    static constexpr auto describe()
    {
        return component(
            "foe", "Players' shots hit it, and the level is won when none is left.",
            state<&Foe::marked_at>("marked_at", seconds(0, 3e7), "When a player or an echo last hit it."),
            state<&Foe::marked_by>("marked_by", sides, "Which of them did."));
    }
};

struct Grace {
    Ticks duration = 60;
    Ticks left = 0;

    static constexpr auto describe()
    {
        return component("grace", "Keeps it safe for a while after being hurt.",
                         tuning<&Grace::duration>("duration", seconds(0, 60), "How long."),
                         state<&Grace::left>("left", seconds(0, 3600), "Of the safety under way."));
    }
};

struct Immortal {
    static constexpr auto describe() { return component("immortal", "Nothing hurts it."); }
};

struct Hit {
    Entity to = Entity::none;
    Entity by = Entity::none;
    Name kind = Name::none; ///< Of `by`, which has often gone by the time anyone asks.
    Side side = Side::nobody;
    int amount = 0;
    Vec2 way{}; ///< The blow's direction; zero for one that neither pushes nor can be blocked.

    static constexpr auto describe()
    {
        return event("hit", "A blow lands, which may or may not hurt.", detail_of<&Hit::to>("to"),
                     detail_of<&Hit::by>("by"), detail_of<&Hit::kind>("kind", name_of_a("kind")),
                     detail_of<&Hit::side>("side", sides), detail_of<&Hit::amount>("amount"),
                     detail_of<&Hit::way>("way"));
    }
};

struct Hurt {
    Entity to = Entity::none;
    Side side = Side::nobody;
    int amount = 0;
    int left = 0;
    Vec2 way{};
    Vec2 at{};

    static constexpr auto describe()
    {
        return event("hurt", "A hit took health.", detail_of<&Hurt::to>("to"),
                     detail_of<&Hurt::side>("side", sides), detail_of<&Hurt::amount>("amount"),
                     detail_of<&Hurt::left>("left"), detail_of<&Hurt::way>("way"),
                     detail_of<&Hurt::at>("at"));
    }
};

struct Died {
    Entity to = Entity::none;
    Name kind = Name::none;
    Vec2 at{};

    static constexpr auto describe()
    {
        return event("died", "Something other than a player ran out of health.", detail_of<&Died::to>("to"),
                     detail_of<&Died::kind>("kind", name_of_a("kind")), detail_of<&Died::at>("at"));
    }
};

} // namespace ember
