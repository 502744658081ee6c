#pragma once

#include "content/tiled/limits.hpp"
#include "content/tiled/outlines.hpp"
#include "content/tiled/properties.hpp"
#include "game/media/tile_map.hpp"

#include <map>
#include <optional>
#include <unordered_map>

namespace ember::tiled {

/// What only the reader needs to know of a tile.
struct TileFacts {
    glm::dvec2 anchor{0, 1}; ///< Where a tile object's position is, as a share of its size.
    PropertyGroups properties;
    std::vector<Outline> shapes; ///< From the top left of its picture.
    bool blocks = false;
};

/// Where a tileset's tiles are in `TileMap::tiles`.
struct Tileset {
    std::uint32_t first = 0; ///< The tiles cut from its image lie together from here.
    std::uint32_t count = 0;
    std::unordered_map<std::uint32_t, std::uint32_t> others; ///< By id.
};

/// The tilesets of a map or a template, by their first global id.
using GidTable = std::map<std::uint32_t, std::shared_ptr<const Tileset>>;

/// An object as its file has it. What it leaves unsaid comes from its template.
struct ObjectDraft {
    std::string name;
    std::string class_name;
    glm::dvec2 size{};
    double rotation = 0;
    bool visible = true;
    std::uint32_t gid = 0;
    Cell cell = 0;                            ///< 0 for a shape, or if no tileset has `gid`.
    std::optional<glm::dvec2> polygon_middle; ///< Of the box round its points, from its position.
    PropertyGroups properties;
};

/// A map on its way in, and the files that it has read so far.
struct Reading {
    const ReadFile& read;
    TileMap map{};
    std::vector<TileFacts> facts{TileFacts{}}; ///< In step with `map.tiles`.
    GidTable gids{};
    Allowances allowances{};
    std::map<std::pair<Path, Pixel>, std::shared_ptr<const Image>> images{}; ///< By file and colour key.
    std::map<Path, std::shared_ptr<const Tileset>> tilesets{};
    std::map<Path, ObjectDraft> templates{};

    void warn(const TreeNode& where, std::string message);

    /// Whether the bool property `name` is true. Warns of one that is nearly so named, or is not a bool.
    bool is_set(const PropertyGroups& properties, const std::string& name, const TreeNode& owner);
};

} // namespace ember::tiled
