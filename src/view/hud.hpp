#pragma once

#include "screens/app.hpp"
#include "view/pen.hpp"
#include "view/world_view.hpp"

namespace ember {

/// Hearts, charges, wands, the foes left, the boss's health, and the offer of a rewind.
void view_hud(const App& app, Projection project, const Pen& pen);

/// What the HUD marks in the world: the way to the last foes, who is who, a revival, and the Daily's ghost.
void view_markers(const App& app, Projection project, const Pen& pen);

} // namespace ember
