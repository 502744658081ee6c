#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace ember {

struct ImageHeader {
    std::int64_t width = 0;
    std::int64_t height = 0;
};

/// The size that a PNG, JPEG, GIF, BMP or WebP file claims; nothing for other bytes. SDL_image cannot tell it
/// without decoding, and a small file can claim gigabytes.
std::optional<ImageHeader> image_header(std::string_view bytes);

} // namespace ember
