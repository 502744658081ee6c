#pragma once

#include "game/features/motion.hpp"

#include <optional>

namespace ember {

constexpr Ticks longest_recovery = 120 * ticks_per_second;

/// An enemy has this from the warning of an attack until it has recovered. Each attack starts it with its own
/// name, and acts when `strikes`.
struct Attacking {
    Name attack = Name::none;
    Ticks warning = 0;
    Ticks recovery = 0;
    Ticks elapsed = 0;
    Vec2 aim{};

    static constexpr auto describe()
    {
        return component(
            "attacking", "Holds an enemy still through an attack.",
            state<&Attacking::attack>("attack", name_of_a("component"), "The component whose attack it is."),
            state<&Attacking::warning>("warning", seconds(0, 60), "From the start to the strike."),
            state<&Attacking::recovery>("recovery", seconds(0, 120), "From the strike to the end."),
            state<&Attacking::elapsed>("elapsed", seconds(0, 180), "Since the start."),
            state<&Attacking::aim>("aim", pixels(-3e6, 3e6),
                                   "Where its quarry was at the start, from where it stood."));
    }

    /// Below zero during the warning, and for any other attack.
    template <ComponentType Attack>
    Ticks since_strike() const
    {
        return attack == id_of<Attack> ? elapsed - greater(warning, 1) : -1;
    }

    template <ComponentType Attack>
    bool strikes() const
    {
        return since_strike<Attack>() == 0;
    }

    /// For an attack of several bursts from its strike on: the number of the one that is due now.
    template <ComponentType Attack>
    std::optional<int> burst(int bursts, Ticks interval) const
    {
        const Ticks since = since_strike<Attack>();
        if (since < 0 || since % interval != 0 || since / interval >= bursts) return std::nullopt;
        return since / interval;
    }
};

struct Announced {
    Entity who = Entity::none;
    Name attack = Name::none;
    Flag strikes; ///< False for the warning.
    Vec2 at{};

    static constexpr auto describe()
    {
        return event("announced", "An attack's warning begins, or its strike.",
                     detail_of<&Announced::who>("who"),
                     detail_of<&Announced::attack>("attack", name_of_a("component")),
                     detail_of<&Announced::strikes>("strikes"), detail_of<&Announced::at>("at"));
    }
};

} // namespace ember
