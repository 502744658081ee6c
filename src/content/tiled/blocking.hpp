#pragma once

#include "content/tiled/reading.hpp"

namespace ember::tiled {

/// Marks in `map.solid` the cells that the tiles of `layer` block. `node` is the layer's, for messages.
void mark_blocked_cells(Reading& reading, const MapLayer& layer, bool solid_layer, const TreeNode& node);

} // namespace ember::tiled
