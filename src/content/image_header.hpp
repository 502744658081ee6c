#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace ember {

/// Both are 0 for a file that is plainly damaged.
struct ImageHeader {
    std::int64_t width = 0;
    std::int64_t height = 0;
};

/// The size that a PNG, JPEG, GIF, BMP or WebP file claims; nothing for other bytes. SDL_image cannot tell it
/// without decoding, and a small file can claim gigabytes.
std::optional<ImageHeader> image_header(std::string_view bytes);

/// The one transparent colour of a grey or RGB PNG, and where the chunk that names it lies.
struct PngColourKey {
    std::uint32_t colour = 0; ///< 0xffRRGGBB.
    std::size_t start = 0;
    std::size_t length = 0;
};

std::optional<PngColourKey> png_colour_key(std::string_view bytes);

} // namespace ember
