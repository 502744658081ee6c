#pragma once

#include "engine/difference.hpp"
#include "game/step.hpp"

namespace ember {

/// The world after one part of a tick.
struct TickPart {
    std::string_view system; ///< `(input)` comes first, and `(requests)` last.
    World world;
    Requests requests; ///< Those made so far, which the world does not show yet.

    /// The world as it would be if the tick ended here.
    World settled() const;
};

std::vector<TickPart> tick_in_parts(const World& world, const Input& input);

/// Where two runs of one tick part.
struct Divergence {
    std::string system;
    Difference difference;

    std::string text(const Definitions& definitions) const;
};

/// Runs both ticks a system at a time, and compares the worlds after each.
std::optional<Divergence> find_divergence(const World& first, const Input& first_input, const World& second,
                                          const Input& second_input);

} // namespace ember
