#pragma once

#include "game/recipe.hpp"
#include "game/session.hpp"

namespace ember {

/// `#ID.component.field`, taken apart.
struct EntityPath {
    Entity entity = Entity::none;
    std::string_view rest; ///< `component.field`.
};

/// Null for a path that does not begin with `#`. Throws BadInput for a malformed id.
std::optional<EntityPath> entity_path(std::string_view path);

/// The value at a path, or null where it names an entity or a component that is not there now. Throws
/// BadInput for a path that could never name anything.
std::optional<Property> value_at(const Session& session, std::string_view path);

std::string hash_text(std::uint64_t hash);

} // namespace ember
