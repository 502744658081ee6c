#pragma once

#include "screens/events.hpp"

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
    pause
};

/// What the keyboard and the mouse are doing.
struct Devices {
    std::vector<Button> held;
    std::vector<Button> tapped;  ///< Pressed since the last tick, so that a quick tap is not lost.
    std::optional<Vec2> pointer; ///< Null until the mouse moves.

    void notice(const Event& event);

    bool is_down(Action action) const;
    bool was_tapped(Action action) const;
};

bool is_press(const Event& event, Action action);

/// What to press, for prompts.
std::string prompt_for(Action action);

/// `pointer_aim` is from the player to the pointer, in the world.
Controls controls_from(const Devices& devices, Vec2 pointer_aim, int wand_in_hand);

} // namespace ember
