#include "game/media/sprite_sheet.hpp"
#include "game/media/tile_map.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <numbers>

namespace ember {
namespace {

TEST(FrameAt, LoopsOrHoldsTheLastFramePlayed)
{
    SpriteSheet sheet;
    for (const int ms : {10, 20, 30}) sheet.frames.emplace_back().ms = ms;
    SpriteTag bounce{"bounce", {0, 1, 2, 1}, 0};
    for (const auto& [ms, frame] : {std::pair{-5, 0}, {9, 0}, {10, 1}, {30, 2}, {79, 1}, {80, 0}, {8030, 2}})
        EXPECT_EQ(frame_at(sheet, bounce, ms), frame) << ms;
    bounce.plays = 3;
    EXPECT_EQ(frame_at(sheet, bounce, 70), 2);
    bounce.plays = 5;
    EXPECT_EQ(frame_at(sheet, bounce, 70), 1);
    EXPECT_EQ(frame_at(sheet, bounce, 8030), 0);
}

TEST(ShownTile, LoopsUnlessAFrameHasNoDuration)
{
    TileMap map;
    map.tiles.resize(4);
    map.tiles[1].animation = {{2, 100}, {3, 50}};
    for (const auto& [ms, tile] : {std::pair{0, 2}, {99, 2}, {100, 3}, {150, 2}, {1600, 3}})
        EXPECT_EQ(&shown_tile(map, 1 | cell_flipped_y, ms), &map.tiles[tile]) << ms;
    map.tiles[1].animation[1].ms = 0;
    EXPECT_EQ(&shown_tile(map, 1, 1500), &map.tiles[3]);
}

TEST(TileBox, FitsAPictureThatKeepsItsAspect)
{
    Tile tile;
    tile.source = {0, 0, 8, 4};
    tile.keeps_aspect = true;
    const PixelBox box = tile_box(tile, 1, {16, 16});
    EXPECT_EQ(box.corner, glm::dvec2(0, -12));
    EXPECT_EQ(box.size, glm::dvec2(16, 8));
}

TEST(HeadingOfDegrees, IsExactAtQuarterTurnsAndCloseBetween)
{
    EXPECT_EQ(heading_of_degrees(90), glm::dvec2(0, 1));
    EXPECT_EQ(heading_of_degrees(-540), glm::dvec2(-1, 0));
    for (int degrees = -400; degrees < 400; degrees += 7) {
        EXPECT_NEAR(heading_of_degrees(degrees).x, std::cos(degrees * std::numbers::pi / 180), 1e-14);
        EXPECT_NEAR(heading_of_degrees(degrees).y, std::sin(degrees * std::numbers::pi / 180), 1e-14);
    }
}

TEST(CellGrid, KeepsRowsThatCrossBlocksAndZero)
{
    CellGrid grid;
    grid.set_row(-2, -1, std::vector<Cell>{5, 0, 7});
    grid.set_row(100, 100, std::vector<Cell>{0});
    EXPECT_EQ(grid.at(-2, -1), 5U);
    EXPECT_EQ(grid.at(0, -1), 7U);
    EXPECT_EQ(grid.at(0, 0), 0U);
    EXPECT_EQ(grid.bounds(), (Rect{-16, -16, 32, 16}));
}

TEST(ScatteredMap, WeighsGroundByProbabilityAndWallsTheSolidCells)
{
    TileMap palette;
    for (const auto& [name, weight] :
         {std::pair{"ground", 3.0F}, {"ground", 1.0F}, {"ground", 0.0F}, {"wall", 1.0F}}) {
        palette.tiles.emplace_back().class_name = name;
        palette.tiles.back().probability = weight;
    }
    std::vector<std::uint8_t> solid(10'000);
    solid[3 * 200 + 7] = 1;
    const TileMap map = scattered_map(palette, 200, 50, solid);

    std::array<int, 5> uses{};
    for (const MapLayer& layer : map.layers)
        layer.grid.for_each([&](int, int, Cell cell) { ++uses.at(cell); });
    EXPECT_NEAR(uses[1], 7500, 200);
    EXPECT_EQ(uses[1] + uses[2], 10'000);
    EXPECT_EQ(uses[4], 1);
    EXPECT_EQ(map.layers.at(1).grid.at(7, 3), 4U);
    EXPECT_EQ(map.solid, solid);
}

} // namespace
} // namespace ember
