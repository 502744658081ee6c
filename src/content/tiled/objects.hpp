#pragma once

#include "content/tiled/reading.hpp"

namespace ember::tiled {

/// An object of a layer with `look`, completed from its template and its tile.
MapObject read_object(Reading& reading, const TreeNode& node, const LayerLook& look);

/// Gives an id to each object from before Tiled 0.11, which has none.
void number_objects(std::vector<MapObject>& objects, int next_id);

} // namespace ember::tiled
