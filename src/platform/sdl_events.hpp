#pragma once

#include "platform/window.hpp"

namespace ember {

/// The game's events for one of SDL's from the keyboard, the mouse or the window.
std::vector<Event> translate(const SDL_Event& event, const Window& window);

/// What is printed on the keys, in the layout now in use.
KeysNamed keys_named();

} // namespace ember
