#pragma once

#include "screens/app.hpp"
#include "view/pen.hpp"
#include "view/world_view.hpp"

namespace ember {

/// Hearts, charges, the spell in hand, the foes left and where they are, and the offer of a rewind.
void view_hud(const App& app, Projection project, const Pen& pen);

/// The level's title as it begins, and the controls until they have been tried.
void view_hints(const App& app, const Pen& pen);

} // namespace ember
