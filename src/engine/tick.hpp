#pragma once

#include "engine/definitions.hpp"
#include "engine/exchange.hpp"

#include <functional>

namespace ember {

class Workers;

/// How a tick is run and watched. None of it changes the result.
struct TickOptions {
    Workers* workers = nullptr;

    /// Is given each system's part of the tick to call, one at a time, for timing. The system is null for the
    /// requests at the end.
    std::function<void(const System*, const std::function<void()>&)> around_system;

    /// Sees the world as each system leaves it, with the events and the requests so far.
    std::function<void(const System&, const World&, const Requests&)> after_system;
};

/// Runs the world's scene once, then its requests.
World run_tick(const World& world, std::span<const Given> resources, const TickOptions& options = {});

} // namespace ember
