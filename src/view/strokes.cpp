#include "view/strokes.hpp"

namespace ember {
namespace {

/// Fills one row of the canvas from `left` to `right`, as far as it is on the canvas.
void fill_row(Draws& draws, int y, float left, float right, Pixel colour)
{
    const auto column = [](float x) {
        return static_cast<int>(within(x + 0.5F, 0.0F, float{canvas_size.x}));
    };
    if (column(right) > column(left))
        draws.push_back(filled({column(left), y, column(right) - column(left), 1}, colour));
}

/// Calls `visit(y, middle of the row)` for the canvas's rows from `top` to `bottom`.
template <class Visit>
void each_row(float top, float bottom, Visit visit)
{
    const auto row = [](float y) { return static_cast<int>(within(y, 0.0F, float{canvas_size.y - 1})); };
    for (int y = row(top); y <= row(bottom); ++y) visit(y, static_cast<float>(y) + 0.5F);
}

float shrunk(float pixels, Projection project)
{
    return pixels / static_cast<float>(1 << project.zoom);
}

} // namespace

void Strokes::dot(Vec2 at, int size, Pixel colour) const
{
    if (!project.shows(at)) return;
    const glm::ivec2 corner = project(at) - size / 2;
    draws.push_back(filled({corner.x, corner.y, size, size}, colour));
}

void Strokes::line(Vec2 from, Vec2 to, int width, Pixel colour) const
{
    const float longer_side = greater(std::abs(to.x - from.x), std::abs(to.y - from.y));
    const int steps = static_cast<int>(shrunk(longer_side, project)) + 1;
    for (int step = 0; step <= steps; ++step)
        dot(from + (to - from) * (static_cast<float>(step) / static_cast<float>(steps)), width, colour);
}

void Strokes::chevron(Vec2 tip, Vec2 way, float size, Pixel colour) const
{
    for (const float side : {-size, size}) line(tip, tip - way * size + across(way) * side, 1, colour);
}

void Strokes::ring(Vec2 centre, float radius, int width, Pixel colour, float part) const
{
    const float steps = shrunk(radius, project) * 6.5F + 1;
    for (int step = 0; static_cast<float>(step) < steps * part; ++step)
        dot(centre + unit(direction(static_cast<float>(step) / steps + 0.75F)) * radius, width, colour);
}

void Strokes::disc(Vec2 centre, float radius, Pixel colour) const
{
    const Vec2 middle = Vec2(project(centre)) + 0.5F;
    const float reach = shrunk(radius, project);
    each_row(middle.y - reach, middle.y + reach, [&](int y, float level) {
        const float half = std::sqrt(greater(squared(reach) - squared(level - middle.y), 0.0F));
        fill_row(draws, y, middle.x - half, middle.x + half, colour);
    });
}

void Strokes::band(Vec2 from, Vec2 to, float half_width, Pixel colour) const
{
    const Vec2 side = across(unit(to - from)) * shrunk(half_width, project);
    const Vec2 start(project(from));
    const Vec2 end(project(to));
    const std::array corners{start - side, start + side, end + side, end - side, start - side};
    const auto [top, bottom] = std::ranges::minmax(corners, {}, [](Vec2 corner) { return corner.y; });
    each_row(top.y, bottom.y, [&](int y, float level) {
        float left = 1e9F;
        float right = -1e9F;
        for (std::size_t edge = 0; edge + 1 < corners.size(); ++edge) {
            const Vec2 one = corners[edge];
            const Vec2 other = corners[edge + 1];
            if ((one.y < level) == (other.y < level)) continue;
            const float x = one.x + (other.x - one.x) * (level - one.y) / (other.y - one.y);
            left = lesser(left, x);
            right = greater(right, x);
        }
        fill_row(draws, y, left, right, colour);
    });
}

} // namespace ember
