#include "screens/devices.hpp"

namespace ember {
namespace {

struct Binding {
    Action action;
    Button button;
    std::string_view label;
};

constexpr std::array bindings{
    Binding{Action::up, key::letter('W'), "W"},
    Binding{Action::left, key::letter('A'), "A"},
    Binding{Action::down, key::letter('S'), "S"},
    Binding{Action::right, key::letter('D'), "D"},
    Binding{Action::aim_up, key::up, "↑"},
    Binding{Action::aim_left, key::left, "←"},
    Binding{Action::aim_down, key::down, "↓"},
    Binding{Action::aim_right, key::right, "→"},
    Binding{Action::fire, mouse::left, "Left click"},
    Binding{Action::dash, key::space, "Space"},
    Binding{Action::dash, key::left_shift, "Shift"},
    Binding{Action::rewind, key::letter('R'), "R"},
    Binding{Action::rewind, mouse::right, "Right click"},
    Binding{Action::wand, key::letter('E'), "E"},
    Binding{Action::zoom, key::letter('Z'), "Z"},
    Binding{Action::pause, key::escape, "Esc"},
};

bool any_does(std::span<const Button> buttons, Action action)
{
    return std::ranges::any_of(bindings, [&](const Binding& binding) {
        return binding.action == action && std::ranges::find(buttons, binding.button) != buttons.end();
    });
}

Vec2 axes(const Devices& devices, Action left, Action right, Action up, Action down)
{
    const auto axis = [&](Action less, Action more) {
        return (devices.is_down(more) ? 1.0F : 0.0F) - (devices.is_down(less) ? 1.0F : 0.0F);
    };
    return {axis(left, right), axis(up, down)};
}

Vec2 key_aim(const Devices& devices)
{
    return axes(devices, Action::aim_left, Action::aim_right, Action::aim_up, Action::aim_down);
}

} // namespace

void Devices::notice(const Event& event)
{
    if (const auto* moved = std::get_if<PointerMoved>(&event)) pointer = moved->at;
    if (std::holds_alternative<FocusChanged>(event)) held.clear();
    if (const auto* changed = std::get_if<ButtonChanged>(&event)) {
        std::erase(held, changed->button);
        if (!changed->down) return;
        held.push_back(changed->button);
        if (std::ranges::find(tapped, changed->button) == tapped.end()) tapped.push_back(changed->button);
    }
}

bool Devices::is_down(Action action) const
{
    return any_does(held, action) || was_tapped(action);
}

bool Devices::was_tapped(Action action) const
{
    return any_does(tapped, action);
}

bool is_press(const Event& event, Action action)
{
    const auto* changed = std::get_if<ButtonChanged>(&event);
    return changed != nullptr && changed->down && any_does({&changed->button, 1}, action);
}

std::string prompt_for(Action action)
{
    return std::string(std::ranges::find(bindings, action, &Binding::action)->label);
}

Controls controls_from(const Devices& devices, Vec2 pointer_aim, int wand_in_hand)
{
    Controls controls;
    controls.move = axes(devices, Action::left, Action::right, Action::up, Action::down);
    const Vec2 by_keys = key_aim(devices);
    controls.aim = by_keys != Vec2{} ? by_keys : devices.pointer ? unit(pointer_aim) : controls.move;
    controls.fire = by_keys != Vec2{} || devices.is_down(Action::fire);
    controls.dash = devices.is_down(Action::dash);
    controls.rewind = devices.is_down(Action::rewind);
    controls.wand = devices.was_tapped(Action::wand) ? 3 - wand_in_hand : 0;
    return controls;
}

} // namespace ember
