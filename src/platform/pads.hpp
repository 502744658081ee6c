#pragma once

#include "platform/sdl.hpp"
#include "screens/events.hpp"

namespace ember {

/// Keeps each controller open while it is plugged in, and turns what it does into the game's events.
class Pads {
public:
    /// Controllers that are already plugged in arrive as events, like any other.
    Pads();

    std::vector<Event> translate(const SDL_Event& event);
    bool any() const { return !open.empty(); }

private:
    struct Pad {
        Owned<SDL_GameController, SDL_GameControllerClose> handle;
        std::array<int, pad::axis_count> tilts{}; ///< -1, 0 or 1: each axis, read as two buttons.
    };

    std::vector<Event> plug_in(int device);
    std::vector<Event> tilt(const SDL_ControllerAxisEvent& event);

    Subsystem subsystem;
    std::map<SDL_JoystickID, Pad> open;
};

/// From any thread. A controller that has gone, or has no motor, does nothing.
void shake_pad(const Rumble& rumble);

} // namespace ember
