#include "platform/sdl_events.hpp"

namespace ember {

static_assert(key::letter('W').code == SDL_SCANCODE_W && key::digit(1).code == SDL_SCANCODE_1 &&
              key::up.code == SDL_SCANCODE_UP && key::escape.code == SDL_SCANCODE_ESCAPE &&
              key::left_shift.code == SDL_SCANCODE_LSHIFT && mouse::right.code == SDL_BUTTON_RIGHT);

std::optional<Event> translate(const SDL_Event& event, const Window& window)
{
    switch (event.type) {
    case SDL_QUIT: return Quit{};
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        if (event.key.repeat != 0) return std::nullopt;
        return ButtonChanged{{Device::keyboard, event.key.keysym.scancode}, event.type == SDL_KEYDOWN};
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        return ButtonChanged{{Device::mouse, event.button.button}, event.type == SDL_MOUSEBUTTONDOWN};
    case SDL_MOUSEMOTION: return PointerMoved{window.to_canvas(event.motion.x, event.motion.y)};
    case SDL_MOUSEWHEEL: return WheelTurned{event.wheel.y};
    case SDL_WINDOWEVENT:
        if (event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED) return FocusChanged{true};
        if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST ||
            event.window.event == SDL_WINDOWEVENT_MINIMIZED)
            return FocusChanged{false};
        return std::nullopt;
    default: return std::nullopt;
    }
}

} // namespace ember
