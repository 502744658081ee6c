#include "content/tiled/blocking.hpp"

#include <glm/common.hpp>

#include <unordered_map>

namespace ember::tiled {
namespace {

/// A shape that ends on a cell's edge, or within a rounding error of it, stays out of that cell.
constexpr double grazing_pixels = 0.01;

/// The cells that a tile blocks, counted from its own.
using Footprint = std::vector<glm::ivec2>;

/// One of a tile's shapes where it is drawn, in pixels from the top left of the tile's cell.
Outline placed_shape(Outline shape, const TileMap& map, Cell cell, glm::dvec2 layer_offset)
{
    const Tile& tile = map.tiles[tile_number(cell)];
    const PixelBox box = tile_box(tile, cell, tile.size);
    for (glm::dvec2& point : shape.points) {
        glm::dvec2 share = point / glm::dvec2(tile.source.width, tile.source.height);
        if ((cell & cell_transposed) != 0) share = {share.y, share.x};
        if ((cell & cell_flipped_x) != 0) share.x = 1 - share.x;
        if ((cell & cell_flipped_y) != 0) share.y = 1 - share.y;
        point = layer_offset + glm::dvec2(0, map.tile_height) + box.corner + share * box.size;
    }
    return shape;
}

Footprint cells_under_shapes(Reading& reading, Cell cell, glm::dvec2 layer_offset, const TreeNode& node)
{
    const glm::dvec2 grid(reading.map.tile_width, reading.map.tile_height);
    const auto cell_at = [&](glm::dvec2 point) {
        return glm::ivec2(glm::floor(glm::clamp(point, any_position.least, any_position.most) / grid));
    };
    // So far from any cell of the map is outside it.
    const glm::ivec2 reach(reading.map.cells.width, reading.map.cells.height);
    Footprint cells;
    for (const Outline& drawn : reading.facts[tile_number(cell)].shapes) {
        const Outline shape = placed_shape(drawn, reading.map, cell, layer_offset);
        const PixelBox box = box_round(shape.points);
        const glm::ivec2 first = glm::clamp(cell_at(box.corner), -reach, reach);
        const glm::ivec2 last = glm::clamp(cell_at(box.corner + box.size), -reach, reach);
        // A shape that lies off the map still stands in for the tile's own cell.
        if (first != cell_at(box.corner) || last != cell_at(box.corner + box.size)) cells.push_back(reach);
        // A cell's test has a cost of its own, beside one step for each edge.
        const std::int64_t area =
            std::min(std::int64_t{last.x - first.x + 1} * (last.y - first.y + 1), std::int64_t{1} << 32);
        reading.allowances.shape_steps.spend(area * (std::ssize(shape.points) + 32), node);
        for (int y = first.y; y <= last.y; ++y)
            for (int x = first.x; x <= last.x; ++x)
                if (overlaps(shape, {glm::dvec2(x, y) * grid + grazing_pixels, grid - 2 * grazing_pixels}))
                    cells.emplace_back(x, y);
    }
    return cells;
}

Footprint footprint_of(Reading& reading, Cell cell, glm::dvec2 layer_offset, const TreeNode& node)
{
    const Tile& tile = reading.map.tiles[tile_number(cell)];
    const glm::dvec2 grid(reading.map.tile_width, reading.map.tile_height);
    if (tile.image && (glm::dvec2(tile.size) != grid || tile.offset != glm::ivec2(0)))
        if (Footprint cells = cells_under_shapes(reading, cell, layer_offset, node); !cells.empty())
            return cells;
    return {glm::ivec2(glm::floor(layer_offset / grid + 0.5))};
}

} // namespace

void mark_blocked_cells(Reading& reading, const MapLayer& layer, bool solid_layer, const TreeNode& node)
{
    const Rect bounds = reading.map.cells;
    std::unordered_map<Cell, Footprint> footprints;
    layer.grid.for_each([&](int x, int y, Cell cell) {
        if (!solid_layer && !reading.facts[tile_number(cell)].blocks) return;
        Footprint& footprint = footprints[cell];
        if (footprint.empty()) footprint = footprint_of(reading, cell, layer.look.offset, node);
        reading.allowances.shape_steps.spend(std::ssize(footprint), node);
        for (const glm::ivec2 step : footprint) {
            const glm::ivec2 at = glm::ivec2(x - bounds.x, y - bounds.y) + step;
            if (at.x >= 0 && at.y >= 0 && at.x < bounds.width && at.y < bounds.height)
                reading.map.solid[static_cast<std::size_t>(at.y) * bounds.width + at.x] = 1;
        }
    });
}

} // namespace ember::tiled
