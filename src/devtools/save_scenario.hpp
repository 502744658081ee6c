#pragma once

#include "content/load_rules.hpp"
#include "game/recording.hpp"

namespace ember {

/// Writes a new scenario file that plays the recording up to `now`, edits included, and expects the outcome,
/// the kills, the counts and the state of `subject`, if there is one, to be as they are. It is run before it
/// is written. Throws BadInput if the file exists, or if a scenario cannot hold this run.
void save_as_scenario(const Path& file, const Recording& recording, const Session& now, Entity subject,
                      const Library& library, Recipe launched);

} // namespace ember
