#pragma once

#include "screens/decoration.hpp"

namespace ember {

/// Gives each event of the world now shown its look and sound, if it is near enough to notice.
void play_cues(Decoration& decoration, Effects& effects);

/// The sounds of the tick that a rewind has just undone.
void play_cues_backwards(Decoration& decoration, Effects& effects);

} // namespace ember
