#pragma once

#include "platform/window.hpp"

namespace ember {

/// The game's event for one of SDL's, if it has one.
std::optional<Event> translate(const SDL_Event& event, const Window& window);

} // namespace ember
