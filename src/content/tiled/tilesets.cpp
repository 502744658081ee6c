#include "content/tiled/tilesets.hpp"

#include "content/tiled/outlines.hpp"
#include "content/tiled/references.hpp"
#include "game/media/rect.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace ember::tiled {
namespace {

constexpr Allowed any_tile_id{0, tile_number(~0U)};
constexpr Allowed any_tile_offset{-4096, 4096};

/// Tiled's alignments are "topleft", "top", ..., "center", ..., "bottomright".
glm::dvec2 read_anchor(const TreeNode& tileset)
{
    const std::string alignment = tileset.text("objectalignment");
    if (alignment.empty() || alignment == "unspecified") return {0, 1};
    const auto share = [](bool low, bool high) { return low ? 0 : high ? 1 : 0.5; };
    const glm::dvec2 anchor(share(alignment.ends_with("left"), alignment.ends_with("right")),
                            share(alignment.starts_with("top"), alignment.starts_with("bottom")));
    if (anchor == glm::dvec2(0.5) && alignment != "center")
        tileset.refuse(
            fmt::format("the object alignment {} is not one of Tiled's", quoted_excerpt(alignment)));
    return anchor;
}

bool is_opaque(const Image& image, Rect area)
{
    for (int y = area.y; y < area.y + area.height; ++y)
        if (!std::all_of(image.row(y) + area.x, image.row(y) + area.x + area.width,
                         [](Pixel pixel) { return pixel >= 0xff000000; }))
            return false;
    return true;
}

/// JSON from before Tiled 1.2 keeps tiles in a record, with their ids as keys.
std::uint32_t tile_id_in_key(const TreeNode& tile)
{
    const TreeNode id{TreeNode::Kind::text, tile.line, tile.file, "id", tile.key, {}, {}};
    return static_cast<std::uint32_t>(id.as_integer(any_tile_id));
}

class TilesetReader {
public:
    TilesetReader(Reading& into, const TreeNode& node)
        : reading(into),
          root(node),
          anchor(read_anchor(node)),
          fills_cell(node.text("tilerendersize") == "grid")
    {
        if (const TreeNode* offset = node.find("tileoffset"))
            blank.offset = {offset->integer("x", 0, any_tile_offset),
                            offset->integer("y", 0, any_tile_offset)};
        blank.keeps_aspect = node.text("fillmode") == "preserve-aspect-fit";
        blank.size = {reading.map.tile_width, reading.map.tile_height};
    }

    Tileset read()
    {
        if (const auto image = referenced_image(reading, root, read_colour(root, "transparentcolor", 0)))
            cut(image);
        if (const TreeNode* tiles = root.find("tiles"))
            for (const TreeNode& tile : tiles->children)
                read_tile(tile, tiles->kind == TreeNode::Kind::record ? tile_id_in_key(tile)
                                                                      : tile.integer("id", any_tile_id));
        read_old_tile_properties();
        return std::move(tileset);
    }

private:
    std::uint32_t append_tile()
    {
        reading.map.tiles.push_back(blank);
        reading.facts.emplace_back().anchor = anchor;
        return static_cast<std::uint32_t>(reading.map.tiles.size() - 1);
    }

    std::uint32_t find_or_append(std::uint32_t id)
    {
        if (id < tileset.count) return tileset.first + id;
        std::uint32_t& index = tileset.others[id];
        if (index == 0) {
            reading.allowances.tiles.spend(1, root);
            index = append_tile();
        }
        return index;
    }

    void set_picture(std::uint32_t index, const std::shared_ptr<const Image>& image, Rect source)
    {
        reading.allowances.pixels.spend(std::int64_t{source.width} * source.height, root);
        Tile& tile = reading.map.tiles[index];
        tile.image = image;
        tile.source = source;
        tile.opaque = is_opaque(*image, source);
        if (!fills_cell) tile.size = {source.width, source.height};
    }

    /// Like Tiled, goes by the image itself, since "columns" and "tilecount" may be absent or stale.
    void cut(const std::shared_ptr<const Image>& image)
    {
        const int width = root.integer("tilewidth", any_tile_side);
        const int height = root.integer("tileheight", any_tile_side);
        const int margin = root.integer("margin", 0, any_length);
        const int spacing = root.integer("spacing", 0, any_length);
        const int columns = std::max(0, (image->width - margin + spacing) / (width + spacing));
        const int rows = std::max(0, (image->height - margin + spacing) / (height + spacing));
        reading.allowances.tiles.spend(std::int64_t{columns} * rows, root);

        tileset.first = static_cast<std::uint32_t>(reading.map.tiles.size());
        tileset.count = columns * rows;
        for (int row = 0; row < rows; ++row)
            for (int column = 0; column < columns; ++column)
                set_picture(
                    append_tile(), image,
                    {margin + column * (width + spacing), margin + row * (height + spacing), width, height});
    }

    void read_own_picture(const TreeNode& node, std::uint32_t index)
    {
        const auto image = referenced_image(reading, node, 0);
        if (!image) return;
        const Rect whole{0, 0, image->width, image->height};
        const Rect part{node.integer("x", 0, any_length), node.integer("y", 0, any_length),
                        node.integer("width", 0, any_length), node.integer("height", 0, any_length)};
        const Rect source = is_empty(part) ? whole : intersection(part, whole);
        if (is_empty(source)) node.refuse("the tile's rectangle lies outside its image");
        set_picture(index, image, source);
    }

    void read_tile(const TreeNode& node, std::uint32_t id)
    {
        const std::uint32_t index = find_or_append(id);
        read_own_picture(node, index);

        reading.allowances.frames.spend(std::ssize(node.list("animation")), node);
        std::vector<TileFrame> animation;
        for (const TreeNode& frame : node.list("animation"))
            animation.push_back(
                {find_or_append(frame.integer("tileid", any_tile_id)), frame.integer("duration", 0, any_id)});

        Tile& tile = reading.map.tiles[index];
        tile.animation = std::move(animation);
        tile.class_name = read_class(node);
        tile.probability = static_cast<float>(node.number("probability", 1, {0, 1e9}));

        TileFacts& facts = reading.facts[index];
        facts.properties = read_properties(node);
        if (const TreeNode* shapes = node.find("objectgroup")) {
            for (const TreeNode& shape : shapes->list("objects")) facts.shapes.push_back(read_outline(shape));
            // Before Tiled 1.1 the shapes' group could hold properties, which now count as the tile's.
            facts.properties.merge(read_properties(*shapes));
        }
        facts.blocks = reading.is_set(facts.properties, "solid", node) || !facts.shapes.empty();
    }

    void read_old_tile_properties()
    {
        const TreeNode* values = root.find("tileproperties");
        if (!values) return;
        std::map<std::string_view, const TreeNode*> types;
        if (const TreeNode* all_types = root.find("tilepropertytypes"))
            for (const TreeNode& tile : all_types->children) types[tile.key] = &tile;

        for (const TreeNode& tile : values->children) {
            const std::uint32_t index = find_or_append(tile_id_in_key(tile));
            TileFacts& facts = reading.facts[index];
            facts.properties = read_old_properties(tile, types[tile.key]);
            facts.blocks = reading.is_set(facts.properties, "solid", tile) || facts.blocks;
        }
    }

    Reading& reading;
    const TreeNode& root;
    glm::dvec2 anchor;
    bool fills_cell;
    Tile blank;
    Tileset tileset;
};

} // namespace

void add_tileset(Reading& reading, GidTable& gids, const TreeNode& entry)
{
    const auto read = [&](const TreeNode& node) {
        return std::make_shared<const Tileset>(TilesetReader(reading, node).read());
    };
    const std::uint32_t first_gid = entry.integer("firstgid", {1, any_tile_id.most});
    if (entry.text("source").empty()) {
        gids[first_gid] = read(entry);
        return;
    }
    const TreeNode& source = entry.need("source");
    std::shared_ptr<const Tileset>& tileset = reading.tilesets[referenced_path(source)];
    if (!tileset) tileset = read(referenced_tree(reading, source, "tileset"));
    gids[first_gid] = tileset;
}

Cell cell_of_gid(const GidTable& gids, std::uint32_t gid)
{
    const auto after = gids.upper_bound(tile_number(gid));
    if (after == gids.begin()) return 0;
    const auto& [first_gid, tileset] = *std::prev(after);
    const std::uint32_t id = tile_number(gid) - first_gid;
    if (id < tileset->count) return (tileset->first + id) | (gid & cell_flips);
    const auto other = tileset->others.find(id);
    return other == tileset->others.end() ? 0 : other->second | (gid & cell_flips);
}

} // namespace ember::tiled
