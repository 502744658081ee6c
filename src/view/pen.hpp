#pragma once

#include "view/atlas.hpp"
#include "view/draw_list.hpp"
#include "view/palette.hpp"

namespace ember {

enum class Align { left, centre, right };

struct TextStyle {
    Pixel colour = colour::white;
    Align align = Align::left;
    int scale = 1;
};

constexpr int line_height = 12;

/// Adds text, icons and boxes to one layer of a draw list.
struct Pen {
    Atlas& atlas;
    Draws& draws;

    /// One line of UTF-8 with a dark outline. `at` is on the line's top edge.
    void text(std::string_view line, glm::ivec2 at, TextStyle style = {}) const;
    int width_of(std::string_view line) const;

    /// Breaks text into lines no wider than `width`, at spaces where it can.
    std::vector<std::string> wrapped(std::string_view whole, int width) const;

    /// Wrapped text. Returns its height.
    int paragraph(std::string_view whole, glm::ivec2 at, int width, TextStyle style = {}) const;

    /// One of the `hud` sheet's, by its centre.
    void icon(std::string_view tag, glm::ivec2 at, std::size_t frame = 0) const;
    void sprite(std::string_view sheet, glm::ivec2 at, Ticks age = 0) const;

    void fill(Rect box, Pixel colour) const { draws.push_back(filled(box, colour)); }
    void panel(Rect box) const
    {
        draws.push_back(stamped(atlas.panel({box.width, box.height}), {box.x, box.y}));
    }

    /// An outlined bar, filled from the left by `part`, from 0 to 1.
    void bar(Rect box, float part, Pixel colour) const;
};

/// `3:07`.
std::string clock_text(Ticks ticks);

} // namespace ember
