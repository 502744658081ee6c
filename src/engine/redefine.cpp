#include "engine/redefine.hpp"

#include "engine/draft.hpp"

#include <algorithm>

namespace ember {

void retune(const Registry& registry, Row& row, const Row& before, const Row& after)
{
    for (const Archetype::Column& column : before.archetype->columns) {
        if (!after.has(*column.type)) remove_component(registry, row, *column.type);
    }
    const Row own = row;
    for (const Archetype::Column& column : after.archetype->columns) {
        const Word* fresh = after.words.data() + column.offset;
        if (!own.has(*column.type)) {
            if (!before.has(*column.type)) set_component(registry, row, *column.type, fresh);
            continue;
        }
        const Word* old = before.has(*column.type) ? before.find(column.id) : column.type->defaults.data();
        const std::vector<FieldRef>& overridden = own.archetype->overridden;
        for (int field = 0; field < column.words; ++field) {
            const FieldRef ref{column.type, field};
            Word& value = row.find(column.id)[field];
            const bool follows_kind =
                value == old[field] && std::ranges::find(overridden, ref) == overridden.end();
            if (ref->role == Role::tuning && follows_kind) value = fresh[field];
        }
    }
    settle(row);
}

World redefine(World world, std::shared_ptr<const Definitions> definitions)
{
    const std::shared_ptr<const Definitions> old = std::exchange(world.definitions, std::move(definitions));
    world.caches.clear();
    Draft draft(std::move(world));
    const Definitions& fresh = *draft.world.definitions;
    std::vector<Row> retuned;
    draft.drop_tables([&](const Table& table) {
        const Row* before = old->kinds.find(table.archetype->kind);
        const Row* after = fresh.kinds.find(table.archetype->kind);
        if (before == nullptr || after == nullptr) return false;
        if (*before->archetype == *after->archetype && before->words == after->words) return false;
        for (const Block& block : table.blocks) {
            for (int at = 0; at < block.rows; ++at) {
                if (block.id(at) == Entity::none) continue;
                retune(*fresh.registry, retuned.emplace_back(read_row(table, block, at)), *before, *after);
            }
        }
        return true;
    });
    for (const Row& row : retuned) draft.insert(row);
    return std::move(draft).finish();
}

} // namespace ember
