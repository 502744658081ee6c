#pragma once

// What strings levels into a run: offers of runes, the way from arena to arena, and the run's figures.

#include "game/features/wands.hpp"
#include "game/features/waves.hpp"
#include "game/session.hpp"

namespace ember {

/// From the last foe's end to the offer of runes.
constexpr Ticks lap_of_honour = 90;

/// The place in the run of the level being played, from 0.
int arena_of(const Session& session);
int region_of(const Session& session);
bool is_last_arena(const Session& session);

/// The campaign is won.
bool has_reached_ending(const Session& session);

/// The level wants the players to try their first rewind now.
bool is_teaching_rewind(const Session& session);

/// Null for an empty seat.
std::optional<Wands> wands_of(const Session& session, int seat);

/// Where a picked rune goes unless the player says, from 1 to 8: the first empty slot, beginning with the
/// wand in hand, or else the last slot of the other wand.
int default_slot(const Session& session);

/// The runes that the picker's changed wand would hold. `slot` may be 0.
Mixins runes_if_picked(const Session& session, int pick, int slot);

/// A new run from the start of the region that this one has reached, with the runes that it had there.
Session restart_at_region(const Session& session);

/// A new run, before its first tick.
Session set_out(std::shared_ptr<const Rules> rules, std::uint32_t seed, int level,
                const Belongings& belongings, int picks);

/// After each tick that the world goes forward: offers runes or moves on, if the time has come.
void travel_on(Session& session);

/// A tick of `Phase::picking`.
void take_pick(Session& session, const AllControls& controls);

} // namespace ember
