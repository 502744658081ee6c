#pragma once

#include "game/script.hpp"

#include <optional>

namespace ember {

struct Skill {
    std::string_view name;
    Ticks reaction = 0;  ///< How long it keeps to a plan before it looks again.
    float aim_error = 0; ///< In degrees, either way.
    bool rewinds = false;
};

inline constexpr std::array<Skill, 4> skills{
    Skill{"bot", 12, 6, true},
    Skill{"no-rewind", 12, 6, false},
    Skill{"clumsy", 20, 14, true},
    Skill{"expert", 5, 1, true},
};

std::optional<Skill> find_skill(std::string_view name);

/// Plays the first seat through the same controls as a person, seeing only the present world.
Pilot bot_pilot(Skill skill);

} // namespace ember
