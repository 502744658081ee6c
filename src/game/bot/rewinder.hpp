#pragma once

#include "game/session.hpp"

namespace ember {

/// Decides when the bot rewinds: to undo a wound, or to double its fire when it has charges to spare.
class Rewinder {
public:
    /// Whether to hold the button in this tick.
    bool holds(const Session& session, Ticks firing_for, Ticks reaction);

private:
    Ticks wanted(const Session& session, Ticks firing_for, Ticks reaction);

    Ticks left = 0;
    int hearts_lost = 0;
    Ticks hurt_at = -1;
    Ticks furthest = -1;
    int tries = 0; ///< Since the world last got any further, so that free rewinds cannot go on for ever.
};

} // namespace ember
