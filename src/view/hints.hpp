#pragma once

#include "screens/app.hpp"
#include "view/pen.hpp"

namespace ember {

/// The arena's name as it begins, and the news that it is clear.
void view_title_card(const Session& session, const Pen& pen);

/// The controls that are wanted now and have not been learnt, beside the player.
void view_hints(const App& app, const Pen& pen);

} // namespace ember
