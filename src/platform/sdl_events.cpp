#include "platform/sdl_events.hpp"

namespace ember {
namespace {

static_assert(key::letter('W').code == SDL_SCANCODE_W && key::digit(1).code == SDL_SCANCODE_1 &&
              key::up.code == SDL_SCANCODE_UP && key::escape.code == SDL_SCANCODE_ESCAPE &&
              key::f11.code == SDL_SCANCODE_F11 && key::del.code == SDL_SCANCODE_DELETE &&
              key::left_shift.code == SDL_SCANCODE_LSHIFT && mouse::right.code == SDL_BUTTON_RIGHT);

std::vector<Event> translate_key(const SDL_KeyboardEvent& event)
{
    if (event.repeat != 0) return {};
    const Button button{Device::keyboard, event.keysym.scancode};
    const bool is_down = event.state == SDL_PRESSED;
    if (is_down && (button == key::f11 || (button == key::enter && (event.keysym.mod & KMOD_ALT) != 0)))
        return {FullscreenToggled{}};
    return {ButtonChanged{button, is_down}};
}

std::vector<Event> translate_window(const SDL_WindowEvent& event, const Window& window)
{
    switch (event.event) {
    case SDL_WINDOWEVENT_FOCUS_GAINED: return {FocusChanged{true}, keys_named()};
    case SDL_WINDOWEVENT_FOCUS_LOST:
    case SDL_WINDOWEVENT_MINIMIZED: return {FocusChanged{false}};
    case SDL_WINDOWEVENT_SIZE_CHANGED: {
        // The picture has moved under a mouse that has not.
        glm::ivec2 at{};
        SDL_GetMouseState(&at.x, &at.y);
        if (SDL_GetMouseFocus() == nullptr) return {};
        return {PointerMoved{window.to_canvas(at.x, at.y)}};
    }
    default: return {};
    }
}

/// The font has the Latin alphabet only, and keyboards for the others have a US layout printed on them too.
std::string key_name(SDL_Scancode place)
{
    constexpr SDL_Keycode last_latin = 0xff;
    const SDL_Keycode printed = SDL_GetKeyFromScancode(place);
    if (printed == SDLK_UNKNOWN || (printed > last_latin && (printed & SDLK_SCANCODE_MASK) == 0))
        return SDL_GetScancodeName(place);
    return SDL_GetKeyName(printed);
}

} // namespace

std::vector<Event> translate(const SDL_Event& event, const Window& window)
{
    switch (event.type) {
    case SDL_QUIT: return {Quit{}};
    case SDL_KEYDOWN:
    case SDL_KEYUP: return translate_key(event.key);
    case SDL_KEYMAPCHANGED: return {keys_named()};
    case SDL_MOUSEBUTTONDOWN:
        return {PointerMoved{window.to_canvas(event.button.x, event.button.y)},
                ButtonChanged{{Device::mouse, event.button.button}, true}};
    case SDL_MOUSEBUTTONUP: return {ButtonChanged{{Device::mouse, event.button.button}, false}};
    case SDL_MOUSEMOTION: return {PointerMoved{window.to_canvas(event.motion.x, event.motion.y)}};
    case SDL_MOUSEWHEEL: return {WheelTurned{event.wheel.y}};
    case SDL_WINDOWEVENT: return translate_window(event.window, window);
    default: return {};
    }
}

KeysNamed keys_named()
{
    std::vector<std::string> names(SDL_NUM_SCANCODES);
    for (std::size_t code = 0; code < names.size(); ++code)
        names[code] = key_name(static_cast<SDL_Scancode>(code));
    return {std::make_shared<const std::vector<std::string>>(std::move(names))};
}

} // namespace ember
