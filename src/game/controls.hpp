#pragma once

#include "engine/describe.hpp"

#include <array>

namespace ember {

constexpr int most_players = 2;

/// A day of game time: the most that a script or a recording may hold.
constexpr Ticks longest_run = 24 * 3600 * ticks_per_second;

/// What one player is doing in one tick, in the world's terms.
struct Controls {
    Vec2 move{}; ///< Up to length 1.
    Vec2 aim{};  ///< Up to length 1; zero keeps the last aim.
    Flag fire{};
    Flag dash{};
    Flag rewind{};
    int wand = 0;  ///< 1 or 2 takes up that wand.
    int pick = 0;  ///< 1 to 3 takes that offered rune.
    Flag joined{}; ///< The second player is in the game.
    int slot = 0;  ///< 1 to 8 says where the picked rune goes.

    static constexpr auto describe()
    {
        constexpr Measure axis = amount("", -1.01, 1.01);
        return single(
            "controls", "", detail_of<&Controls::move>("move", axis), detail_of<&Controls::aim>("aim", axis),
            detail_of<&Controls::fire>("fire"), detail_of<&Controls::dash>("dash"),
            detail_of<&Controls::rewind>("rewind"), detail_of<&Controls::wand>("wand", amount("", 0, 2)),
            detail_of<&Controls::pick>("pick", amount("", 0, 3)), detail_of<&Controls::joined>("joined"),
            detail_of<&Controls::slot>("slot", amount("", 0, 8)));
    }

    bool operator==(const Controls&) const = default;
};

using AllControls = std::array<Controls, most_players>;

} // namespace ember
