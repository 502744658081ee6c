#pragma once

// How a player's run begins, goes on, is put away and ends, whichever screen asks.

#include "screens/turn.hpp"

namespace ember {

Transition begin_run(Turn& turn, const RunLoaded& loaded);

/// One tick of the session, with all that follows from it outside the game.
void advance_run(Turn& turn, const AllControls& controls);

void save_run(Turn& turn);

/// Scores the run and drops its save, once.
void end_run(Turn& turn);

Score score_so_far(const App& app);

/// `Campaign (hard)`, `Daily 2027-01-04`.
std::string outing_title(const Outing& outing);
std::string date_text(int date);

// Choices that several menus offer.
Transition load_run(Turn& turn, const Outing& outing);
Transition play_again(Turn& turn);
Transition watch_last_run(Turn& turn);
Transition go_to_title(Turn& turn);
Transition leave_game(Turn& turn);

} // namespace ember
