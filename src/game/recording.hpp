#pragma once

#include "game/session.hpp"

#include <deque>

namespace ember {

/// All that happened in a session, from which any of its ticks can be had again.
struct Recording {
    /// What led from one tick to the next.
    struct Entry {
        AllControls controls{};
        std::uint32_t check = 0; ///< `check_of` the session afterwards, or 0 where it was not taken.
    };

    /// The session as a tick was reached, before that tick's amendments.
    struct Keyframe {
        Ticks tick = 0;
        std::function<Session()> session; ///< A function, so that a file's keyframes can stay compressed.
    };

    int rules_version = ember::rules_version;
    bool complete = true; ///< False for a file that was cut short.
    std::vector<Keyframe> keyframes;
    std::deque<Entry> entries; ///< From the first keyframe on.
    std::multimap<Ticks, Amendment> amendments;

    Ticks first_tick() const { return keyframes.front().tick; }
    Ticks last_tick() const { return first_tick() + static_cast<Ticks>(entries.size()); }
    const Entry& entry_from(Ticks tick) const { return entries[tick - first_tick()]; }
    bool has_other_rules() const { return rules_version != ember::rules_version; }

    /// The latest keyframe at or before the tick.
    const Keyframe& keyframe_for(Ticks tick) const;

    /// Forgets what came after the tick was reached and amended, so that play can go on from there.
    void cut_after(Ticks tick);
};

constexpr Ticks keyframe_interval = 15 * ticks_per_second;

/// Keeps the session without the cached worlds of its past.
Recording::Keyframe keyframe_of(const Session& session);

/// The session's hash, shortened, and never 0.
std::uint32_t check_of(const Session& session);

/// Hashing a horde takes as long as a tick does, so large worlds are checked less often.
bool is_due_a_check(const Session& session);

/// Applies the amendments that were made at the session's tick.
Session amended(const Recording& recording, Session session);

/// The session one tick on, not yet amended. Under other rules it rejoins at each keyframe.
Session played_on(const Recording& recording, Session session, const Machine& machine = {});

/// The session at a tick, amended, as its player saw it.
Session seek(const Recording& recording, Ticks tick, const Machine& machine = {});

} // namespace ember
