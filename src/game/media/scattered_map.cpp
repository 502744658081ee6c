#include "game/media/tile_map.hpp"

#include <algorithm>
#include <string_view>

namespace ember {
namespace {

/// The tiles of one class, each with the sum of the probabilities up to and including its own.
struct TileLottery {
    std::vector<Cell> tiles;
    std::vector<double> totals;
};

TileLottery lottery_of(const TileMap& palette, std::string_view class_name)
{
    TileLottery lottery;
    double total = 0;
    for (Cell cell = 1; cell < palette.tiles.size(); ++cell) {
        const Tile& tile = palette.tiles[cell];
        if (tile.class_name != class_name || tile.probability <= 0) continue;
        total += tile.probability;
        lottery.tiles.push_back(cell);
        lottery.totals.push_back(total);
    }
    return lottery;
}

Cell tile_drawn_for(const TileLottery& lottery, std::uint64_t ticket)
{
    if (lottery.tiles.empty()) return 0;
    // SplitMix64's finaliser, so that neighbouring cells show no pattern.
    ticket = (ticket ^ ticket >> 30) * 0xbf58476d1ce4e5b9;
    ticket = (ticket ^ ticket >> 27) * 0x94d049bb133111eb;
    const double point = static_cast<double>(ticket >> 32) * 0x1p-32 * lottery.totals.back();
    return lottery.tiles[std::ranges::upper_bound(lottery.totals, point) - lottery.totals.begin()];
}

MapLayer scattered_layer(const TileMap& map, std::string_view class_name, bool everywhere)
{
    const TileLottery lottery = lottery_of(map, class_name);
    MapLayer layer;
    layer.name = class_name;
    std::vector<Cell> row(map.cells.width);
    std::size_t place = 0;
    for (int y = 0; y < map.cells.height; ++y) {
        for (Cell& cell : row) {
            const std::uint64_t ticket = (2 * place + (everywhere ? 1 : 2)) * 0x9e3779b97f4a7c15;
            cell = everywhere || map.solid[place] != 0 ? tile_drawn_for(lottery, ticket) : 0;
            ++place;
        }
        layer.grid.set_row(0, y, row);
    }
    layer.reach = layer_reach(map, layer.grid);
    return layer;
}

} // namespace

TileMap scattered_map(const TileMap& palette, int columns, int rows, std::span<const std::uint8_t> solid)
{
    TileMap map;
    map.tile_width = palette.tile_width;
    map.tile_height = palette.tile_height;
    map.background = palette.background;
    map.tiles = palette.tiles;
    map.cells = {0, 0, columns, rows};
    map.canvas = {0, 0, columns * map.tile_width, rows * map.tile_height};
    map.solid.assign(solid.begin(), solid.end());
    map.solid.resize(static_cast<std::size_t>(columns) * rows);
    map.layers.push_back(scattered_layer(map, "ground", true));
    map.layers.push_back(scattered_layer(map, "wall", false));
    return map;
}

} // namespace ember
