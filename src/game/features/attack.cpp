#include "game/features/attack.hpp"

#include "game/features/feature.hpp"

namespace ember {
namespace {

Next<Attacking, Maybe<Announced>, Maybe<Remove<Attacking>>> time_attacks(Entity self, Attacking attacking,
                                                                         const Position& position)
{
    ++attacking.elapsed;
    const bool strikes = attacking.elapsed == greater(attacking.warning, 1);
    return {
        attacking,
        only_if(attacking.elapsed == 1 || strikes, Announced{self, attacking.attack, strikes, position.at}),
        only_if(attacking.elapsed >= attacking.warning + attacking.recovery, Remove<Attacking>{self})};
}

Velocity hold_still(const Attacking&)
{
    return {};
}

} // namespace

void add_attack(Registry& registry)
{
    registry.add(make_system<time_attacks>("time_attacks",
                                           "Takes each attack through its warning, strike and recovery."));
    registry.add(make_system<hold_still>("hold_still", "Stops attackers from walking."));
}

} // namespace ember
