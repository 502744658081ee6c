#include "content/tiled/outlines.hpp"

#include "content/tiled/limits.hpp"

#include <glm/common.hpp>

#include <algorithm>

namespace ember::tiled {
namespace {

constexpr int ellipse_corners = 48;

/// Narrows the share of the segment that lies in the box, one axis at a time.
bool segment_enters(glm::dvec2 from, glm::dvec2 to, const PixelBox& box)
{
    double enter = 0;
    double leave = 1;
    for (const int axis : {0, 1}) {
        const double low = box.corner[axis] - from[axis];
        const double high = low + box.size[axis];
        const double length = to[axis] - from[axis];
        if (length == 0) {
            if (low > 0 || high < 0) return false;
            continue;
        }
        enter = std::max(enter, std::min(low / length, high / length));
        leave = std::min(leave, std::max(low / length, high / length));
    }
    return enter <= leave;
}

/// Whether the segment crosses the ray that runs rightwards from `point`.
bool crosses_right_of(glm::dvec2 from, glm::dvec2 to, glm::dvec2 point)
{
    return (from.y > point.y) != (to.y > point.y) &&
           point.x < from.x + (point.y - from.y) / (to.y - from.y) * (to.x - from.x);
}

} // namespace

std::vector<glm::dvec2> read_points(const TreeNode& object)
{
    std::vector<glm::dvec2> points;
    for (const TreeNode& point : object.list(object.find("polygon") ? "polygon" : "polyline"))
        points.emplace_back(point.need("x").as_number(any_position), point.need("y").as_number(any_position));
    return points;
}

Outline read_outline(const TreeNode& object)
{
    Outline outline{read_points(object), object.find("polyline") == nullptr};
    const glm::dvec2 size(object.number("width", 0, any_position), object.number("height", 0, any_position));
    if (object.flag("ellipse", false))
        for (int i = 0; i < ellipse_corners; ++i)
            outline.points.push_back((heading_of_degrees(360.0 * i / ellipse_corners) + 1.0) * size / 2.0);
    if (outline.points.empty()) outline.points = {{0, 0}, {size.x, 0}, size, {0, size.y}};

    const glm::dvec2 position(object.number("x", 0, any_position), object.number("y", 0, any_position));
    const glm::dvec2 heading = heading_of_degrees(object.number("rotation", 0, any_rotation));
    for (glm::dvec2& point : outline.points) point = position + turned_to(point, heading);
    return outline;
}

PixelBox box_round(std::span<const glm::dvec2> points)
{
    glm::dvec2 low = points.front();
    glm::dvec2 high = low;
    for (const glm::dvec2 point : points) {
        low = glm::min(low, point);
        high = glm::max(high, point);
    }
    return {low, high - low};
}

bool overlaps(const Outline& outline, const PixelBox& box)
{
    bool encloses_box = false;
    glm::dvec2 from = outline.closed ? outline.points.back() : outline.points.front();
    for (const glm::dvec2 to : outline.points) {
        if (segment_enters(from, to, box)) return true;
        if (crosses_right_of(from, to, box.corner)) encloses_box = !encloses_box;
        from = to;
    }
    return outline.closed && encloses_box;
}

} // namespace ember::tiled
