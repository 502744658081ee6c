#pragma once

#include "engine/world.hpp"

namespace ember {

/// One way in which two worlds differ.
struct Difference {
    Entity entity = Entity::none; ///< `none` for something of the world's own.
    Name kind = Name::none;
    std::string field; ///< `health.current`; `health` or `exists` where one side lacks it.
    std::string first;
    std::string second;
};

/// A field's value as a user would type it.
std::string value_text(const Definitions& definitions, const Field& field, Word word);

/// `hit{to=4, amount=10}`.
std::string record_text(const Definitions& definitions, const RecordType& type, const void* record);

/// Up to `most` differences: entities by id, then singles, then events, then counters.
std::vector<Difference> differences(const World& first, const World& second, std::size_t most);

} // namespace ember
