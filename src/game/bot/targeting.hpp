#pragma once

#include "game/bot/survey.hpp"

namespace ember {

/// What to cast at, of those in sight and in range; null if there is none.
const Survey::Enemy* choose_target(const Survey& seen, const Terrain& terrain, Entity last);

/// What to go after, in sight or not. There must be an enemy.
const Survey::Enemy& worthiest(const Survey& seen);

} // namespace ember
