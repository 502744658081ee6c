#pragma once

#include "game/media/image.hpp"

#include <glm/vec2.hpp>

namespace ember {

/// A picture cut down to its visible pixels, ready to draw.
struct Stamp {
    glm::ivec2 offset{}; ///< Of its top left, from the point that it is drawn at.
    int width = 0;       ///< Without the padding.
    Image image;         ///< Padded on the right with clear pixels to a multiple of `stamp_lanes`.
};

constexpr int stamp_lanes = 8;

/// `anchor` is the point of `source`, from its top left, that goes where the stamp is drawn. Each step of
/// `zoom` halves the size.
Stamp make_stamp(const Image& image, Rect source, glm::ivec2 anchor, bool mirrored, int zoom);

/// Half the size, each pixel the average of four.
Image halved(const Image& image);

} // namespace ember
