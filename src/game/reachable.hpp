#pragma once

#include "game/level.hpp"

namespace ember {

/// Where the player begins: at the first `player` object, or on the free tile nearest the centre.
Vec2 start_of(const Level& level);

/// Row by row, 1 for each tile that can be walked to from a point.
std::vector<std::uint8_t> reachable_tiles(const Terrain& terrain, Vec2 from);

} // namespace ember
