#pragma once

#include "game/media/cell_grid.hpp"
#include "game/media/image.hpp"

#include <glm/vec2.hpp>

#include <cmath>
#include <cstdint>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <variant>
#include <vector>

namespace ember {

/// Colours and files are strings, and a reference to an object is its id.
using Property = std::variant<bool, std::int64_t, double, std::string>;

/// Members of a class and items of a list have dotted names: `health.max`, `drops.0`.
using Properties = std::map<std::string, Property>;

struct TileFrame {
    std::uint32_t tile = 0; ///< An index into `TileMap::tiles`.
    int ms = 0;
};

struct Tile {
    std::shared_ptr<const Image> image; ///< Null where the tileset has no picture for it.
    Rect source;
    glm::vec2 size{};          ///< In a tile layer: the source's size, or the grid's if its tileset says so.
    glm::ivec2 offset{};       ///< Its tileset's drawing offset.
    bool keeps_aspect = false; ///< When drawn at another size, it is fitted rather than stretched.
    bool opaque = false;       ///< No pixel lets anything through.
    float probability = 1;
    std::string class_name;
    std::vector<TileFrame> animation;
};

/// What a layer takes from its own attributes and from the groups round it.
struct LayerLook {
    glm::dvec2 offset{};
    glm::dvec2 parallax{1, 1};
    std::uint32_t tint = 0xffffffff; ///< 0xAARRGGBB, with straight alpha.
    double opacity = 1;
    bool visible = true;
};

/// A tile layer or an image layer.
struct MapLayer {
    std::string name;
    LayerLook look;
    bool standing = false; ///< Its tiles are sorted among the sprites.

    CellGrid grid;
    Rect reach; ///< The pixels that a cell's tile may cover, from the cell's top left. See `layer_reach`.

    std::shared_ptr<const Image> image;
    bool repeat_x = false;
    bool repeat_y = false;
};

struct MapObject {
    int id = 0;
    std::string name;
    std::string class_name;
    float x = 0; ///< As Tiled stores it: within its layer, and for a tile object, at its alignment point.
    float y = 0;
    float width = 0;
    float height = 0;
    float rotation = 0; ///< Degrees clockwise about (x, y).
    glm::vec2 centre{}; ///< In map pixels, after layer offsets, alignment and rotation.
    Properties properties;
    std::string file;
    int line = 0;

    Cell cell = 0;     ///< The picture of a tile object; 0 for a shape.
    LayerLook look;    ///< Its layer's, and invisible if the object itself is hidden.
    bool drawn = true; ///< Cleared where an entity takes the object's place.
};

/// Which way the cells of a layer are painted. It shows where tiles overlap.
struct RenderOrder {
    bool leftwards = false;
    bool upwards = false;
};

/// A flaw that does not keep the map from being played.
struct MapWarning {
    std::string file;
    int line = 0;
    std::string message;
};

struct TileMap {
    int tile_width = 16;
    int tile_height = 16;
    Rect cells;                      ///< The playable bounds in tiles. An infinite map's may start below 0.
    std::vector<std::uint8_t> solid; ///< Row by row over `cells`; 1 blocks.
    Pixel background = 0;            ///< Transparent where the map names none.
    Properties properties;
    std::vector<MapObject> objects; ///< In file order.
    std::vector<MapWarning> warnings;

    std::vector<Tile> tiles{Tile{}}; ///< Of all its tilesets, after a blank one for the empty cell.
    std::vector<MapLayer> layers;    ///< Bottom first, with groups flattened.
    RenderOrder order;
    glm::dvec2 parallax_origin{};
    Rect canvas; ///< In map pixels: `cells`, grown on each side by the largest layer offset that way.
};

/// The tile that `cell` shows `ms` after the level began.
const Tile& shown_tile(const TileMap& map, Cell cell, int ms);

/// A rectangle whose edges may lie between pixels.
struct PixelBox {
    glm::dvec2 corner{};
    glm::dvec2 size{};
};

/// Where the picture `shown` goes when it is drawn at `size` with the flips of `cell`, measured from the
/// bottom left corner of its cell or object.
PixelBox tile_box(const Tile& shown, Cell cell, glm::dvec2 size);

/// The value for `MapLayer::reach`, which lets a painter skip the cells that it cannot see.
Rect layer_reach(const TileMap& map, const CellGrid& grid);

/// The unit vector `degrees` clockwise from the x axis. Unlike `std::sin`, it is the same on every machine.
glm::dvec2 heading_of_degrees(double degrees);

/// `point` turned about the origin as the x axis turns to `heading`.
inline glm::dvec2 turned_to(glm::dvec2 point, glm::dvec2 heading)
{
    return {point.x * heading.x - point.y * heading.y, point.x * heading.y + point.y * heading.x};
}

/// The size of the upright box round a rectangle of `size` that is turned to `heading`.
inline glm::dvec2 turned_extent(glm::dvec2 size, glm::dvec2 heading)
{
    return {std::abs(size.x * heading.x) + std::abs(size.y * heading.y),
            std::abs(size.x * heading.y) + std::abs(size.y * heading.x)};
}

/// A look for a generated arena. Every cell gets one of `palette`'s tiles of class "ground", chosen by its
/// place and the tiles' probabilities, and each solid cell also gets one of class "wall".
TileMap scattered_map(const TileMap& palette, int columns, int rows, std::span<const std::uint8_t> solid);

} // namespace ember
