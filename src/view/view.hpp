#pragma once

#include "screens/app.hpp"
#include "view/atlas.hpp"
#include "view/draw_list.hpp"

namespace ember {

/// Replaces `list` with the app's picture, `since_tick` of a tick after its last.
void view(const App& app, float since_tick, Atlas& atlas, DrawList& list);

} // namespace ember
