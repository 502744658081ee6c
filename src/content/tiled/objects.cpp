#include "content/tiled/objects.hpp"

#include "content/tiled/references.hpp"
#include "content/tiled/tilesets.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace ember::tiled {
namespace {

/// What `node` says, over what `base` says. The properties are the node's alone.
ObjectDraft read_draft(const TreeNode& node, const GidTable& gids, const ObjectDraft& base)
{
    ObjectDraft draft;
    draft.name = node.text("name");
    if (draft.name.empty()) draft.name = base.name;
    draft.class_name = read_class(node);
    if (draft.class_name.empty()) draft.class_name = base.class_name;

    // Tiled takes a size from an instance only as a pair.
    draft.size = {node.number("width", 0, any_position), node.number("height", 0, any_position)};
    if (!node.text("template").empty() && (draft.size.x <= 0 || draft.size.y <= 0)) draft.size = base.size;
    draft.rotation = node.number("rotation", base.rotation, any_rotation);
    draft.visible = node.flag("visible", base.visible);

    const auto gid = static_cast<std::uint32_t>(node.number("gid", 0, any_gid));
    draft.gid = gid != 0 ? gid : base.gid;
    draft.cell = gid != 0 ? cell_of_gid(gids, gid) : base.cell;

    draft.polygon_middle = base.polygon_middle;
    if (const std::vector<glm::dvec2> points = read_points(node); !points.empty()) {
        const PixelBox box = box_round(points);
        draft.polygon_middle = box.corner + box.size / 2.0;
    }
    draft.properties = read_properties(node);
    return draft;
}

const ObjectDraft& template_named(Reading& reading, const TreeNode& reference)
{
    const Path path = referenced_path(reference);
    if (const auto known = reading.templates.find(path); known != reading.templates.end())
        return known->second;

    const TreeNode root = referenced_tree(reading, reference, "template");
    const TreeNode& object = root.need("object");
    if (!object.text("template").empty()) object.refuse("a template's object cannot itself use a template");
    GidTable gids;
    if (const TreeNode* tileset = root.find("tileset")) add_tileset(reading, gids, *tileset);
    return reading.templates[path] = read_draft(object, gids, {});
}

/// From the object's position, before rotation.
glm::dvec2 middle_of(const Reading& reading, const ObjectDraft& draft)
{
    if (draft.cell == 0) return draft.polygon_middle.value_or(draft.size / 2.0);
    const std::uint32_t index = tile_number(draft.cell);
    const glm::dvec2 bottom_left = (glm::dvec2(0, 1) - reading.facts[index].anchor) * draft.size;
    const PixelBox box = tile_box(reading.map.tiles[index], draft.cell, draft.size);
    return bottom_left + box.corner + box.size / 2.0;
}

std::int64_t bytes_held_by(const MapObject& object)
{
    std::size_t bytes = sizeof object + object.name.size() + object.class_name.size() + object.file.size();
    for (const auto& entry : object.properties) {
        const auto* text = std::get_if<std::string>(&entry.second);
        bytes += sizeof entry + entry.first.size() + (text ? text->size() : 0);
    }
    return static_cast<std::int64_t>(bytes);
}

} // namespace

MapObject read_object(Reading& reading, const TreeNode& node, const LayerLook& look)
{
    const ObjectDraft nothing;
    const ObjectDraft& base =
        node.text("template").empty() ? nothing : template_named(reading, node.need("template"));
    ObjectDraft draft = read_draft(node, reading.gids, base);

    if (tile_number(draft.gid) != 0 && draft.cell == 0)
        reading.warn(node,
                     fmt::format("the object has tile {}, which is in no tileset", tile_number(draft.gid)));

    // A shape has the blank tile, which has no size, class or properties to give.
    const Tile& tile = reading.map.tiles[tile_number(draft.cell)];
    if (draft.size.x == 0) draft.size.x = tile.source.width;
    if (draft.size.y == 0) draft.size.y = tile.source.height;
    const glm::dvec2 position(node.number("x", 0, any_position), node.number("y", 0, any_position));

    MapObject object;
    object.id = node.integer("id", 0, any_id);
    object.name = draft.name;
    object.class_name = draft.class_name.empty() ? tile.class_name : draft.class_name;
    object.x = static_cast<float>(position.x);
    object.y = static_cast<float>(position.y);
    object.width = static_cast<float>(draft.size.x);
    object.height = static_cast<float>(draft.size.y);
    object.rotation = static_cast<float>(draft.rotation);
    object.centre =
        look.offset + position + turned_to(middle_of(reading, draft), heading_of_degrees(draft.rotation));
    object.properties =
        flattened({&draft.properties, &base.properties, &reading.facts[tile_number(draft.cell)].properties});
    object.file = node.file->string();
    object.line = node.line;
    object.cell = draft.cell;
    object.look = look;
    object.look.visible = look.visible && draft.visible;
    object.look.opacity *= node.number("opacity", 1, {0, 1});
    reading.allowances.object_bytes.spend(bytes_held_by(object), node);
    return object;
}

void number_objects(std::vector<MapObject>& objects, int next_id)
{
    for (const MapObject& object : objects) next_id = std::max(next_id, object.id + 1);
    for (MapObject& object : objects)
        if (object.id == 0) object.id = next_id++;
}

} // namespace ember::tiled
