#pragma once

#include "engine/describe.hpp"

namespace ember {

struct Session;

/// How one level of a run went. All but `kills` count what happened even if it was later rewound.
struct Fight {
    int level = 0;
    Ticks ticks = 0; ///< Of the session, without the time spent picking runes.
    int kills = 0;
    int damage = 0; ///< Done to foes.
    int hearts_lost = 0;
    int casts = 0;
    int rewinds = 0;
    int paradoxes = 0;
    int embers = 0;
    int most_foes = 0;
    int cleared = 0; ///< 1 or 0, so that it adds up.

    static constexpr auto describe()
    {
        constexpr Measure count = amount("", 0, 2e9);
        return single(
            "fight", "", detail_of<&Fight::level>("level", amount("", 0, 1000)),
            detail_of<&Fight::ticks>("ticks", count), detail_of<&Fight::kills>("kills", count),
            detail_of<&Fight::damage>("damage", count), detail_of<&Fight::hearts_lost>("hearts_lost", count),
            detail_of<&Fight::casts>("casts", count), detail_of<&Fight::rewinds>("rewinds", count),
            detail_of<&Fight::paradoxes>("paradoxes", count), detail_of<&Fight::embers>("embers", count),
            detail_of<&Fight::most_foes>("most_foes", count),
            detail_of<&Fight::cleared>("cleared", amount("", 0, 1)));
    }
};

/// Adds the tick that the world has just gone forward to the session's last fight.
void count_tick(Session& session);

/// The sums over the run; `level` is the last reached, and `most_foes` the greatest.
Fight totals_of(const Session& session);

/// 10 a kill, 1,000 a level cleared and 500 more if it cost no heart, times the difficulty's factor.
std::int64_t score_of(const Session& session);

} // namespace ember
