#pragma once

#include "game/features/runes.hpp"

namespace ember {

/// The kinds that have `rune`, by name.
std::vector<Name> all_runes(const Definitions& definitions);

/// The kinds that have `discovery`, by name.
std::vector<Name> all_discoveries(const Definitions& definitions);

/// The discoveries whose runes are all in this wand, by name.
std::vector<Name> discoveries_in(const Definitions& definitions, const Mixins& wand);

/// From the kind's `label`; failing that, the kind's own name.
std::string_view title_of(const Definitions& definitions, Name kind);
std::string_view help_of(const Definitions& definitions, Name kind);

} // namespace ember
