#include "game/media/tile_map.hpp"

#include "game/media/rect.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <unordered_set>

namespace ember {
namespace {

/// The whole pixels that hold `box`.
Rect pixels_round(const PixelBox& box)
{
    const glm::ivec2 first(glm::floor(box.corner));
    const glm::ivec2 end(glm::ceil(box.corner + box.size));
    return {first.x, first.y, end.x - first.x, end.y - first.y};
}

} // namespace

const Tile& shown_tile(const TileMap& map, Cell cell, int ms)
{
    const Tile& tile = map.tiles[tile_number(cell)];
    if (tile.animation.empty()) return tile;

    // As in Tiled, a frame with no duration ends the animation and stays.
    std::int64_t cycle = 0;
    for (const TileFrame& frame : tile.animation) {
        cycle += frame.ms;
        if (frame.ms == 0 || ms < cycle) return map.tiles[frame.tile];
    }
    std::int64_t left = ms % cycle;
    auto frame = tile.animation.begin();
    for (; left >= frame->ms; ++frame) left -= frame->ms;
    return map.tiles[frame->tile];
}

PixelBox tile_box(const Tile& shown, Cell cell, glm::dvec2 size)
{
    const glm::dvec2 source(std::max(shown.source.width, 1), std::max(shown.source.height, 1));
    glm::dvec2 scale = size / source;
    glm::dvec2 drawn = size;
    if (shown.keeps_aspect) {
        scale = glm::dvec2(std::min(scale.x, scale.y));
        drawn = source * scale;
    }
    if ((cell & cell_transposed) != 0) {
        size = {size.y, size.x};
        drawn = {drawn.y, drawn.x};
    }
    return {glm::dvec2(0, -size.y) + (size - drawn) / 2.0 + glm::dvec2(shown.offset) * scale, drawn};
}

Rect layer_reach(const TileMap& map, const CellGrid& grid)
{
    Rect reach;
    std::unordered_set<Cell> seen;
    grid.for_each([&](int, int, Cell cell) {
        if (!seen.insert(cell).second) return;
        const Tile& tile = map.tiles[tile_number(cell)];
        reach = united(reach, pixels_round(tile_box(tile, cell, tile.size)));
        for (const TileFrame& frame : tile.animation)
            reach = united(reach, pixels_round(tile_box(map.tiles[frame.tile], cell, tile.size)));
    });
    return moved(reach, 0, map.tile_height);
}

glm::dvec2 heading_of_degrees(double degrees)
{
    // Whole quarter turns are exact. A power series does the remaining 45 degrees at most.
    const double quarters = std::round(degrees / 90);
    const double radians = (degrees - quarters * 90) * (std::numbers::pi / 180);
    glm::dvec2 heading(0);
    glm::dvec2 term(1, 0);
    for (int power = 1; power <= 18; ++power) {
        heading += term;
        term = glm::dvec2(-term.y, term.x) * (radians / power);
    }
    for (auto turns = static_cast<std::int64_t>(quarters) & 3; turns > 0; --turns)
        heading = {-heading.y, heading.x};
    return heading;
}

} // namespace ember
