#pragma once

#include "devtools/tweaks.hpp"
#include "game/input.hpp"

namespace ember {

/// One part of an entity as it once was. Putting it back leaves the rest of the entity as it has since
/// become.
struct EntityMemento {
    Entity entity = Entity::none;
    std::optional<Row> row;                ///< Null if the entity did not exist.
    const RecordType* component = nullptr; ///< Null for the whole entity.
    int field = -1;                        ///< -1 for the whole component.
};

/// What an undo or a redo puts back.
using Memento = std::variant<EntityMemento, Tweaks>;

/// What this edit is about to change.
EntityMemento memento_before(const World& world, const Edit& edit);

/// Null where the part belongs to an entity that has gone.
std::optional<Edit> edit_to_restore(const World& world, const EntityMemento& memento);

} // namespace ember
