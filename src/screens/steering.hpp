#pragma once

#include "screens/app.hpp"

namespace ember {

/// The players' controls for the next tick, from their devices and assists. Uses up the taps.
AllControls steer(App& app);

/// Shakes the controllers for what the tick just played did.
void rumble(const App& app, const Standing& before, Effects& effects);

} // namespace ember
