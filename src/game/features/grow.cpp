#include "game/features/feature.hpp"
#include "game/features/health.hpp"

namespace ember {
namespace {

struct Grow {
    Name into = Name::none;
    Ticks after = 600;
    Ticks age = 0;

    using Needs = Types<Position>;
    static constexpr auto describe()
    {
        return component("grow", "Turns into a fresh one of another kind after a while.",
                         tuning<&Grow::into>("into", name_of_a("kind"), "What it becomes."),
                         tuning<&Grow::after>("after", seconds(0, 3600), "When."),
                         state<&Grow::age>("age", seconds(0, 3600), "How long it has been growing."));
    }
};

Grow grow(const Grow& growing)
{
    return {growing.into, growing.after, lesser(growing.age + 1, growing.after)};
}

Next<Maybe<Spawn<Position>>, Maybe<Despawn>> grow_up(Entity self, const Grow& growing,
                                                     const Position& position, const Health* health)
{
    const bool is_grown = growing.age >= growing.after && (health == nullptr || health->current > 0);
    return {only_if(is_grown, Spawn<Position>{growing.into, {position}}), only_if(is_grown, Despawn{self})};
}

} // namespace

void add_grow(Registry& registry)
{
    registry.add(make_system<grow>("grow", "Counts up the age of whatever grows."));
    registry.add(make_system<grow_up>("grow_up", "Swaps the fully grown for what they grow into."));
}

} // namespace ember
