#pragma once

#include "game/divergence.hpp"
#include "game/session.hpp"

namespace ember {

/// What one system did.
struct TickStep {
    std::string_view system;
    World world; ///< As it left it.
    std::vector<Difference> changes;
    std::vector<std::string> events;   ///< That it sent.
    std::vector<std::string> requests; ///< That it made.

    std::size_t deeds() const { return changes.size() + events.size() + requests.size(); }
};

/// No list of a step is longer.
constexpr std::size_t most_deeds_told = 400;

/// A world with more entities is stepped through for one of them.
constexpr int most_entities_stepped = 5000;

/// The tick that made the session's world, a system at a time; none if it is the first. With `only`, just
/// what concerns that entity.
std::vector<TickStep> steps_of_last_tick(const Session& session, Entity only);

} // namespace ember
