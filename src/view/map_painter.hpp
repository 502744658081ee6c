#pragma once

#include "game/media/tile_map.hpp"
#include "view/blit.hpp"

#include <glm/vec2.hpp>

#include <vector>

namespace ember {

struct MapView {
    glm::ivec2 origin{}; ///< The map pixel at the canvas's top left.
    int ms = 0;          ///< For animated tiles.
    bool parallax = false;
};

enum class MapLayers { ground, standing, all };

/// Paints tile and image layers over what the canvas holds. The map's background is left to the caller.
void paint_map(Image& canvas, const TileMap& map, const MapView& view, MapLayers which);

/// All layers on a transparent `map.canvas`, as Tiled's `tmxrasterizer` draws them.
/// Throws std::length_error if that would take more than 2^28 pixels.
Image render_map(const TileMap& map);

/// A tile of a standing layer, or a tile object: scenery that sprites pass both behind and in front of.
/// It points into its map.
struct Prop {
    int feet = 0; ///< The map y of its bottom edge.
    const Tile* tile = nullptr;
    PixelBox box;             ///< In map pixels, before it is turned.
    glm::dvec2 heading{1, 0}; ///< Where its x axis points, turning about the centre of `box`.
    BlitStyle style;
};

/// The props that reach into `view`, in Tiled's order: sort them by `feet` with a stable sort.
std::vector<Prop> visible_props(const TileMap& map, Rect view_in_map_pixels, int ms);

void paint_prop(Image& canvas, const Prop& prop, glm::ivec2 origin);

} // namespace ember
