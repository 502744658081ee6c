#pragma once

// Showing a recording's ticks in an app.

#include "screens/app.hpp"

namespace ember {

/// The app's session must be the recording's, before its last tick.
void show_next_tick(App& app, const Recording& recording, const Machine& machine, Effects& sounds);

/// Plays the moments before the tick unheard, so that its sparks, numbers and drained colours are there.
void show_tick(App& app, const Recording& recording, Ticks tick, const Machine& machine);

} // namespace ember
