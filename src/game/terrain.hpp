#pragma once

#include "game/geometry.hpp"

#include <span>
#include <vector>

namespace ember {

/// Which tiles block. Everything outside the grid does too.
class Terrain {
public:
    static constexpr std::string_view resource_name = "terrain";

    /// Where a ray meets a wall.
    struct Contact {
        float along = 1; ///< The part of the ray travelled; 1 if it met none.
        Vec2 normal{};   ///< Zero if it met none.
    };

    Terrain() : Terrain({}, {16, 16}, {1, 1}, {0}) {}
    Terrain(Vec2 top_left, Vec2 tile_size, glm::ivec2 tile_count, std::vector<std::uint8_t> blocking);

    /// The tile under a point, or the nearest on the grid.
    glm::ivec2 tile_at(Vec2 point) const { return {column_at(point.x), row_at(point.y)}; }
    Vec2 centre_of(glm::ivec2 at) const { return origin + (Vec2(at) + 0.5F) * tile; }
    Vec2 extent() const { return Vec2(count) * tile; }

    bool contains(glm::ivec2 at) const { return at.x >= 0 && at.y >= 0 && at.x < count.x && at.y < count.y; }
    bool blocks(glm::ivec2 at) const { return !contains(at) || solid[at.y * count.x + at.x] != 0; }
    bool blocks(Vec2 point) const;

    /// The centre of the free tile nearest to a point, or the point itself if there is none.
    Vec2 nearest_free(Vec2 point) const;

    /// Where a body ends when it tries to move by `step`: across, then down, stopping at the first wall each
    /// way however long the step. It meets walls as a square no wider than a tile, so it fits every gap.
    Vec2 slide(Vec2 from, Vec2 step, float radius) const
    {
        const Vec2 half{lesser(radius, widest.x), lesser(radius, widest.y)};
        const int column = column_at(from.x);
        const int top = row_at(from.y - half.y);
        const Room sideways = rooms[2 * (top * count.x + column)] >> (row_at(from.y + half.y) - top) * 16;
        const float x = confine(from.x + step.x, column, sideways, origin.x, tile.x, half.x);

        const int row = row_at(from.y);
        const int left = column_at(x - half.x);
        const Room upright = rooms[2 * (row * count.x + left) + 1] >> (column_at(x + half.x) - left) * 16;
        return {x, confine(from.y + step.y, row, upright, origin.y, tile.y, half.y)};
    }

    /// Follows a point from `from` by `step`, tile by tile.
    Contact cast(Vec2 from, Vec2 step) const
    {
        // Most steps are short and in the open, which one look shows.
        constexpr float margin = 4 * skin;
        const Vec2 to = from + step;
        const Vec2 low = (Vec2(lesser(from.x, to.x), lesser(from.y, to.y)) - margin - origin) * per_pixel;
        const Vec2 high = (Vec2(greater(from.x, to.x), greater(from.y, to.y)) + margin - origin) * per_pixel;
        const bool is_short_and_inside = lesser(low.x, low.y) > 0 && high.x < last.x && high.y < last.y &&
                                         greater(high.x - low.x, high.y - low.y) < 1;
        if (!is_short_and_inside) return trace(from, step);
        const std::uint8_t* upper = &solid[static_cast<int>(low.y) * count.x];
        const std::uint8_t* lower = &solid[static_cast<int>(high.y) * count.x];
        const glm::ivec2 columns(low.x, high.x);
        return (upper[columns.x] | upper[columns.y] | lower[columns.x] | lower[columns.y]) == 0
                   ? Contact{}
                   : trace(from, step);
    }
    bool sees(Vec2 from, Vec2 to) const { return cast(from, to - from).along >= 1; }

    Vec2 origin;
    Vec2 tile;
    glm::ivec2 count;
    std::vector<std::uint8_t> solid; ///< Row by row.

private:
    /// How many free tiles lie before a tile along one axis, and how many after: a byte each, from the
    /// lowest. Then the same for a body that also overlaps the next line of tiles.
    using Room = std::int32_t;

    /// The gap left at a wall, so that rounding never puts a body's edge inside it.
    static constexpr float skin = 1.0F / 16;

    int column_at(float x) const
    {
        return static_cast<int>(within((x - origin.x) * per_pixel.x, 0.0F, last.x));
    }
    int row_at(float y) const { return static_cast<int>(within((y - origin.y) * per_pixel.y, 0.0F, last.y)); }

    static float confine(float wanted, int index, Room room, float start, float size, float half)
    {
        const int first = index - (room & 255);
        const int end = index + 1 + (room >> 8 & 255);
        return within(wanted, start + static_cast<float>(first) * size + (half + skin),
                      start + static_cast<float>(end) * size - (half + skin));
    }

    void measure_rooms(int axis);
    Contact trace(Vec2 from, Vec2 step) const;

    Vec2 per_pixel;
    Vec2 last;
    Vec2 widest;
    std::vector<Room> rooms; ///< Two a tile: across, then down.
};

/// Floats are exact to a thirty-second of a pixel this far out, which the gap left at walls allows for, and
/// the grids of a map this large still fit in memory.
inline bool is_playable_size(Vec2 top_left, Vec2 size)
{
    constexpr float furthest = 262144;
    const Vec2 end = top_left + size;
    return lesser(top_left.x, top_left.y) >= -furthest && greater(end.x, end.y) <= furthest &&
           size.x * size.y <= 4e9F;
}

} // namespace ember
