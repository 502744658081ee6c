#pragma once

#include "content/files.hpp"
#include "game/media/tile_map.hpp"

namespace ember {

/// Reads an orthogonal Tiled map, in XML or JSON, with the tilesets, templates and images that it names.
/// Throws BadInput.
TileMap load_map(const Path& path, const ReadFile& read);

/// Reads a tileset or a template by itself, to find what is wrong with it. Throws BadInput.
TileMap load_map_part(const Path& path, const ReadFile& read);

} // namespace ember
