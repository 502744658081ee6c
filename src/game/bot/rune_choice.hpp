#pragma once

#include "game/session.hpp"

namespace ember {

struct RuneChoice {
    int pick = 1;
    int slot = 0;
};

/// Tries each offered rune in the preview's room, as a player would watch it, and takes the one that does the
/// most there, give or take its tastes. One that would weaken a full first wand goes into the second.
RuneChoice choose_rune(const Session& session);

} // namespace ember
