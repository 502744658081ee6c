#pragma once

#include "engine/describe.hpp"

#include <string>
#include <vector>

namespace ember {

enum class Goal : std::int32_t {
    level, ///< One level, won when it is clear.
    campaign,
    endless,
};

constexpr int runes_offered = 3;

struct Region {
    std::string title;
    int first = 0; ///< Its first level's place in the run.
};

/// The plain numbers of a plan.
struct Terms {
    Goal goal = Goal::level;
    int first_level = 0;
    int first_picks = 0;
    int players = 1;
    int heal = 0;
    float score_factor = 1;

    static constexpr auto describe()
    {
        return single("terms", "", detail_of<&Terms::goal>("goal", one_of("level campaign endless")),
                      detail_of<&Terms::first_level>("first_level", amount("", 0, 1000)),
                      detail_of<&Terms::first_picks>("first_picks", amount("", 0, 8)),
                      detail_of<&Terms::players>("players", amount("", 1, 2)),
                      detail_of<&Terms::heal>("heal", amount("", 0, 1000)),
                      detail_of<&Terms::score_factor>("score_factor", amount("", 0, 100)));
    }
};

/// How a run is strung together from its levels.
struct Plan : Terms {
    std::string difficulty = "normal";
    std::vector<Name> runes;     ///< The kinds that may be offered.
    std::vector<Region> regions; ///< Empty outside the campaign.
};

} // namespace ember
