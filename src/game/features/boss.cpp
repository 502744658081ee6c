#include "game/features/boss.hpp"

#include "game/features/attack.hpp"
#include "game/features/feature.hpp"

namespace ember {
namespace {

struct NextPhase {
    Name kind = Name::none;
    float below = 0.5F;

    using Needs = Types<Health, Heading>;
    static constexpr auto describe()
    {
        return component("phase", "Once hurt enough, and between attacks, turns into another kind.",
                         tuning<&NextPhase::kind>("kind", name_of_a("kind"),
                                                  "What it becomes, with the health that it had."),
                         tuning<&NextPhase::below>("below", amount("", 0, 1), "At this part of its health."));
    }
};

Next<Maybe<Spawn<Position, Heading, Health>>, Maybe<Despawn>, Maybe<Roused>>
change_phase(Entity self, const NextPhase& next, const Health& health, const Position& position,
             const Heading& heading, Without<Attacking>)
{
    const bool is_due = health.current > 0 &&
                        static_cast<float>(health.current) <= static_cast<float>(health.max) * next.below;
    return {only_if(is_due, Spawn<Position, Heading, Health>{next.kind, {position, heading, health}}),
            only_if(is_due, Despawn{self}), only_if(is_due, Roused{position.at})};
}

} // namespace

void add_boss(Registry& registry)
{
    registry.add(record_type<Boss>());
    registry.add(
        make_system<change_phase>("change_phase", "Swaps a foe that is hurt enough for its next kind."));
}

} // namespace ember
