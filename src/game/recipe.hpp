#pragma once

#include "game/media/tile_map.hpp"
#include "game/plan.hpp"

namespace ember {

/// Where a user wrote something, for error messages.
struct Origin {
    std::string file; ///< Or the option's text.
    int line = 0;
};

/// What to play, as a user asks for it. `load_rules` turns it into rules.
struct Recipe {
    struct Setting {
        std::string path;
        Property value;
        Origin origin;
    };

    struct Extra {
        std::string kind;
        glm::vec2 at{};
        std::vector<Setting> settings; ///< By `component.field`.
        Origin origin;
    };

    std::string level = "meadow"; ///< A name, or the path of a map.
    Origin origin;
    int horde = 0; ///< Above 0, a generated arena in place of the level.
    std::vector<Setting> settings;
    std::vector<Extra> spawns;

    Goal goal = Goal::level; ///< Any other takes the place of the level.
    std::string difficulty = "normal";
    int region = 1; ///< Where the campaign begins.
    int players = 1;
};

} // namespace ember
