#pragma once

#include "content/tiled/reading.hpp"

namespace ember::tiled {

/// Reads an embedded or external tileset, appends its tiles to the map's and enters it in `gids`.
void add_tileset(Reading& reading, GidTable& gids, const TreeNode& entry);

/// The cell for a global id and its flip bits; 0 if no tileset has that tile.
Cell cell_of_gid(const GidTable& gids, std::uint32_t gid);

} // namespace ember::tiled
