#pragma once

#include "engine/draft.hpp"

namespace ember {

/// `none` for an empty seat.
Entity player_in_seat(const World& world, int seat);

/// Puts the second player beside the first, with the same wands. It does nothing if they are there already.
void seat_second_player(Draft& draft);

} // namespace ember
