#include "platform/pads.hpp"

#include <spdlog/spdlog.h>

namespace ember {
namespace {

static_assert(pad::a.code == SDL_CONTROLLER_BUTTON_A && pad::start.code == SDL_CONTROLLER_BUTTON_START &&
              pad::right.code == SDL_CONTROLLER_BUTTON_DPAD_RIGHT &&
              pad::right_trigger == pad::along(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, true) &&
              pad::axis_count == SDL_CONTROLLER_AXIS_MAX &&
              pad::first_axis_code >= SDL_CONTROLLER_BUTTON_MAX);

PadStyle style_of(SDL_GameController* controller)
{
    switch (SDL_GameControllerGetType(controller)) {
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5: return PadStyle::playstation;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR: return PadStyle::nintendo;
    default: return PadStyle::xbox;
    }
}

} // namespace

Pads::Pads() : subsystem(SDL_INIT_GAMECONTROLLER)
{
    if (!subsystem.started()) spdlog::warn("controllers cannot be used: {}", SDL_GetError());
}

std::vector<Event> Pads::translate(const SDL_Event& event)
{
    switch (event.type) {
    case SDL_CONTROLLERDEVICEADDED: return plug_in(event.cdevice.which);
    case SDL_CONTROLLERDEVICEREMOVED:
        if (open.erase(event.cdevice.which) == 0) return {};
        return {PadChanged{Source{event.cdevice.which}, false}};
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        return {ButtonChanged{{Device::pad, event.cbutton.button},
                              event.cbutton.state == SDL_PRESSED,
                              Source{event.cbutton.which}}};
    case SDL_CONTROLLERAXISMOTION: return tilt(event.caxis);
    default: return {};
    }
}

std::vector<Event> Pads::plug_in(int device)
{
    Pad pad{Owned<SDL_GameController, SDL_GameControllerClose>(SDL_GameControllerOpen(device)), {}};
    if (!pad.handle) {
        spdlog::warn("a controller cannot be opened: {}", SDL_GetError());
        return {};
    }
    const SDL_JoystickID id = SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(pad.handle.get()));
    const PadStyle style = style_of(pad.handle.get());
    if (!open.try_emplace(id, std::move(pad)).second) return {};
    return {PadChanged{Source{id}, true, style}};
}

std::vector<Event> Pads::tilt(const SDL_ControllerAxisEvent& event)
{
    // Two thresholds, so that a stick which trembles at one does not press again and again.
    constexpr float pressed = 0.6F;
    constexpr float released = 0.4F;
    const auto found = open.find(event.which);
    if (found == open.end() || event.axis >= pad::axis_count) return {};
    const Source source{event.which};
    const float value = greater(static_cast<float>(event.value) / SDL_JOYSTICK_AXIS_MAX, -1.0F);
    std::vector<Event> events{AxisMoved{source, event.axis, value}};
    int& way = found->second.tilts.at(event.axis);
    if (way != 0 && value * static_cast<float>(way) < released)
        events.emplace_back(ButtonChanged{pad::along(event.axis, std::exchange(way, 0) > 0), false, source});
    if (way == 0 && std::abs(value) > pressed) {
        way = value > 0 ? 1 : -1;
        events.emplace_back(ButtonChanged{pad::along(event.axis, way > 0), true, source});
    }
    return events;
}

void shake_pad(const Rumble& rumble)
{
    const auto strength = static_cast<Uint16>(within(rumble.strength, 0.0F, 1.0F) * UINT16_MAX);
    // The lock keeps the main thread from closing the controller meanwhile.
    SDL_LockJoysticks();
    if (auto* controller = SDL_GameControllerFromInstanceID(static_cast<SDL_JoystickID>(rumble.source)))
        SDL_GameControllerRumble(controller, strength, strength / 2, static_cast<Uint32>(rumble.ms));
    SDL_UnlockJoysticks();
}

} // namespace ember
