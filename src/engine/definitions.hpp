#pragma once

#include "engine/scene.hpp"

#include <map>

namespace ember {

/// Each kind's prototype.
struct Kinds {
    static constexpr std::string_view resource_name = "kinds";

    std::map<Name, Row> prototypes;

    const Row* find(Name kind) const
    {
        const auto found = prototypes.find(kind);
        return found == prototypes.end() ? nullptr : &found->second;
    }

    /// The kind's component, or the defaults where it has none.
    template <ComponentType Component>
    Component get(Name kind) const
    {
        const Row* prototype = find(kind);
        return prototype != nullptr ? prototype->get<Component>().value_or(Component{}) : Component{};
    }
};

/// What designers decide and ticks obey. A program may derive from it to add more.
struct Definitions {
    std::shared_ptr<const Registry> registry;
    Kinds kinds;
    Scene scene;
    std::map<Name, std::string> names; ///< The text of every kind's and asset's name.

    std::string_view text_of(Name name) const
    {
        const auto found = names.find(name);
        return found == names.end() ? std::string_view{} : found->second;
    }
};

} // namespace ember
