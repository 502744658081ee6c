#include "game/features/lifetime.hpp"

#include "game/features/feature.hpp"

namespace ember {
namespace {

Lifetime grow_older(const Lifetime& lifetime)
{
    return {lifetime.duration, lifetime.age + 1};
}

Maybe<Spent> expire(Entity self, KindOf kind, const Lifetime& lifetime, const Position& position)
{
    return only_if(lifetime.age >= lifetime.duration, Spent{self, kind.name, position.at});
}

Many<Despawn> vanish(All<Spent> spent)
{
    Many<Despawn> gone;
    gone.reserve(spent.size());
    for (const Spent& one : spent) gone.push_back({one.to});
    return gone;
}

} // namespace

void add_lifetime(Registry& registry)
{
    registry.add(make_system<grow_older>("age", "Counts lifetimes up."));
    registry.add(make_system<expire>("expire", "Spends whatever has lasted its time."));
    registry.add(make_system<vanish>("vanish", "Removes whatever is spent."));
}

} // namespace ember
