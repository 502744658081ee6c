#include "game/fights.hpp"

#include "game/features/embers.hpp"
#include "game/features/paradox.hpp"
#include "game/features/wands.hpp"
#include "game/seats.hpp"
#include "game/session.hpp"

namespace ember {
namespace {

/// Stops short of overflowing.
void add_to(int& total, std::int64_t more)
{
    total = static_cast<int>(within<std::int64_t>(total + more, 0, 2'000'000'000));
}

void count_hurts(Fight& fight, const World& world)
{
    const std::span<const Hurt> hurts = events_of<Hurt>(world);
    if (hurts.empty()) return;
    const std::array players{player_in_seat(world, 1), player_in_seat(world, 2)};
    for (const Hurt& hurt : hurts) {
        if (hurt.to == players[0] || hurt.to == players[1])
            add_to(fight.hearts_lost, hurt.amount);
        else if (hurt.side != Side::nobody)
            add_to(fight.damage, hurt.amount);
    }
}

} // namespace

void count_tick(Session& session)
{
    const World& world = *session.world;
    const Tally tally = single_of<Tally>(world);
    Fight& fight = session.fights.back();
    std::int64_t kills_here = std::int64_t{tally.kills} + tally.timeless_kills;
    for (const Fight& counted : session.fights) kills_here -= counted.kills;
    add_to(fight.kills, kills_here);
    count_hurts(fight, world);
    add_to(fight.casts, std::ranges::count(events_of<Cast>(world), Side::player, &Cast::side));
    add_to(fight.paradoxes, std::ssize(events_of<Paradoxed>(world)));
    add_to(fight.embers, std::ssize(events_of<Gathered>(world)));
    fight.most_foes = greater(fight.most_foes, tally.foes);
    fight.cleared = tally.outcome == Outcome::won ? 1 : 0;
}

Fight totals_of(const Session& session)
{
    Fight total;
    for (const Fight& fight : session.fights) {
        for (int Fight::*const sum :
             {&Fight::ticks, &Fight::kills, &Fight::damage, &Fight::hearts_lost, &Fight::casts,
              &Fight::rewinds, &Fight::paradoxes, &Fight::embers, &Fight::cleared}) {
            add_to(total.*sum, fight.*sum);
        }
        total.level = fight.level;
        total.most_foes = greater(total.most_foes, fight.most_foes);
    }
    return total;
}

std::int64_t score_of(const Session& session)
{
    std::int64_t points = 0;
    for (const Fight& fight : session.fights)
        points += std::int64_t{fight.kills} * 10 + fight.cleared * (fight.hearts_lost == 0 ? 1500 : 1000);
    return std::llround(static_cast<double>(points) * double{session.rules->plan.score_factor});
}

} // namespace ember
