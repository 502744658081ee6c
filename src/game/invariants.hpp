#pragma once

#include "game/session.hpp"

namespace ember {

struct Breach {
    std::string path; ///< Such as `#12.position.x`.
    std::string message;
};

/// The first of these that fails: every field is a number within its stated range, no walker is inside a
/// wall, health is within its maximum, and no id is ahead of the counter.
std::optional<Breach> broken_invariant(const Session& session);

} // namespace ember
