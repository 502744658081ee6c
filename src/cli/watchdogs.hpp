#pragma once

// Middleware that checks a run as it goes. Each leaves its first finding in `problem`.

#include "screens/headless.hpp"

namespace ember {

/// Runs every tick again from a copy of the world that was saved, loaded and shuffled.
AppFold::Middleware paranoid(std::string& problem);

AppFold::Middleware checking_invariants(std::string& problem);

/// Notes the controls of every tick.
AppFold::Middleware noting_controls(Script& script);

struct Shrunk {
    Script script;
    Ticks ticks = 0;
};

/// A script that still breaks an invariant, with as many rows and controls as possible taken out.
Shrunk shrink(const Session& start, Script script, Ticks ticks);

} // namespace ember
