#pragma once

// Each reader gives a field that is missing its default, passes over one that it does not know, and throws
// for one that makes no sense.

#include "screens/profile.hpp"
#include "screens/settings.hpp"
#include "store/document.hpp"

namespace ember {

Json save_settings(const Settings& settings);
Settings load_settings(const Json& saved);

Json save_journal(const Journal& journal);
Journal load_journal(const Json& saved);

Json save_score(const Score& score);
Score load_score(const Json& saved);

Json save_scores(const std::vector<Score>& scores);
std::vector<Score> load_scores(const Json& saved);

/// Without its id, which is its file's name.
Json save_run_label(const SavedRun& run);
SavedRun load_run_label(const Json& saved);

Json save_trail(Document& document, const Footprints& trail);
Footprints load_trail(const Document& document, const Json& saved);

} // namespace ember
