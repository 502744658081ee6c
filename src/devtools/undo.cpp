#include "devtools/undo.hpp"

#include "devtools/overloaded.hpp"

#include <algorithm>

namespace ember {
namespace {

/// The entity's present values in the old row's shape, which also takes back components that came as needed.
Row in_old_shape(const Row& now, const Row& old)
{
    Row row = old;
    for (const Archetype::Column& column : old.archetype->columns) {
        if (now.has(*column.type)) std::copy_n(now.find(column.id), column.words, row.find(column.id));
    }
    return row;
}

Row with_old_field(Row now, const Row& old, FieldRef field)
{
    // The field follows its kind again, if it did before.
    auto archetype = std::make_shared<Archetype>(*now.archetype);
    archetype->overridden = old.archetype->overridden;
    std::erase_if(archetype->overridden, [&](FieldRef own) { return !now.has(*own.component); });
    now.archetype = std::move(archetype);
    // A component's `settled()` may have changed the field's neighbours with it.
    const bool is_whole = field.component->settle != nullptr;
    const int first = is_whole ? 0 : field.field;
    std::copy_n(old.find(field.component->id) + first, is_whole ? field.component->words() : 1,
                now.find(field.component->id) + first);
    return now;
}

} // namespace

EntityMemento memento_before(const World& world, const Edit& edit)
{
    EntityMemento memento =
        std::visit(Overloaded{[](const SetField& one) {
                                  return EntityMemento{one.entity, {}, one.field.component, one.field.field};
                              },
                              [](const AddComponent& one) {
                                  return EntityMemento{one.entity, {}, one.component};
                              },
                              [](const RemoveComponent& one) {
                                  return EntityMemento{one.entity, {}, one.component};
                              },
                              [&](const SpawnEntity&) {
                                  return EntityMemento{Entity{world.next_id}, {}};
                              },
                              [](const DeleteEntity& one) {
                                  return EntityMemento{one.entity, {}};
                              },
                              [](const RestoreEntity& one) {
                                  return EntityMemento{one.row.id, {}};
                              }},
                   edit);
    memento.row = find_row(world, memento.entity);
    return memento;
}

std::optional<Edit> edit_to_restore(const World& world, const EntityMemento& memento)
{
    if (!memento.row) return DeleteEntity{memento.entity};
    if (memento.component == nullptr) return RestoreEntity{*memento.row};
    const std::optional<Row> now = find_row(world, memento.entity);
    if (!now) return std::nullopt;
    if (memento.field < 0 || !now->has(*memento.component) || !memento.row->has(*memento.component))
        return RestoreEntity{in_old_shape(*now, *memento.row)};
    return RestoreEntity{with_old_field(*now, *memento.row, {memento.component, memento.field})};
}

} // namespace ember
