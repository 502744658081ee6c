#include "view/stamp.hpp"

#include "view/blit.hpp"

#include <algorithm>

namespace ember {
namespace {

Rect visible_part(const Image& image)
{
    glm::ivec2 low(image.width, image.height);
    glm::ivec2 high(0, 0);
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            if (image.row(y)[x] == 0) continue;
            low = {std::min(low.x, x), std::min(low.y, y)};
            high = {std::max(high.x, x + 1), y + 1};
        }
    }
    return high.x == 0 ? Rect{} : Rect{low.x, low.y, high.x - low.x, high.y - low.y};
}

} // namespace

Image halved(const Image& image)
{
    Image half(image.width / 2, image.height / 2);
    for (int y = 0; y < half.height; ++y) {
        const Pixel* upper = image.row(2 * y);
        const Pixel* lower = image.row(2 * y + 1);
        Pixel* out = half.row(y);
        for (std::size_t x = 0; x < static_cast<std::size_t>(image.width / 2); ++x) {
            const auto average = [&](int shift) {
                constexpr Pixel lanes = 0x00ff00ff;
                const auto part = [&](Pixel pixel) { return pixel >> shift & lanes; };
                return ((part(upper[2 * x]) + part(upper[2 * x + 1]) + part(lower[2 * x]) +
                         part(lower[2 * x + 1])) >>
                            2 &
                        lanes)
                       << shift;
            };
            out[x] = average(0) | average(8);
        }
    }
    return half;
}

Stamp make_stamp(const Image& image, Rect source, glm::ivec2 anchor, bool mirrored, int zoom)
{
    const int scale = 1 << zoom;
    const auto rounded_up = [](int value, int multiple) {
        return (value + multiple - 1) / multiple * multiple;
    };
    Image whole(rounded_up(source.width, scale), rounded_up(source.height, scale));
    blit(whole, {0, 0, source.width, source.height}, image, source, {.flip_x = mirrored});
    if (mirrored) anchor.x = source.width - anchor.x;
    for (int step = 0; step < zoom; ++step) whole = halved(whole);

    const Rect visible = visible_part(whole);
    Stamp stamp{glm::ivec2(visible.x, visible.y) - anchor / scale, visible.width,
                Image(rounded_up(visible.width, stamp_lanes), visible.height)};
    for (int y = 0; y < visible.height; ++y)
        std::copy_n(whole.row(visible.y + y) + visible.x, visible.width, stamp.image.row(y));
    return stamp;
}

} // namespace ember
