#pragma once

#include "game/controls.hpp"

#include <functional>
#include <map>

namespace ember {

struct Session;

/// Whoever plays when no person does. It is asked once before each tick.
using Pilot = std::function<AllControls(const Session&)>;

/// Controls by the session tick at which they begin.
using Script = std::map<Ticks, AllControls>;

Pilot scripted_pilot(Script script);

/// Mashes the controls, holding each choice for a few ticks.
Pilot random_pilot(std::uint32_t seed);

} // namespace ember
