#pragma once

#include "game/media/image.hpp"
#include "view/pixel.hpp"

#include <glm/vec2.hpp>

#include <cstdint>

namespace ember {

enum class TintRule : std::uint8_t {
    multiply,
    tiled, ///< As Tiled tints a layer: a translucent pixel also drifts towards the tint.
};

struct BlitStyle {
    bool flip_x = false;
    bool flip_y = false;
    bool transpose = false; ///< Swaps x and y, before the flips.
    Pixel tint = opaque_white;
    std::uint8_t opacity = 255;
    bool opaque = false; ///< A promise that no source pixel is translucent, so that rows can be copied.
    TintRule tint_rule = TintRule::multiply;
};

/// Lays the `source` part of `image` over `target`, scaled to fit by nearest pixel and clipped to the canvas.
/// `source` must lie inside the image.
void blit(Image& canvas, Rect target, const Image& image, Rect source, const BlitStyle& style = {});

/// The same for a target of `size` round `centre`, whose x axis points along the unit vector `heading`.
void blit_turned(Image& canvas, glm::dvec2 centre, glm::dvec2 size, glm::dvec2 heading, const Image& image,
                 Rect source, const BlitStyle& style = {});

} // namespace ember
