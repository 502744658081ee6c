#pragma once

#include "game/bot/skill.hpp"
#include "game/script.hpp"

namespace ember {

/// Plays through the same controls as a person, seeing only the present world. In a run for two it plays
/// both.
Pilot bot_pilot(Skill skill);

} // namespace ember
