#include "view/blit.hpp"

#include "game/media/rect.hpp"
#include "game/media/tile_map.hpp"

#include <glm/common.hpp>

#include <cmath>
#include <cstring>
#include <utility>

namespace ember {
namespace {

/// A source rectangle as it appears after its flips.
struct FlippedSource {
    const Pixel* first; ///< The pixel that lands top left.
    std::ptrdiff_t right;
    std::ptrdiff_t down;
    int width;
    int height;

    const Pixel* at(std::ptrdiff_t x, std::ptrdiff_t y) const { return first + x * right + y * down; }
};

FlippedSource flipped_source(const Image& image, Rect source, const BlitStyle& style)
{
    FlippedSource from{image.row(source.y) + source.x, 1, image.width, source.width, source.height};
    if (style.transpose) {
        std::swap(from.right, from.down);
        std::swap(from.width, from.height);
    }
    from.first = from.at(style.flip_x ? from.width - 1 : 0, style.flip_y ? from.height - 1 : 0);
    if (style.flip_x) from.right = -from.right;
    if (style.flip_y) from.down = -from.down;
    return from;
}

bool keeps_colours(const BlitStyle& style)
{
    return style.tint == opaque_white && style.opacity == 255;
}

Pixel shaded(Pixel pixel, const BlitStyle& style)
{
    if (style.tint == opaque_white) return faded(pixel, style.opacity);
    // Tiled multiplies the tint into the pixel as if it lay on white, and then restores its alpha.
    if (style.tint_rule == TintRule::tiled) pixel = faded(over(pixel, opaque_white), alpha_of(pixel));
    return faded(modulate(pixel, style.tint), style.opacity);
}

/// Calls `paint` with the cheapest function that lays a source pixel on a canvas pixel in this style.
template <typename Paint>
void with_pixel_layer(const BlitStyle& style, Paint paint)
{
    if (!keeps_colours(style))
        paint([style](Pixel& bottom, Pixel top) {
            if (top != 0) bottom = over(shaded(top, style), bottom);
        });
    else if (style.opaque)
        paint([](Pixel& bottom, Pixel top) { bottom = top; });
    else
        paint([](Pixel& bottom, Pixel top) {
            if (alpha_of(top) == 255)
                bottom = top;
            else if (top != 0)
                bottom = over(top, bottom);
        });
}

} // namespace

void blit(Image& canvas, Rect target, const Image& image, Rect source, const BlitStyle& style)
{
    const Rect area = intersection(target, {0, 0, canvas.width, canvas.height});
    if (is_empty(area) || is_empty(source)) return;
    const FlippedSource from = flipped_source(image, source, style);
    const int left = area.x - target.x;
    const int top = area.y - target.y;

    if (from.width != target.width || from.height != target.height) {
        // Each pixel takes the source pixel under its centre, or the earlier of two, in 32.32 fixed point.
        const std::int64_t step_x = (std::int64_t{from.width} << 32) / target.width;
        const std::int64_t step_y = (std::int64_t{from.height} << 32) / target.height;
        with_pixel_layer(style, [&](auto lay) {
            for (int y = 0; y < area.height; ++y) {
                Pixel* row = canvas.row(area.y + y) + area.x;
                const std::int64_t source_y = ((top + y) * step_y + step_y / 2 - 1) >> 32;
                for (int x = 0; x < area.width; ++x)
                    lay(row[x], *from.at(((left + x) * step_x + step_x / 2 - 1) >> 32, source_y));
            }
        });
    } else if (style.opaque && from.right == 1 && keeps_colours(style)) {
        for (int y = 0; y < area.height; ++y)
            std::memcpy(canvas.row(area.y + y) + area.x, from.at(left, top + y), area.width * sizeof(Pixel));
    } else {
        with_pixel_layer(style, [&](auto lay) {
            for (int y = 0; y < area.height; ++y) {
                Pixel* row = canvas.row(area.y + y) + area.x;
                const Pixel* source_row = from.at(left, top + y);
                for (int x = 0; x < area.width; ++x) lay(row[x], source_row[x * from.right]);
            }
        });
    }
}

void blit_turned(Image& canvas, glm::dvec2 centre, glm::dvec2 size, glm::dvec2 heading, const Image& image,
                 Rect source, const BlitStyle& style)
{
    if (is_empty(source) || size.x <= 0 || size.y <= 0) return;
    const FlippedSource from = flipped_source(image, source, style);
    const glm::dvec2 half = turned_extent(size, heading) / 2.0;
    const glm::dvec2 limit(canvas.width, canvas.height);
    const glm::ivec2 first(glm::clamp(glm::floor(centre - half), glm::dvec2(0), limit));
    const glm::ivec2 end(glm::clamp(glm::ceil(centre + half), glm::dvec2(0), limit));
    const glm::dvec2 source_size(from.width, from.height);
    const glm::dvec2 scale = source_size / size;

    with_pixel_layer(style, [&](auto lay) {
        for (int y = first.y; y < end.y; ++y)
            for (int x = first.x; x < end.x; ++x) {
                const glm::dvec2 local = turned_to(glm::dvec2(x, y) + 0.5 - centre, {heading.x, -heading.y});
                const glm::dvec2 point = local * scale + source_size / 2.0;
                if (point.x >= 0 && point.y >= 0 && point.x < source_size.x && point.y < source_size.y)
                    lay(canvas.row(y)[x], *from.at(static_cast<int>(point.x), static_cast<int>(point.y)));
            }
    });
}

} // namespace ember
