#pragma once

#include "content/load_rules.hpp"
#include "content/scenario.hpp"
#include "screens/app.hpp"

namespace ember {

/// Makes the scenario's `[[edit]]`s as their ticks are reached, as events for the middleware inside it. One
/// that cannot be made throws BadInput with its line. The scenario must outlive it.
AppFold::Middleware scenario_edits(const Scenario& scenario);

/// The scenario played to its end.
Recording recording_of(const Scenario& scenario, const Library& library);

} // namespace ember
