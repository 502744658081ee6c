#pragma once

// The files that shape a run: `modes/campaign.toml`, `modes/endless.toml` and `difficulties/NAME.toml`.

#include "content/assets.hpp"
#include "content/problem.hpp"
#include "game/recipe.hpp"
#include "game/rules.hpp"

namespace ember {

struct Difficulty {
    std::string name;
    std::string title;
    std::string about;
    double crowd = 1;  ///< Times the foes in each wave.
    double health = 1; ///< Times each foe's health.
    double score = 1;
    int heal = 0; ///< Hearts regained with each offer of runes.
    std::vector<Recipe::Setting> settings;
};

/// The levels of a run, and what it offers between them.
struct Course {
    struct Stop {
        std::string level;
        Origin origin;
    };

    std::vector<Stop> stops;
    std::vector<Region> regions;
    std::vector<Name> runes;
    std::vector<Recipe::Setting> settings;
};

Difficulty load_difficulty(const Assets& assets, const std::string& name, const Origin& asked,
                           Problems& problems);
Course load_course(const Assets& assets, const Recipe& recipe, const Rules& rules, Problems& problems);
Plan plan_for(const Recipe& recipe, const Course& course, const Difficulty& difficulty, Problems& problems);

void scale_health_of_foes(Rules& rules, double factor);

// For menus, which leave a file's problems to be reported when it is played.

/// From the lowest score factor up.
std::vector<Difficulty> list_difficulties(const Assets& assets);
std::vector<Region> list_regions(const Assets& assets);

} // namespace ember
