#include "game/features/counts_as.hpp"

#include "engine/registry.hpp"

namespace ember {

Name counted_kind(const Kinds& kinds, Name kind)
{
    const Name other = kinds.get<CountsAs>(kind).kind;
    return other != Name::none ? other : kind;
}

int count_as(const World& world, Name kind)
{
    int count = 0;
    for (const auto& table : world.tables) {
        const Name own = table->archetype->kind;
        if (own == kind || counted_kind(world.definitions->kinds, own) == kind) count += table->live();
    }
    return count;
}

void add_counts_as(Registry& registry)
{
    registry.add(record_type<CountsAs>());
}

} // namespace ember
