#pragma once

#include "game/bot/survey.hpp"

namespace ember {

struct Footwork {
    Vec2 move{};
    bool dash = false;
};

/// Tries each way a moment ahead, and takes the one that best trades danger against going along `wish`.
Footwork choose_footwork(const Survey& seen, const Terrain& terrain, Vec2 wish, Vec2 last_move);

} // namespace ember
