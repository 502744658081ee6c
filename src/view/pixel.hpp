#pragma once

#include "game/media/image.hpp"

#include <cstdint>

namespace ember {

constexpr Pixel opaque_white = 0xffffffff;

constexpr std::uint32_t alpha_of(Pixel pixel)
{
    return pixel >> 24;
}

/// All four channels times `amount` / 255, rounded to the nearest. Two channels share each multiplication.
constexpr Pixel faded(Pixel pixel, std::uint32_t amount)
{
    constexpr std::uint32_t lanes = 0x00ff00ff;
    const std::uint32_t red_blue = (pixel & lanes) * amount + 0x00800080;
    const std::uint32_t alpha_green = (pixel >> 8 & lanes) * amount + 0x00800080;
    return ((red_blue + (red_blue >> 8 & lanes)) >> 8 & lanes) |
           ((alpha_green + (alpha_green >> 8 & lanes)) & ~lanes);
}

/// `top` laid over `bottom`.
constexpr Pixel over(Pixel top, Pixel bottom)
{
    return top + faded(bottom, 255 - alpha_of(top));
}

/// The product of two pixels, channel by channel.
constexpr Pixel modulate(Pixel pixel, Pixel tint)
{
    const auto channel = [&](int shift) {
        const std::uint32_t product = (pixel >> shift & 255) * (tint >> shift & 255) + 128;
        return (product + (product >> 8)) >> 8 << shift;
    };
    return channel(24) | channel(16) | channel(8) | channel(0);
}

/// The pixel for 0xAARRGGBB with straight alpha.
constexpr Pixel premultiplied(std::uint32_t straight)
{
    return faded(straight | 0xff000000, alpha_of(straight));
}

} // namespace ember
