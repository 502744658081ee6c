#pragma once

#include "view/world_view.hpp"

namespace ember {

/// Adds lines and circles, given in map pixels, to one layer of a draw list.
struct Strokes {
    Projection project;
    Draws& draws;

    /// A square, `size` pixels of the canvas wide.
    void dot(Vec2 at, int size, Pixel colour) const;

    void line(Vec2 from, Vec2 to, int width, Pixel colour) const;

    /// An arrowhead that points along `way`.
    void chevron(Vec2 tip, Vec2 way, float size, Pixel colour) const;

    /// Clockwise from the top, for `part` of a turn.
    void ring(Vec2 centre, float radius, int width, Pixel colour, float part = 1) const;

    void disc(Vec2 centre, float radius, Pixel colour) const;

    /// Fills the rectangle that reaches `half_width` to each side of a line.
    void band(Vec2 from, Vec2 to, float half_width, Pixel colour) const;
};

} // namespace ember
