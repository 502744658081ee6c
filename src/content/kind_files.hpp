#pragma once

#include "content/assets.hpp"
#include "content/problem.hpp"
#include "game/recipe.hpp"
#include "game/rules.hpp"

namespace ember {

/// A sprite that a kind's file asks a tag of. Only the sheet can tell whether it has it.
struct TagUse {
    Name kind = Name::none;
    Origin where;
};

/// Reads each kind's file into `rules`, whose catalog must be filled, and notes every problem. They may
/// extend the kinds that it already has.
std::vector<TagUse> load_kinds(Rules& rules, const std::map<std::string, Path>& files, Problems& problems);

/// Reads a scene's file. One with problems gives a scene with no systems.
Scene load_scene(const Registry& registry, const Path& file, Problems& problems);

} // namespace ember
