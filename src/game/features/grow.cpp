#include "game/features/grow.hpp"

#include "game/features/feature.hpp"
#include "game/features/health.hpp"

namespace ember {
namespace {

Grow grow(const Grow& growing)
{
    return {growing.into, growing.after, lesser(growing.age + 1, growing.after)};
}

Next<Maybe<Spawn<Position>>, Maybe<Despawn>, Maybe<Grew>>
grow_up(Entity self, const Grow& growing, const Position& position, const Health* health)
{
    const bool is_grown = growing.age >= growing.after && (health == nullptr || health->current > 0);
    return {only_if(is_grown, Spawn<Position>{growing.into, {position}}), only_if(is_grown, Despawn{self}),
            only_if(is_grown, Grew{position.at})};
}

} // namespace

void add_grow(Registry& registry)
{
    registry.add(make_system<grow>("grow", "Counts up the age of whatever grows."));
    registry.add(make_system<grow_up>("grow_up", "Swaps the fully grown for what they grow into."));
}

} // namespace ember
