#include "game/features/outcome.hpp"

#include "game/features/feature.hpp"
#include "game/features/health.hpp"
#include "game/features/player.hpp"
#include "game/features/timeless.hpp"
#include "game/features/waves.hpp"
#include "game/rules.hpp"

namespace ember {
namespace {

Tally judge(Tally tally, All<Died> deaths, Columns<Foe> foes, Columns<Player, Health> players,
            Lookup<Timeless> timeless, const Kinds& kinds, const Level& level, const Assault& assault,
            Columns<Arrival> arrivals)
{
    int beaten = 0;
    for (const Died& died : deaths) {
        const Row* kind = kinds.find(died.kind);
        if (kind != nullptr && !kind->archetype->has<Foe>()) continue;
        ++beaten;
        ++(timeless.find(died.to) != nullptr ? tally.timeless_kills : tally.kills);
    }
    int standing = 0;
    players.each(
        [&](Entity, const Player&, const Health& health) { standing += health.current > 0 ? 1 : 0; });

    tally.had_foes = tally.had_foes || foes.count() > 0;
    tally.foes = greater(foes.count() - beaten, 0);
    const bool more_will_come =
        level.horde > 0 || arrivals.count() > 0 || (!level.schedule.waves.empty() && !assault.is_over);
    const bool is_clear = tally.had_foes && tally.foes == 0 && !more_will_come;
    tally.clear_for = is_clear ? tally.clear_for + 1 : 0;
    tally.outcome = is_clear                               ? Outcome::won
                    : standing == 0 && players.count() > 0 ? Outcome::lost
                                                           : Outcome::running;
    return tally;
}

} // namespace

void add_outcome(Registry& registry)
{
    registry.add(make_system<judge>("judge", "Counts kills, and decides whether the level is won or lost."));
}

} // namespace ember
