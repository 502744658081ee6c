#pragma once

#include "game/controls.hpp"
#include "game/features/motion.hpp"

namespace ember {

/// A player's controls, as the tick's systems see them.
struct Intent {
    Vec2 move{};
    Flag fire;
    Flag dash;
    int wand = 0;

    static constexpr auto describe()
    {
        return component("intent", "What its player is asking for.",
                         state<&Intent::move>("move", amount("", -1.01, 1.01), "The way to walk."),
                         state<&Intent::fire>("fire", unmeasured, "Whether to cast."),
                         state<&Intent::dash>("dash", unmeasured, "Whether the dash button is down."),
                         state<&Intent::wand>("wand", amount("", 0, 2), "The wand to take up, or 0."));
    }
};

struct Player {
    int seat = 1;
    Ticks run_up = 4;
    float corner_help = 6;

    using Needs = Types<Intent, Movement>;
    static constexpr auto describe()
    {
        return component(
            "player", "Follows a player's controls.",
            state<&Player::seat>("seat", amount("", 1, most_players), "Whose controls."),
            tuning<&Player::run_up>("run_up", seconds(0, 5), "The time to reach full speed, or to stop."),
            tuning<&Player::corner_help>("corner_help", pixels(0, 32),
                                         "How far it sidesteps a corner that it walks into."));
    }
};

/// A player who has no health left, and lies where they fell.
struct Down {
    static constexpr auto describe()
    {
        return component("down", "A fallen player, who does nothing and draws no enemies.");
    }
};

} // namespace ember
