#pragma once

#include "game/media/tile_map.hpp"
#include "view/stamp.hpp"

#include <deque>

namespace ember {

enum class Ink : std::uint8_t {
    plain,
    tinted, ///< Multiplied by the colour, alpha too.
    solid,  ///< Its opaque pixels in the colour.
    ghost,  ///< Its opaque pixels' brightness in the colour.
    faint,  ///< Its opaque pixels at the colour's alpha.
    light,  ///< Its brightness in the colour, added.
    fill,   ///< No stamp: a rectangle of the colour.
};

/// One thing to draw, at a point of the canvas.
struct Draw {
    const Stamp* stamp = nullptr;
    std::int16_t x = 0;
    std::int16_t y = 0;
    std::int16_t width = 0; ///< Of a fill. For a stamp, how many times to enlarge it, if more than once.
    std::int16_t height = 0;
    Pixel colour = 0;
    Ink ink = Ink::plain;
};

inline Draw stamped(const Stamp& stamp, glm::ivec2 at, Ink ink = Ink::plain, Pixel colour = 0)
{
    return {&stamp, static_cast<std::int16_t>(at.x), static_cast<std::int16_t>(at.y), 0, 0, colour, ink};
}

inline Draw filled(Rect box, Pixel colour)
{
    const auto narrow = [](int value) { return static_cast<std::int16_t>(value); };
    return {nullptr, narrow(box.x), narrow(box.y), narrow(box.width), narrow(box.height), colour, Ink::fill};
}

using Draws = std::vector<Draw>;

/// One frame, from the back to the front. Its stamps belong to an Atlas.
struct DrawList {
    std::shared_ptr<const TileMap> map;
    glm::ivec2 origin{}; ///< The map pixel at the canvas's top left.
    int zoom = 0;
    int ms = 0;

    Draws ground;
    Draws standing; ///< Sorted by `y`, and mixed with the map's props.
    Draws above;
    float drain = 0; ///< How much colour all of the above loses.
    Draws vivid;     ///< What a rewind does not touch.
    Draws interface;
    std::deque<Stamp> insets; ///< Pictures made for this frame alone.
};

} // namespace ember
