#pragma once

#include <compare>
#include <cstdint>

namespace ember {

enum class Device : std::uint8_t { keyboard, mouse };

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
constexpr Button tab{Device::keyboard, 43};
constexpr Button space{Device::keyboard, 44};
constexpr Button comma{Device::keyboard, 54};
constexpr Button period{Device::keyboard, 55};
constexpr Button home{Device::keyboard, 74};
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

} // namespace ember
