#pragma once

#include "devtools/workshop.hpp"
#include "platform/window_loop.hpp"

namespace ember {

/// The workshop's panels, which F1 opens over the game. The window must outlive them.
std::unique_ptr<Overlay> make_workshop_overlay(Window& window, std::shared_ptr<Workshop> workshop);

} // namespace ember
