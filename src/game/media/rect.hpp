#pragma once

#include "game/media/image.hpp"

#include <algorithm>

namespace ember {

constexpr bool is_empty(Rect rect)
{
    return rect.width <= 0 || rect.height <= 0;
}

constexpr Rect moved(Rect rect, int x, int y)
{
    return {rect.x + x, rect.y + y, rect.width, rect.height};
}

constexpr Rect intersection(Rect a, Rect b)
{
    const int x = std::max(a.x, b.x);
    const int y = std::max(a.y, b.y);
    return {x, y, std::max(0, std::min(a.x + a.width, b.x + b.width) - x),
            std::max(0, std::min(a.y + a.height, b.y + b.height) - y)};
}

/// The box round both; an empty one does not count.
constexpr Rect united(Rect a, Rect b)
{
    if (is_empty(a)) return b;
    if (is_empty(b)) return a;
    const int x = std::min(a.x, b.x);
    const int y = std::min(a.y, b.y);
    return {x, y, std::max(a.x + a.width, b.x + b.width) - x, std::max(a.y + a.height, b.y + b.height) - y};
}

/// Division that rounds down on both sides of zero. `divisor` is positive.
constexpr int divide_down(int value, int divisor)
{
    return value / divisor - (value % divisor < 0 ? 1 : 0);
}

} // namespace ember
