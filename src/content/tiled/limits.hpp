#pragma once

#include "content/tree.hpp"

#include <fmt/core.h>

#include <cstdint>

// docs/maps-and-sprites.md lists these limits.
namespace ember::tiled {

/// A float holds every whole pixel up to here, and sums of a few such values fit an int.
constexpr int furthest_pixel = 1 << 24;
constexpr std::int64_t most_map_cells = std::int64_t{1} << 26;

constexpr Allowed any_position{-furthest_pixel, furthest_pixel};
constexpr Allowed any_length{0, furthest_pixel};
constexpr Allowed any_tile_side{1, 16'384};
constexpr Allowed any_gid{0, 4'294'967'295.0};
constexpr Allowed any_id{0, 2'000'000'000};

/// How much of something one map may use. Compression and references let a small file ask for a great deal,
/// so the reader pays here before it does the work.
class Allowance {
public:
    Allowance(std::int64_t most, const char* unit) : limit(most), what(unit) {}

    void spend(std::int64_t amount, const TreeNode& where)
    {
        spent += amount;
        if (spent > limit) where.refuse(fmt::format("the map exceeds the limit of {} {}", limit, what));
    }

private:
    std::int64_t limit;
    const char* what;
    std::int64_t spent = 0;
};

struct Allowances {
    Allowance cells{1 << 27, "cells in all its layers"};
    Allowance layers{10'000, "layers"};
    Allowance frames{100'000, "frames in all its animations"};
    Allowance tiles{500'000, "tiles in all its tilesets"};
    Allowance pixels{1 << 29, "pixels in all its images and tiles"};
    Allowance object_bytes{1 << 29, "bytes of objects and their properties"};
    Allowance shape_steps{1 << 29, "steps to find the cells under collision shapes"};
};

} // namespace ember::tiled
