#pragma once

#include "game/recording.hpp"

namespace ember {

struct Verdict {
    Session session;     ///< At the end, or at the first tick that went wrong.
    std::string problem; ///< Empty if every hash and keyframe came out as recorded.
};

/// Plays a recording made under these rules from its start.
Verdict verify(const Recording& recording, const Machine& machine = {});

/// Where two recordings made under these rules part: the tick, and the system, entity and field. Empty if
/// they are the same.
std::string first_difference(const Recording& first, const Recording& second);

} // namespace ember
