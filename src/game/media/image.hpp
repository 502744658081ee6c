#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace ember {

/// 0xAARRGGBB, with the colour already multiplied by alpha.
using Pixel = std::uint32_t;

struct Rect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    bool operator==(const Rect&) const = default;
};

struct Image {
    int width = 0;
    int height = 0;
    std::vector<Pixel> pixels;

    Image() = default;
    Image(int columns, int rows, Pixel fill = 0)
        : width(columns), height(rows), pixels(static_cast<std::size_t>(columns) * rows, fill)
    {
    }

    Pixel* row(int y) { return pixels.data() + static_cast<std::ptrdiff_t>(y) * width; }
    const Pixel* row(int y) const { return pixels.data() + static_cast<std::ptrdiff_t>(y) * width; }
};

} // namespace ember
