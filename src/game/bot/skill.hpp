#pragma once

#include "engine/basics.hpp"

#include <array>
#include <optional>

namespace ember {

struct Skill {
    std::string_view name;
    Ticks reaction = 0;  ///< How long it keeps to a plan, and how long a new danger goes unnoticed.
    float aim_error = 0; ///< In degrees, either way.
    bool rewinds = false;
    float lapses = 0; ///< The part of its time in which it minds its aim, and sees no danger coming.
};

inline constexpr std::array<Skill, 4> skills{
    Skill{"bot", 14, 6, true, 0.3F},
    Skill{"no-rewind", 14, 6, false, 0.3F},
    Skill{"clumsy", 22, 14, true, 0.4F},
    Skill{"expert", 6, 1, true, 0},
};

/// `normal` is another name for `bot`.
std::optional<Skill> find_skill(std::string_view name);

} // namespace ember
