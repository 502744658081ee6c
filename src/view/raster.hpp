#pragma once

#include "view/draw_list.hpp"

#include <span>

namespace ember {

/// Draws onto an opaque canvas, in order.
void rasterise(Image& canvas, std::span<const Draw> draws);

/// Turns the canvas towards a cold grey, with the faint lines of a tape that is running backwards.
void drain_colour(Image& canvas, float amount, int ms);

} // namespace ember
