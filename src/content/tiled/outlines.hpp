#pragma once

#include "content/tree.hpp"
#include "game/media/tile_map.hpp"

#include <vector>

namespace ember::tiled {

/// A polygon, or an open line, in pixels.
struct Outline {
    std::vector<glm::dvec2> points;
    bool closed = true;
};

constexpr Allowed any_rotation{-1e6, 1e6};

/// The points of a polygon or polyline object, from its position; none for another shape.
std::vector<glm::dvec2> read_points(const TreeNode& object);

/// An object of any shape, in its place and rotated.
Outline read_outline(const TreeNode& object);

/// The box round at least one point.
PixelBox box_round(std::span<const glm::dvec2> points);

/// Whether any of `outline`, or of its inside, lies in `box`.
bool overlaps(const Outline& outline, const PixelBox& box);

} // namespace ember::tiled
