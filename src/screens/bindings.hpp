#pragma once

#include "screens/buttons.hpp"

#include <array>
#include <optional>
#include <string_view>

namespace ember {

enum class Action {
    up,
    down,
    left,
    right,
    aim_up,
    aim_down,
    aim_left,
    aim_right,
    fire,
    dash,
    rewind,
    wand,
    zoom,
    join,
    pause
};

struct ActionName {
    Action action;
    std::string_view stored;
    std::string_view shown;
};

/// In the order of `Action`.
constexpr std::array all_actions{
    ActionName{Action::up, "up", "Move up"},
    ActionName{Action::down, "down", "Move down"},
    ActionName{Action::left, "left", "Move left"},
    ActionName{Action::right, "right", "Move right"},
    ActionName{Action::aim_up, "aim_up", "Cast up"},
    ActionName{Action::aim_down, "aim_down", "Cast down"},
    ActionName{Action::aim_left, "aim_left", "Cast left"},
    ActionName{Action::aim_right, "aim_right", "Cast right"},
    ActionName{Action::fire, "fire", "Cast"},
    ActionName{Action::dash, "dash", "Dash"},
    ActionName{Action::rewind, "rewind", "Rewind"},
    ActionName{Action::wand, "wand", "Other wand"},
    ActionName{Action::zoom, "zoom", "Zoom out"},
    ActionName{Action::join, "join", "Join as player two"},
    ActionName{Action::pause, "pause", "Pause"},
};

/// An action's buttons: two for the desk, then two for controllers.
using Slots = std::array<std::optional<Button>, 4>;
constexpr int first_pad_slot = 2;

struct Bindings {
    Bindings();

    Slots& operator[](Action action) { return slots[static_cast<std::size_t>(action)]; }
    const Slots& operator[](Action action) const { return slots[static_cast<std::size_t>(action)]; }

    bool binds(Action action, Button button) const;

    /// Another action that the button in this slot also does.
    std::optional<Action> conflict(Action action, int slot) const;

    bool operator==(const Bindings&) const = default;

private:
    std::array<Slots, all_actions.size()> slots;
};

constexpr bool fits_slot(Button button, int slot)
{
    return (button.device == Device::pad) == (slot >= first_pad_slot);
}

} // namespace ember
