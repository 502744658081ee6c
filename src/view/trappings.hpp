#pragma once

// What is drawn with an entity, apart from its own sprite.

#include "game/features/health.hpp"
#include "game/features/shield.hpp"
#include "view/world_view.hpp"

namespace ember {

Draw shield_held_at(Vec2 place, const Shield& shield, Projection project, Atlas& atlas);

Draw flames_at(Vec2 place, Ticks age, Projection project, Atlas& atlas);

/// Only for the sturdy, once they are hurt.
void view_health_bar(Vec2 place, const Health& health, Projection project, Draws& draws);

/// Four copies of a draw, to go behind it.
void view_outline(const Draw& draw, Pixel colour, Draws& draws);

} // namespace ember
