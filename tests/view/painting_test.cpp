#include "view/map_painter.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <stdexcept>

namespace ember {
namespace {

/// An opaque image whose pixels are the letters of `rows`, which spaces part.
Image lettered_image(const std::string& rows)
{
    Image image;
    for (const char letter : rows)
        if (letter != ' ') image.pixels.push_back(0xff000000 | letter);
    image.height = static_cast<int>(std::ranges::count(rows, ' ')) + 1;
    image.width = static_cast<int>(image.pixels.size()) / image.height;
    return image;
}

std::string letters_of(const Image& image)
{
    std::string rows;
    for (std::size_t i = 0; i < image.pixels.size(); ++i) {
        if (i > 0 && i % image.width == 0) rows += ' ';
        rows += image.pixels[i] == 0 ? '.' : static_cast<char>(image.pixels[i] & 0x7f);
    }
    return rows;
}

/// A map of 2x2 cells with one layer, whose only tile is `picture`.
TileMap lettered_map(const std::string& picture, int x, int y, const std::vector<Cell>& cells)
{
    TileMap map;
    map.tile_width = map.tile_height = 2;
    Tile& tile = map.tiles.emplace_back();
    tile.image = std::make_shared<const Image>(lettered_image(picture));
    tile.source = {0, 0, tile.image->width, tile.image->height};
    tile.size = {tile.source.width, tile.source.height};
    MapLayer& layer = map.layers.emplace_back();
    layer.grid.set_row(x, y, cells);
    layer.reach = layer_reach(map, layer.grid);
    return map;
}

std::string painted_letters(const TileMap& map, Rect view, MapLayers which = MapLayers::all,
                            bool parallax = false)
{
    Image canvas(view.width, view.height);
    paint_map(canvas, map, {{view.x, view.y}, 0, parallax}, which);
    return letters_of(canvas);
}

TEST(Pixels, FadeToTheNearestValue)
{
    for (std::uint32_t value = 0; value < 256; ++value)
        for (std::uint32_t amount = 0; amount < 256; ++amount) {
            const Pixel expected = (value * amount + 127) / 255 * 0x01010101;
            ASSERT_EQ(faded(value * 0x01010101, amount), expected);
            ASSERT_EQ(modulate(value * 0x01010101, amount * 0x01010101), expected);
        }
    EXPECT_EQ(over(0x33330000, 0xff0000ff), 0xff3300cc);
}

TEST(Blit, TransposesBeforeItFlips)
{
    const auto drawn = [](const BlitStyle& style) {
        Image canvas = style.transpose ? Image(2, 3) : Image(3, 2);
        blit(canvas, {0, 0, canvas.width, canvas.height}, lettered_image("xabc xdef"), {1, 0, 3, 2}, style);
        return letters_of(canvas);
    };
    EXPECT_EQ(drawn({.opaque = true}), "abc def");
    EXPECT_EQ(drawn({.flip_x = true}), "cba fed");
    EXPECT_EQ(drawn({.flip_y = true, .opaque = true}), "def abc");
    EXPECT_EQ(drawn({.transpose = true}), "ad be cf");
    EXPECT_EQ(drawn({.flip_x = true, .transpose = true, .opaque = true}), "da eb fc");
    EXPECT_EQ(drawn({.flip_y = true, .transpose = true}), "cf be ad");
}

TEST(Blit, ScalesAndClips)
{
    Image canvas(4, 3);
    blit(canvas, {-1, 1, 4, 4}, lettered_image("ab cd"), {0, 0, 2, 2}, {.flip_y = true});
    blit(canvas, {3, -1, 2, 2}, lettered_image("wx yz"), {0, 0, 2, 2});
    EXPECT_EQ(letters_of(canvas), "...y cdd. cdd.");
}

TEST(Blit, TintsAndFades)
{
    const auto drawn = [](Pixel pixel, const BlitStyle& style) {
        Image canvas(1, 1);
        blit(canvas, {0, 0, 1, 1}, Image(1, 1, pixel), {0, 0, 1, 1}, style);
        return canvas.pixels[0];
    };
    EXPECT_EQ(drawn(0xffffffff, {.tint = 0xffff0000, .opacity = 51, .opaque = true}), 0x33330000U);
    EXPECT_EQ(drawn(0x33000000, {.tint = 0xffff0000}), 0x33000000U);
    // A fifth of black on white is 204, and a fifth of that is 41.
    EXPECT_EQ(drawn(0x33000000, {.tint = 0xffff0000, .tint_rule = TintRule::tiled}), 0x33290000U);
}

TEST(PaintMap, DrawsALargeTileWhoseCellIsOutOfView)
{
    const TileMap map = lettered_map("abc def ghi", -1, -1, {1});
    EXPECT_EQ(painted_letters(map, {-3, -4, 5, 5}), "..... .abc. .def. .ghi. .....");
    EXPECT_EQ(painted_letters(map, {0, -3, 1, 1}), "c");
}

TEST(PaintMap, OverlapsTilesInRenderOrderAcrossBlocks)
{
    TileMap map = lettered_map("abc", 15, 0, {1, 1});
    EXPECT_EQ(painted_letters(map, {30, 1, 5, 1}), "ababc");
    map.order.leftwards = true;
    EXPECT_EQ(painted_letters(map, {30, 1, 5, 1}), "abcbc");
}

TEST(PaintMap, RepeatsImageLayersAndMovesThemByParallax)
{
    TileMap map;
    MapLayer& layer = map.layers.emplace_back();
    layer.image = std::make_shared<const Image>(lettered_image("abc"));
    layer.repeat_x = true;
    layer.look.parallax = {0.5, 1};
    EXPECT_EQ(painted_letters(map, {-10, 0, 4, 2}), "cabc ....");
    // The view's centre is at -8, so the layer follows it by -4.
    EXPECT_EQ(painted_letters(map, {-10, 0, 4, 2}, MapLayers::all, true), "abca ....");
}

TEST(RenderMap, RefusesAPictureTooLargeToHold)
{
    TileMap map;
    map.canvas = {0, 0, 100'000, 100'000};
    EXPECT_THROW(render_map(map), std::length_error);
}

TEST(Props, AreTheTilesThatTheGroundLeavesOut)
{
    TileMap map = lettered_map("ab cd ef", 0, 1, {1, 0, 1});
    map.layers[0].standing = true;
    EXPECT_EQ(painted_letters(map, {0, 1, 2, 1}, MapLayers::ground), "..");
    EXPECT_EQ(painted_letters(map, {0, 1, 2, 1}, MapLayers::standing), "ab");

    const std::vector<Prop> props = visible_props(map, {0, 0, 4, 2}, 0);
    ASSERT_EQ(props.size(), 1U);
    EXPECT_EQ(props[0].feet, 4);
    Image canvas(2, 2);
    paint_prop(canvas, props[0], {0, 2});
    EXPECT_EQ(letters_of(canvas), "cd ef");
}

TEST(Props, IncludeTileObjectsScaledFlippedAndTurned)
{
    TileMap map = lettered_map("ab cd", 0, 0, {});
    MapObject& object = map.objects.emplace_back();
    object.cell = 1 | cell_flipped_x;
    object.width = 4;
    object.height = 2;
    object.rotation = 90;
    object.centre = {11, 2};

    const std::vector<Prop> props = visible_props(map, {10, 0, 2, 4}, 0);
    ASSERT_EQ(props.size(), 1U);
    EXPECT_EQ(props[0].feet, 4);
    Image canvas(2, 4);
    paint_prop(canvas, props[0], {10, 0});
    EXPECT_EQ(letters_of(canvas), "db db ca ca");

    EXPECT_TRUE(visible_props(map, {12, 0, 9, 9}, 0).empty());
    object.drawn = false;
    EXPECT_TRUE(visible_props(map, {10, 0, 2, 4}, 0).empty());
}

} // namespace
} // namespace ember
