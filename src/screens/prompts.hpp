#pragma once

// What to call buttons, in the terms of the device that a player is using.

#include "screens/devices.hpp"

namespace ember {

/// What is printed on a button. A controller's are named for the one that the seat uses.
std::string label_of(Button button, const Devices& devices, int seat = 0);

bool uses_pad(const Devices& devices, int seat = 0);

/// What to press for an action.
std::string prompt_for(const Grip& grip, Action action);

/// The four directions that follow `up`, as one prompt: `ZQSD`, `Left stick`.
std::string stick_prompt(const Grip& grip, Action up);

/// The same in any menu, whatever the bindings.
std::string menu_prompt(const Devices& devices, Button on_desk, Button on_pad, int seat = 0);

/// As the settings file has it, which does not change with the keyboard's layout: `key 26`, `pad A`.
std::string stored_name(Button button);
std::optional<Button> button_named(std::string_view stored);

} // namespace ember
