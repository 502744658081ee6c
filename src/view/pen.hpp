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
    Pixel outline = colour::ink;
};

constexpr int line_height = 12;

/// Adds text, icons and boxes to one layer of a draw list.
struct Pen {
    Atlas& atlas;
    Draws& draws;
    std::deque<Stamp>* insets = nullptr; ///< Keeps the pictures made for this frame, if there may be any.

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

    /// A frame of the `runes` sheet, by its centre.
    void rune(Name tag, glm::ivec2 at, int scale = 1) const;
    void picture(const Image& image, glm::ivec2 at) const;

    /// A filled box with its corners cut, inside a line.
    void plate(Rect box, Pixel colour, Pixel edge = 0) const;

    void fill(Rect box, Pixel colour) const { draws.push_back(filled(box, colour)); }
    void panel(Rect box) const
    {
        draws.push_back(stamped(atlas.panel({box.width, box.height}), {box.x, box.y}));
    }

    /// An outlined bar, filled from the left by `part`, from 0 to 1.
    void bar(Rect box, float part, Pixel colour) const;
};

constexpr int middle_x = canvas_size.x / 2;
constexpr Rect whole_canvas{0, 0, canvas_size.x, canvas_size.y};

constexpr glm::ivec2 middle_of(Rect box)
{
    return {box.x + box.width / 2, box.y + box.height / 2};
}

/// `12,345`.
std::string grouped(std::int64_t count);

/// `3:07`.
std::string clock_text(Ticks ticks);

} // namespace ember
