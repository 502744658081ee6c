#pragma once

#include "game/session.hpp"

namespace ember {

constexpr Vec2 preview_size{176, 96};
constexpr Ticks preview_length = 4 * ticks_per_second;

/// A small walled room in which a mage tries these runes on a few bunnies that stand still. Its level has no
/// map to draw.
Session preview_session(const std::shared_ptr<const Rules>& rules, const Mixins& runes, int health = 30);

/// What the mage does next.
AllControls preview_controls(Ticks tick);

} // namespace ember
