#include "content/tiled/layers.hpp"

#include "content/tiled/layer_data.hpp"
#include "content/tiled/objects.hpp"
#include "content/tiled/references.hpp"
#include "content/tiled/tilesets.hpp"

#include <fmt/core.h>
#include <glm/common.hpp>

#include <algorithm>
#include <utility>

namespace ember::tiled {
namespace {

constexpr Allowed any_parallax{-10'000, 10'000};

/// The blank tile, which a flip bit sets apart from an empty cell.
constexpr Cell filled_with_nothing = cell_flipped_x;

/// What a group hands down to its layers.
struct Inherited {
    LayerLook look;
    bool solid = false;
    bool standing = false;
};

std::uint32_t combined_tint(std::uint32_t outer, std::uint32_t inner)
{
    std::uint32_t tint = 0;
    for (const int shift : {0, 8, 16, 24})
        tint |= ((outer >> shift & 255) * (inner >> shift & 255) + 127) / 255 << shift;
    return tint;
}

Inherited inherited_by(Reading& reading, const TreeNode& node, Inherited outer)
{
    LayerLook& look = outer.look;
    look.offset +=
        glm::dvec2(node.number("offsetx", 0, any_position), node.number("offsety", 0, any_position));
    look.parallax *=
        glm::dvec2(node.number("parallaxx", 1, any_parallax), node.number("parallaxy", 1, any_parallax));
    if (std::max(std::abs(look.offset.x), std::abs(look.offset.y)) > any_position.most ||
        std::max(std::abs(look.parallax.x), std::abs(look.parallax.y)) > any_parallax.most)
        node.refuse(
            fmt::format("with its groups, the layer exceeds the limit of {} for an offset or {} for parallax",
                        any_position.most, any_parallax.most));
    look.tint = combined_tint(look.tint, read_colour(node, "tintcolor", 0xffffffff));
    look.opacity *= node.number("opacity", 1, {0, 1});
    look.visible = look.visible && node.flag("visible", true);

    const PropertyGroups properties = read_properties(node);
    return {look, outer.solid || reading.is_set(properties, "solid", node),
            outer.standing || reading.is_set(properties, "standing", node)};
}

bool has_picture(const TileMap& map, Cell cell)
{
    const Tile& tile = map.tiles[tile_number(cell)];
    return tile.image || !tile.animation.empty();
}

void fill_cells(Reading& reading, MapLayer& layer, const DataFormat& format, const TreeNode& data, Rect area)
{
    check_area(reading.map, area, data);
    const auto in_whole_blocks = [](std::int64_t side) {
        return (side + CellGrid::block_side - 1) & -CellGrid::block_side;
    };
    reading.allowances.cells.spend(in_whole_blocks(area.width) * in_whole_blocks(area.height), data);

    const std::size_t width = area.width;
    std::vector<Cell> cells = read_gids(data, format, width * area.height);
    bool warned = false;
    for (std::size_t i = 0; i < cells.size(); ++i) {
        const std::uint32_t number = tile_number(cells[i]);
        cells[i] = number == 0 ? 0 : cell_of_gid(reading.gids, cells[i]);
        if (number == 0 || has_picture(reading.map, cells[i])) continue;

        // A lost tile that would never be seen may still mark a wall, so the cell stays filled.
        if (cells[i] == 0) cells[i] = filled_with_nothing;
        if (std::exchange(warned, true)) continue;
        std::string message = fmt::format(
            "layer {} has tile {} at ({}, {}), which is in no tileset", quoted_excerpt(layer.name), number,
            area.x + static_cast<int>(i % width), area.y + static_cast<int>(i / width));
        if (layer.look.visible) data.refuse(message);
        reading.warn(data, std::move(message));
    }
    for (int y = 0; y < area.height; ++y)
        layer.grid.set_row(area.x, area.y + y, std::span(cells).subspan(y * width, width));
}

void read_cells(Reading& reading, MapLayer& layer, const TreeNode& node)
{
    const DataFormat format{node.text("encoding"), node.text("compression")};
    const int x = node.integer("x", 0, any_position);
    const int y = node.integer("y", 0, any_position);
    if (const TreeNode* data = node.find("data"))
        fill_cells(reading, layer, format, *data,
                   {x + node.integer("startx", 0, any_position), y + node.integer("starty", 0, any_position),
                    node.integer("width", reading.map.cells.width, any_length),
                    node.integer("height", reading.map.cells.height, any_length)});
    for (const TreeNode& chunk : node.list("chunks"))
        fill_cells(reading, layer, format, chunk.need("data"),
                   {x + chunk.integer("x", any_position), y + chunk.integer("y", any_position),
                    chunk.integer("width", any_length), chunk.integer("height", any_length)});
    layer.reach = layer_reach(reading.map, layer.grid);
}

void read_layer(Reading& reading, LayerSurvey& survey, const TreeNode& node, const Inherited& outer)
{
    reading.allowances.layers.spend(1, node);
    const Inherited own = inherited_by(reading, node, outer);
    const std::string type = node.need("type").as_text();
    if (type == "group") {
        for (const TreeNode& child : node.list("layers")) read_layer(reading, survey, child, own);
        return;
    }
    survey.least_offset = glm::min(survey.least_offset, own.look.offset);
    survey.greatest_offset = glm::max(survey.greatest_offset, own.look.offset);
    if (type == "objectgroup") {
        for (const TreeNode& object : node.list("objects"))
            reading.map.objects.push_back(read_object(reading, object, own.look));
        return;
    }

    MapLayer layer;
    layer.name = node.text("name");
    layer.look = own.look;
    if (type == "tilelayer") {
        layer.standing = own.standing;
        read_cells(reading, layer, node);
        survey.tile_layers.push_back({reading.map.layers.size(), own.solid, &node});
    } else if (type == "imagelayer") {
        layer.image = referenced_image(reading, node, read_colour(node, "transparentcolor", 0));
        layer.repeat_x = node.flag("repeatx", false);
        layer.repeat_y = node.flag("repeaty", false);
    } else {
        node.refuse(fmt::format("the layer type {} is not tilelayer, objectgroup, imagelayer or group",
                                quoted_excerpt(type)));
    }
    reading.map.layers.push_back(std::move(layer));
}

} // namespace

LayerSurvey read_layers(Reading& reading, const TreeNode& root)
{
    LayerSurvey survey;
    for (const TreeNode& node : root.list("layers")) read_layer(reading, survey, node, {});
    return survey;
}

void check_area(const TileMap& map, Rect cells, const TreeNode& where)
{
    if (std::int64_t{cells.width} * cells.height > most_map_cells)
        where.refuse(fmt::format("{}x{} cells exceed the limit of {} cells for a map", cells.width,
                                 cells.height, most_map_cells));
    const std::int64_t across = std::max(-cells.x, cells.x + cells.width);
    const std::int64_t down = std::max(-cells.y, cells.y + cells.height);
    if (std::max(across * map.tile_width, down * map.tile_height) > furthest_pixel)
        where.refuse(fmt::format("cells lie beyond the limit of {} pixels from the origin", furthest_pixel));
}

} // namespace ember::tiled
