#pragma once

#include "content/assets.hpp"
#include "content/problem.hpp"
#include "game/rules.hpp"

namespace ember {

/// A map's waves are in `NAME.waves.toml` beside it or, for a map in `levels/`, in `waves/NAME.toml`.
std::optional<Path> find_waves(const Assets& assets, const Path& map);

/// The file in `waves/` that a map's `waves` property names. Throws BadInput if there is none.
Path named_waves(const Assets& assets, const std::string& name);

/// The map that a `NAME.waves.toml` belongs to. Throws BadInput if there is none.
Path map_beside(const Path& waves);

/// `level` has its placements, against which gates and bosses are checked.
Schedule load_waves(const Path& path, const Rules& rules, const Level& level, Problems& problems);

/// Multiplies the number of foes in every wave, leaving at least one of each kind.
void scale_waves(Schedule& schedule, double factor);

} // namespace ember
