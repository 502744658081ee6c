#include "content/tiled/tiled.hpp"

#include "content/tiled/blocking.hpp"
#include "content/tiled/layers.hpp"
#include "content/tiled/objects.hpp"
#include "content/tiled/tiled_tree.hpp"
#include "content/tiled/tilesets.hpp"
#include "game/media/rect.hpp"

#include <fmt/core.h>
#include <glm/common.hpp>

namespace ember::tiled {
namespace {

RenderOrder read_render_order(const TreeNode& root)
{
    const std::string order = root.text("renderorder");
    if (order.empty() || order == "right-down") return {};
    if (order != "right-up" && order != "left-down" && order != "left-up")
        root.need("renderorder")
            .refuse(fmt::format("the render order {} is not right-down, right-up, left-down or left-up",
                                quoted_excerpt(order)));
    return {.leftwards = order.starts_with("left"), .upwards = order.ends_with("up")};
}

Pixel read_background(const TreeNode& root)
{
    const std::uint32_t colour = read_colour(root, "backgroundcolor", 0);
    Pixel pixel = colour & 0xff000000;
    for (const int shift : {0, 8, 16})
        pixel |= ((colour >> shift & 255) * (colour >> 24) + 127) / 255 << shift;
    return pixel;
}

void read_map_header(TileMap& map, const TreeNode& root)
{
    if (const TreeNode& orientation = root.need("orientation"); orientation.as_text() != "orthogonal")
        orientation.refuse(fmt::format("the map's orientation is {}; only orthogonal maps are supported",
                                       quoted_excerpt(orientation.value)));

    map.tile_width = root.integer("tilewidth", any_tile_side);
    map.tile_height = root.integer("tileheight", any_tile_side);
    if (!root.flag("infinite", false)) {
        map.cells = {0, 0, root.integer("width", {1, furthest_pixel}),
                     root.integer("height", {1, furthest_pixel})};
        check_area(map, map.cells, root);
    }
    map.order = read_render_order(root);
    map.background = read_background(root);
    map.parallax_origin = {root.number("parallaxoriginx", 0, any_position),
                           root.number("parallaxoriginy", 0, any_position)};
    const PropertyGroups properties = read_properties(root);
    map.properties = flattened({&properties});
}

/// An infinite map ends at the box round its non-empty blocks. With none, Tiled gives it one cell.
Rect bounds_of_infinite(const TileMap& map)
{
    Rect bounds;
    for (const MapLayer& layer : map.layers) bounds = united(bounds, layer.grid.bounds());
    return is_empty(bounds) ? Rect{0, 0, 1, 1} : bounds;
}

Rect canvas_of(const TileMap& map, const LayerSurvey& survey)
{
    const glm::ivec2 tile(map.tile_width, map.tile_height);
    const glm::ivec2 before(glm::ceil(-survey.least_offset));
    const glm::ivec2 after(glm::ceil(survey.greatest_offset));
    const glm::ivec2 corner = glm::ivec2(map.cells.x, map.cells.y) * tile - before;
    const glm::ivec2 size = glm::ivec2(map.cells.width, map.cells.height) * tile + before + after;
    return {corner.x, corner.y, size.x, size.y};
}

TileMap read_map(const TreeNode& root, const ReadFile& read)
{
    expect_file_type(root, "map");
    Reading reading{read};
    TileMap& map = reading.map;
    read_map_header(map, root);
    for (const TreeNode& tileset : root.list("tilesets")) add_tileset(reading, reading.gids, tileset);
    const LayerSurvey survey = read_layers(reading, root);
    number_objects(map.objects, root.integer("nextobjectid", 1, any_id));

    if (is_empty(map.cells)) {
        map.cells = bounds_of_infinite(map);
        check_area(map, map.cells, root);
    }
    map.canvas = canvas_of(map, survey);
    map.solid.resize(static_cast<std::size_t>(map.cells.width) * map.cells.height);
    for (const auto& layer : survey.tile_layers)
        mark_blocked_cells(reading, map.layers[layer.index], layer.solid, *layer.node);
    return std::move(map);
}

} // namespace
} // namespace ember::tiled

ember::TileMap ember::load_map(const Path& path, const ReadFile& read)
{
    const Path file = path.lexically_normal();
    return tiled::read_map(tiled::parse_tree(file, read(file)), read);
}

ember::TileMap ember::load_map_part(const Path& path, const ReadFile& read)
{
    const TreeNode root = tiled::parse_tree(path, read(path));
    const bool is_template = tiled::file_type(root) == "template";
    tiled::expect_file_type(root, is_template ? "template" : "tileset");

    // What a map would say to use it.
    TreeNode user{TreeNode::Kind::record, 1, root.file, {}, {}, {}, {}};
    user.add(is_template ? "template" : "source", TreeNode::Kind::text, 1, path.filename());
    user.add("firstgid", TreeNode::Kind::number, 1, "1");
    tiled::Reading reading{read};
    reading.map.tile_width = reading.map.tile_height = 1;
    if (is_template)
        tiled::read_object(reading, user, {});
    else
        tiled::add_tileset(reading, reading.gids, user);
    return std::move(reading.map);
}
