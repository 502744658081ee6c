#include "game/features/feature.hpp"
#include "game/features/shots.hpp"

namespace ember {
namespace {

struct Pierce {
    int times = 3;
    int done = 0;

    using Needs = Types<Shot>;
    static constexpr auto describe()
    {
        return component("pierce", "Lets a shot fly on through its victims.",
                         tuning<&Pierce::times>("times", amount("", 0, 1e6), "Through how many."),
                         state<&Pierce::done>("done", amount("", 0, 1e6), "How many so far."));
    }
};

Next<Pierce, Maybe<Spared>> pierce(Entity self, Inbox<Impact> impacts, const Pierce& piercing)
{
    if (impacts[0].victim == Entity::none || piercing.done >= piercing.times) return {piercing, {}};
    return {{piercing.times, piercing.done + 1}, Spared{self}};
}

} // namespace

void add_pierce(Registry& registry)
{
    registry.add(make_system<pierce>("pierce", "Spares piercing shots that struck a victim."));
}

} // namespace ember
