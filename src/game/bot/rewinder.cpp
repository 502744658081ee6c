#include "game/bot/rewinder.hpp"

#include "game/features/waves.hpp"

namespace ember {

bool Rewinder::holds(const Session& session, Ticks firing_for, Ticks reaction)
{
    // The button must come up between two rewinds.
    if (left == 0 && !session.rewind_held) left = wanted(session, firing_for, reaction);
    if (left == 0) return false;
    --left;
    return true;
}

Ticks Rewinder::wanted(const Session& session, Ticks firing_for, Ticks reaction)
{
    constexpr int most_tries = 5;
    constexpr Ticks to_escape_death = 130;
    constexpr Ticks to_undo_a_wound = 80;
    constexpr Ticks to_fight_twice = 180;
    if (std::exchange(furthest, session.furthest) / ticks_per_second != session.furthest / ticks_per_second)
        tries = 0;
    const int lost = session.fights.back().hearts_lost;
    if (std::exchange(hearts_lost, lost) < lost) hurt_at = session.tick;
    const bool feels_wound = hurt_at >= 0 && session.tick >= hurt_at + reaction;
    const bool is_dying = session.phase == Phase::offering;
    if (!is_dying && !feels_wound && firing_for < to_fight_twice) return 0;
    if (is_dying || feels_wound) hurt_at = -1;
    if (tries >= most_tries || !can_rewind(session)) return 0;

    const bool has_plenty =
        session.charges >= rewind_rules(session).charges || has_free_rewinds(*session.world);
    const bool is_at_the_front = session.world->clock.now == session.furthest;
    Ticks length = 0;
    if (is_dying)
        length = to_escape_death;
    else if (feels_wound && (session.charges > 1 || has_plenty))
        length = to_undo_a_wound + reaction;
    else if (!feels_wound && has_plenty && is_at_the_front)
        length = to_fight_twice;
    tries += length > 0 ? 1 : 0;
    return length;
}

} // namespace ember
