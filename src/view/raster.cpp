#include "view/raster.hpp"

#include "engine/simd.hpp"
#include "game/geometry.hpp"
#include "view/pixel.hpp"

#include <cstring>

namespace ember {
namespace {

using PixelLanes [[gnu::vector_size(stamp_lanes * sizeof(Pixel))]] = Pixel;
using ChannelLanes [[gnu::vector_size(stamp_lanes * sizeof(Pixel))]] = std::uint16_t;

/// `over` for eight pixels, in 16-bit lanes. Nearly all of a horde's frame is spent here.
void blend_lanes(Pixel* onto, const Pixel* from)
{
    PixelLanes top;
    PixelLanes bottom;
    std::memcpy(&top, from, sizeof(top));
    std::memcpy(&bottom, onto, sizeof(bottom));
    const PixelLanes clear = 256 - (top >> 24) - (top >> 31);
    const auto weight = reinterpret_cast<ChannelLanes>(clear | clear << 16);
    const auto channels = reinterpret_cast<ChannelLanes>(bottom);
    const ChannelLanes kept = (((channels & 255) * weight) >> 8) | (((channels >> 8) * weight) & 0xff00);
    bottom = (top + reinterpret_cast<PixelLanes>(kept)) | 0xff000000U;
    std::memcpy(onto, &bottom, sizeof(bottom));
}

std::uint32_t brightness(Pixel pixel)
{
    return ((pixel >> 16 & 255) * 77 + (pixel >> 8 & 255) * 150 + (pixel & 255) * 29) >> 8;
}

Pixel added(Pixel light, Pixel onto)
{
    const auto channel = [&](int shift) {
        return lesser((light >> shift & 255) + (onto >> shift & 255), 255U) << shift;
    };
    return 0xff000000U | channel(16) | channel(8) | channel(0);
}

Rect on_canvas(const Image& canvas, Rect box)
{
    const int x = greater(box.x, 0);
    const int y = greater(box.y, 0);
    return {x, y, lesser(box.x + box.width, canvas.width) - x, lesser(box.y + box.height, canvas.height) - y};
}

/// `mix(stamp's pixel, canvas's pixel)` gives the new pixel.
template <class Mix>
void mix_stamp(Image& canvas, const Draw& draw, Mix mix)
{
    const Stamp& stamp = *draw.stamp;
    const int scale = greater<int>(draw.width, 1);
    const glm::ivec2 corner = glm::ivec2(draw.x, draw.y) + stamp.offset * scale;
    const Rect box = on_canvas(canvas, {corner.x, corner.y, stamp.width * scale, stamp.image.height * scale});
    for (int y = box.y; y < box.y + box.height; ++y) {
        const Pixel* from = stamp.image.row((y - corner.y) / scale);
        Pixel* onto = canvas.row(y);
        if (scale > 1) {
            for (int x = box.x; x < box.x + box.width; ++x)
                onto[x] = mix(from[(x - corner.x) / scale], onto[x]);
            continue;
        }
        EMBER_INDEPENDENT
        for (int x = box.x; x < box.x + box.width; ++x) onto[x] = mix(from[x - corner.x], onto[x]);
    }
}

void draw_plain(Image& canvas, const Draw& draw)
{
    const Image& image = draw.stamp->image;
    const glm::ivec2 corner = glm::ivec2(draw.x, draw.y) + draw.stamp->offset;
    const int padded = image.width;
    if (corner.x < 0 || corner.x + padded > canvas.width || draw.width > 1 || draw.stamp->width <= 2) {
        return mix_stamp(canvas, draw, [](Pixel top, Pixel bottom) { return over(top, bottom); });
    }
    const int first = greater(-corner.y, 0);
    const int end = lesser(image.height, canvas.height - corner.y);
    if (first >= end) return;
    const std::ptrdiff_t pitch = canvas.width;
    const Pixel* from = image.row(first);
    Pixel* onto = canvas.row(corner.y + first) + corner.x;
    for (int row = 0; row < end - first; ++row) {
        for (int x = 0; x < padded; x += stamp_lanes, from += stamp_lanes)
            blend_lanes(onto + row * pitch + x, from);
    }
}

void draw_fill(Image& canvas, const Draw& draw)
{
    const Rect box = on_canvas(canvas, {draw.x, draw.y, draw.width, draw.height});
    const Pixel colour = draw.colour;
    for (int y = box.y; y < box.y + box.height; ++y) {
        Pixel* onto = canvas.row(y);
        for (int x = box.x; x < box.x + box.width; ++x) onto[x] = over(colour, onto[x]);
    }
}

void draw_all(Image* canvas, std::span<const Draw> draws)
{
    for (const Draw& draw : draws) {
        const Pixel colour = draw.colour;
        const auto opaque_as = [&](auto paint) {
            mix_stamp(*canvas, draw, [=](Pixel top, Pixel bottom) {
                return over(alpha_of(top) == 255 ? paint(top) : 0, bottom);
            });
        };
        switch (draw.ink) {
        case Ink::plain: draw_plain(*canvas, draw); break;
        case Ink::fill: draw_fill(*canvas, draw); break;
        case Ink::solid: opaque_as([=](Pixel) { return colour; }); break;
        case Ink::faint: opaque_as([=](Pixel top) { return faded(top, alpha_of(colour)); }); break;
        case Ink::ghost:
            opaque_as([=](Pixel top) {
                return (faded(colour, lesser(50 + brightness(top) * 3 / 2, 255U)) & 0xffffffU) |
                       (colour & 0xff000000U);
            });
            break;
        case Ink::tinted:
            mix_stamp(*canvas, draw,
                      [=](Pixel top, Pixel bottom) { return over(modulate(top, colour), bottom); });
            break;
        case Ink::light:
            mix_stamp(*canvas, draw,
                      [=](Pixel top, Pixel bottom) { return added(faded(colour, top >> 16 & 255), bottom); });
            break;
        }
    }
}

void drain_rows(Image* canvas, std::uint32_t amount, int shift)
{
    const int width = canvas->width;
    for (int y = 0; y < canvas->height; ++y) {
        const Pixel tone = (y + shift) % 24 < 2 ? 0xffc4d6ff : 0xffb4c4f0;
        Pixel* row = canvas->row(y);
        for (int x = 0; x < width; ++x)
            row[x] = over(faded(faded(tone, brightness(row[x])) | 0xff000000U, amount), row[x]);
    }
}

} // namespace

void rasterise(Image& canvas, std::span<const Draw> draws)
{
    run_vectorised<draw_all>(&canvas, draws);
}

void drain_colour(Image& canvas, float amount, int ms)
{
    if (amount > 0)
        run_vectorised<drain_rows>(&canvas, static_cast<std::uint32_t>(amount * 225), 24 - ms / 16 % 24);
}

} // namespace ember
