#pragma once

#include "game/rules.hpp"

namespace ember {

struct Found {
    Entity entity = Entity::none;
    std::vector<Name> kinds;  ///< The best match first; then those that have entities; then by name.
    std::string field_filter; ///< Part of the `component.field` of those that were asked for.
};

/// `text` is `#ID`, or part of the name of a kind or of one of its components; then, after a dot or a space,
/// part of a field's.
Found search_for(const Rules& rules, const World& world, std::string_view text);

/// Up to `most`, by id.
std::vector<std::pair<Entity, Vec2>> nearest_of_kind(const World& world, Name kind, Vec2 to,
                                                     std::size_t most);

} // namespace ember
