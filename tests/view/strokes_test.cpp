#include "view/raster.hpp"
#include "view/strokes.hpp"

#include <gtest/gtest.h>

namespace ember::test {
namespace {

constexpr Pixel stroke_colour = 0xffffffff;

template <class Paint>
int pixels_stroked(Projection project, Paint paint)
{
    Draws draws;
    paint(Strokes{project, draws});
    Image canvas(canvas_size.x, canvas_size.y);
    rasterise(canvas, draws);
    int count = 0;
    for (int y = 0; y < canvas.height; ++y)
        count += static_cast<int>(std::count(canvas.row(y), canvas.row(y) + canvas.width, stroke_colour));
    return count;
}

TEST(Strokes, ADiscCoversItsAreaAtEachZoom)
{
    const auto disc = [](const Strokes& strokes) { strokes.disc({200, 200}, 40, stroke_colour); };
    EXPECT_NEAR(pixels_stroked({}, disc), 5027, 40);
    EXPECT_NEAR(pixels_stroked({{}, 1}, disc), 1257, 20);
}

TEST(Strokes, ASlantedBandCoversItsArea)
{
    const auto band = [](const Strokes& strokes) { strokes.band({100, 100}, {160, 180}, 10, stroke_colour); };
    EXPECT_NEAR(pixels_stroked({}, band), 100 * 20, 20);
}

TEST(Strokes, ShapesLargerThanTheCanvasAreCutToIt)
{
    const auto vast = [](const Strokes& strokes) { strokes.disc({320, 180}, 2000, stroke_colour); };
    EXPECT_EQ(pixels_stroked({}, vast), 640 * 360);
    const auto above = [](const Strokes& strokes) { strokes.band({0, -90}, {600, -90}, 20, stroke_colour); };
    EXPECT_EQ(pixels_stroked({}, above), 0);
}

} // namespace
} // namespace ember::test
