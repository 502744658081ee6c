#pragma once

#include "engine/draft.hpp"

namespace ember {

/// `none` for an empty seat.
Entity player_in_seat(const World& world, int seat);

/// Puts the second player beside the first, with the same wands. It does nothing if they are there already.
void seat_second_player(Draft& draft);

/// Whether the second player is coming or going in this tick.
bool is_changing_seats(const World& world, bool joined);

/// Lets the second player in or out. They cannot leave while the first is down.
void change_seats(Draft& draft, bool joined);

} // namespace ember
