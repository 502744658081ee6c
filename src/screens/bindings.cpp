#include "screens/bindings.hpp"

#include <algorithm>

namespace ember {

Bindings::Bindings()
{
    constexpr std::nullopt_t none = std::nullopt;
    Bindings& of = *this;
    of[Action::up] = {key::letter('W'), none, pad::stick_up, pad::up};
    of[Action::down] = {key::letter('S'), none, pad::stick_down, pad::down};
    of[Action::left] = {key::letter('A'), none, pad::stick_left, pad::left};
    of[Action::right] = {key::letter('D'), none, pad::stick_right, pad::right};
    of[Action::aim_up] = {key::up, none, pad::along(3, false), none};
    of[Action::aim_down] = {key::down, none, pad::along(3, true), none};
    of[Action::aim_left] = {key::left, none, pad::along(2, false), none};
    of[Action::aim_right] = {key::right, none, pad::along(2, true), none};
    of[Action::fire] = {mouse::left, none, pad::x, none};
    of[Action::dash] = {key::space, key::left_shift, pad::right_trigger, pad::a};
    of[Action::rewind] = {key::letter('R'), mouse::right, pad::left_trigger, pad::b};
    of[Action::wand] = {key::letter('E'), none, pad::right_shoulder, pad::y};
    of[Action::zoom] = {key::letter('Z'), none, pad::right_click, none};
    of[Action::join] = {key::letter('J'), none, pad::back, none};
    of[Action::pause] = {key::escape, mouse::middle, pad::start, none};
}

bool Bindings::binds(Action action, Button button) const
{
    return std::ranges::count((*this)[action], std::optional(button)) > 0;
}

std::optional<Action> Bindings::conflict(Action action, int slot) const
{
    const std::optional<Button> button = (*this)[action][slot];
    for (const ActionName& other : all_actions) {
        if (button && other.action != action && binds(other.action, *button)) return other.action;
    }
    return std::nullopt;
}

} // namespace ember
