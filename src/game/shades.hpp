#pragma once

// Shades are recordings of the players' own fights, which a wave sends against them.

#include "game/session.hpp"

namespace ember {

/// Keeps the last seconds of the fight that has just been won, if they are among the run's busiest.
void remember_fight(Session& session, const Machine& machine);

/// Starts so many shades round the first player.
void send_shades(Session& session, int count, const Machine& machine);

} // namespace ember
