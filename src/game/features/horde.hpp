#pragma once

#include "game/features/motion.hpp"
#include "game/level.hpp"

namespace ember {

inline int horde_fireballs(const Level& level)
{
    return level.horde / 20;
}

/// So many bunnies and ownerless fireballs, each on a free tile.
Many<Spawn<Position, Heading>> horde_recruits(const Level& level, Clock clock, int bunnies, int fireballs);

} // namespace ember
