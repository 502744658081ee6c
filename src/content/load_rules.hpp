#pragma once

#include "content/kind_files.hpp"
#include "content/level_file.hpp"

namespace ember {

/// The assets, and the code that they may refer to.
struct Library {
    Assets assets;
    std::shared_ptr<const Registry> registry = std::make_shared<const Registry>(game_registry());
};

struct LoadedDefinitions {
    Rules rules; ///< With no levels.
    std::vector<TagUse> tags;
};

/// The kinds and the main scene. `kinds` are the files to read them from.
LoadedDefinitions load_definitions(const Library& library, const std::map<std::string, Path>& kinds,
                                   Problems& problems);

/// Sets `KIND.component.field`, or throws BadInput.
void apply_setting(Rules& rules, std::string_view path, const Property& value);

/// Adds the recipe's settings and levels to loaded definitions.
void follow_recipe(const Assets& assets, const Recipe& recipe, Rules& rules, Findings& findings);

/// Loads a run that uses this file of waves, a mode or a difficulty.
void check_run_file(const Assets& assets, const Rules& definitions, const Path& file, Findings& findings);

/// Throws BadInput for the first error, and logs the flaws.
std::shared_ptr<const Rules> load_rules(const Library& library, const Recipe& recipe);

/// Throws BadInput for the first problem in the order of the files, if there is one.
void refuse_any(Problems problems);

/// By file and line, each once.
void sort_problems(Problems& problems);

} // namespace ember
