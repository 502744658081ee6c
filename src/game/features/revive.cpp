#include "game/features/revive.hpp"

#include "game/features/feature.hpp"

namespace ember {
namespace {

Next<Revive, Health, Grace, Maybe<Revived>> help_up(Entity self, const Down&, Revive revive,
                                                    const Health& health, const Grace& grace,
                                                    const Position& position,
                                                    Columns<Position, Player> players, Lookup<Down> down)
{
    bool is_helped = false;
    players.each([&](Entity id, const Position& other, const Player&) {
        is_helped |= down.find(id) == nullptr && squared(other.at - position.at) <= squared(revive.range);
    });
    revive.progress = greater(revive.progress + (is_helped ? 1 : -1), 0);
    if (!is_helped || revive.progress < revive.time) return {revive, health, grace, {}};
    revive.progress = 0;
    return {revive,
            Health{revive.health, health.max}.settled(),
            {grace.duration, revive.safety},
            Revived{self, position.at}};
}

} // namespace

void add_revive(Registry& registry)
{
    registry.add(make_system<help_up>("revive", "Raises a fallen player whom the other stands by."));
}

} // namespace ember
