#pragma once

// Only arithmetic and sqrt, which give the same bits on every machine; the library's sin and atan2 do not.
// Nothing here branches, so loops that use it vectorise.

#include "engine/basics.hpp"

#include <bit>
#include <cmath>

namespace ember {

// std::min and std::max return references, which keeps g++ from vectorising.
template <class Number>
constexpr Number lesser(Number one, Number other)
{
    return one < other ? one : other;
}

template <class Number>
constexpr Number greater(Number one, Number other)
{
    return one > other ? one : other;
}

template <class Number>
constexpr Number within(Number value, Number least, Number most)
{
    return lesser(greater(value, least), most);
}

// `&&` and `?:` are branches, and g++ does not vectorise a loop that reads a component inside one.
constexpr bool both(bool one, bool other)
{
    return (static_cast<int>(one) & static_cast<int>(other)) != 0;
}

template <class Value>
    requires(sizeof(Value) == sizeof(Word))
constexpr Value either(bool condition, Value yes, Value no)
{
    const Word mask = -static_cast<Word>(condition);
    return std::bit_cast<Value>((std::bit_cast<Word>(yes) & mask) | (std::bit_cast<Word>(no) & ~mask));
}

constexpr Vec2 either(bool condition, Vec2 yes, Vec2 no)
{
    return {either(condition, yes.x, no.x), either(condition, yes.y, no.y)};
}

constexpr float dot(Vec2 one, Vec2 other)
{
    return one.x * other.x + one.y * other.y;
}

constexpr float squared(float value)
{
    return value * value;
}

constexpr float squared(Vec2 vector)
{
    return dot(vector, vector);
}

inline float length(Vec2 vector)
{
    return std::sqrt(squared(vector));
}

/// The same direction at length 1. Zero stays zero.
inline Vec2 unit(Vec2 vector)
{
    return vector * (1 / std::sqrt(greater(squared(vector), 1e-30F)));
}

inline Vec2 no_longer_than(Vec2 vector, float most)
{
    return vector * lesser(1.0F, most / std::sqrt(greater(squared(vector), 1e-30F)));
}

/// A quarter turn clockwise on the screen.
constexpr Vec2 across(Vec2 vector)
{
    return {-vector.y, vector.x};
}

/// The sine of an angle in whole turns, within 0.002.
inline float sine(float turns)
{
    float phase = turns - static_cast<float>(static_cast<int>(turns));
    phase -= static_cast<float>(static_cast<int>(2 * phase));
    const float arch = 8 * phase - 16 * phase * std::abs(phase);
    return arch + 0.225F * (arch * std::abs(arch) - arch);
}

/// Nearly a unit vector, `turns` clockwise from the x axis.
inline Vec2 direction(float turns)
{
    return {sine(turns + 0.25F), sine(turns)};
}

inline Vec2 turned(Vec2 vector, float degrees)
{
    const Vec2 by = unit(direction(degrees / 360));
    return vector * by.x + across(vector) * by.y;
}

/// A unit vector turned towards another by at most `degrees`.
inline Vec2 turned_towards(Vec2 from, Vec2 to, float degrees)
{
    const Vec2 furthest = turned(from, dot(across(from), to) < 0 ? -degrees : degrees);
    return unit(either(dot(from, to) >= dot(from, furthest), to, furthest));
}

} // namespace ember
