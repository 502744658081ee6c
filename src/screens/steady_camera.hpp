#pragma once

#include "engine/basics.hpp"

#include <span>
#include <vector>

namespace ember {

/// Where a camera that knows the players' whole path should look at each tick, to move as seldom as it can.
/// It stands still while they stay well inside the picture, and pans briefly when they are about to leave it.
/// `view` is the size of the picture in map pixels.
std::vector<Vec2> steady_centres(std::span<const Vec2> path, Vec2 view);

} // namespace ember
