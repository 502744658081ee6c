#include "game/features/feature.hpp"
#include "game/features/shots.hpp"

namespace ember {
namespace {

struct Anchor {
    Ticks after = 30;

    using Needs = Types<Shot>;
    static constexpr auto describe()
    {
        return component("anchor", "Slows a shot to a halt, where it waits for a victim.",
                         tuning<&Anchor::after>("after", seconds(0.01, 60), "When it has stopped."));
    }
};

Velocity anchor(const Anchor& anchored, const Lifetime& lifetime, const Velocity& velocity)
{
    return {velocity.per_second *
            greater(1 - static_cast<float>(lifetime.age) / static_cast<float>(anchored.after), 0.0F)};
}

} // namespace

void add_anchor(Registry& registry)
{
    registry.add(make_system<anchor>("anchor", "Slows anchored shots."));
}

} // namespace ember
