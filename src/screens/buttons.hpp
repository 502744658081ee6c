#pragma once

#include <compare>
#include <cstdint>

namespace ember {

enum class Device : std::uint8_t { keyboard, mouse, pad };

struct Button {
    Device device = Device::keyboard;
    int code = 0;

    auto operator<=>(const Button&) const = default;
};

/// Keys by their place on a US keyboard, whatever is printed on them: USB usage ids, as SDL's scancodes are.
namespace key {

constexpr Button letter(char capital)
{
    return {Device::keyboard, 4 + (capital - 'A')};
}

/// From 1 to 9.
constexpr Button digit(int number)
{
    return {Device::keyboard, 29 + number};
}

constexpr Button enter{Device::keyboard, 40};
constexpr Button escape{Device::keyboard, 41};
constexpr Button backspace{Device::keyboard, 42};
constexpr Button tab{Device::keyboard, 43};
constexpr Button space{Device::keyboard, 44};
constexpr Button comma{Device::keyboard, 54};
constexpr Button period{Device::keyboard, 55};
constexpr Button f11{Device::keyboard, 68};
constexpr Button home{Device::keyboard, 74};
constexpr Button del{Device::keyboard, 76};
constexpr Button end{Device::keyboard, 77};
constexpr Button right{Device::keyboard, 79};
constexpr Button left{Device::keyboard, 80};
constexpr Button down{Device::keyboard, 81};
constexpr Button up{Device::keyboard, 82};
constexpr Button keypad_enter{Device::keyboard, 88};
constexpr Button left_shift{Device::keyboard, 225};

} // namespace key

namespace mouse {

constexpr Button left{Device::mouse, 1};
constexpr Button middle{Device::mouse, 2};
constexpr Button right{Device::mouse, 3};

} // namespace mouse

/// A controller's buttons, numbered as SDL numbers them. Each way that a stick or trigger goes is a button
/// too.
namespace pad {

constexpr int first_axis_code = 32;
constexpr int axis_count = 6;

constexpr Button along(int axis, bool positive)
{
    return {Device::pad, first_axis_code + axis * 2 + (positive ? 1 : 0)};
}

constexpr Button a{Device::pad, 0};
constexpr Button b{Device::pad, 1};
constexpr Button x{Device::pad, 2};
constexpr Button y{Device::pad, 3};
constexpr Button back{Device::pad, 4};
constexpr Button start{Device::pad, 6};
constexpr Button right_click{Device::pad, 8};
constexpr Button left_shoulder{Device::pad, 9};
constexpr Button right_shoulder{Device::pad, 10};
constexpr Button up{Device::pad, 11};
constexpr Button down{Device::pad, 12};
constexpr Button left{Device::pad, 13};
constexpr Button right{Device::pad, 14};
constexpr Button stick_left = along(0, false);
constexpr Button stick_right = along(0, true);
constexpr Button stick_up = along(1, false);
constexpr Button stick_down = along(1, true);
constexpr Button left_trigger = along(4, true);
constexpr Button right_trigger = along(5, true);

} // namespace pad

/// Where input comes from: the desk, which is the keyboard with the mouse, or one controller.
enum class Source : int { nowhere = -2, desk = -1 };

/// What is printed on a controller's buttons.
enum class PadStyle { xbox, playstation, nintendo };

} // namespace ember
