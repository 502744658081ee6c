#pragma once

#include "engine/registry.hpp"

namespace ember {

/// An ordered list of systems.
struct Scene {
    /// Neighbouring systems of which none needs another's results for any entity but its own. A block can go
    /// through them all while it is in the cache, and blocks can go in parallel.
    struct Stage {
        std::size_t begin = 0;
        std::size_t end = 0;
    };

    /// What a tick needs to know to pass over a system, kept side by side because most are passed over.
    struct Brief {
        std::uint16_t index = 0;
        bool runs_once = false;
        Name inbox = Name::none;
    };

    std::vector<const System*> systems;
    std::vector<Brief> briefs; ///< As `systems`.
    std::vector<Stage> stages;
    std::size_t resources = 0; ///< How many its systems make.
    std::vector<Name> cached;  ///< Resources that some system wants again in the next tick.

    std::vector<std::string> names() const;
};

struct SceneProblem {
    std::size_t position = 0;
    std::string message;
};

/// Why these systems cannot run in this order; empty if they can.
std::vector<SceneProblem> check_scene(const Registry& registry, std::span<const std::string> names);

/// For names that `check_scene` accepts.
Scene make_scene(const Registry& registry, std::span<const std::string> names);

} // namespace ember
