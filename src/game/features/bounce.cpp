#include "game/features/feature.hpp"
#include "game/features/runes.hpp"

namespace ember {
namespace {

struct Bounce {
    int times = 3;
    float gain = 1.3F;
    int done = 0;

    using Needs = Types<Damage>;
    static constexpr auto describe()
    {
        return component("bounce", "Sends a shot on from the walls that it meets.",
                         tuning<&Bounce::times>("times", amount("", 0, 1000), "How often."),
                         tuning<&Bounce::gain>("gain", amount("", 0, 10), "Each time multiplies its damage."),
                         state<&Bounce::done>("done", amount("", 0, 1000), "How often so far."));
    }
};

Next<Bounce, Heading, Damage, Shot, Maybe<Spared>> bounce(Entity self, Inbox<Impact> impacts, Bounce bouncing,
                                                          const Heading& heading, const Damage& damage,
                                                          const Shot& shot)
{
    const Impact& impact = impacts[0];
    if (impact.victim != Entity::none || bouncing.done >= bouncing.times)
        return {bouncing, heading, damage, shot, {}};
    ++bouncing.done;
    return {bouncing,
            {rebound(heading.way, impact.normal)},
            {scaled(damage.amount, bouncing.gain)},
            {shot.owner, shot.side},
            Spared{self}};
}

} // namespace

void add_bounce(Registry& registry)
{
    registry.add(make_system<bounce>("bounce", "Turns bouncing shots away from the walls that they struck."));
}

} // namespace ember
