#pragma once

#include <glm/vec2.hpp>

#include <cstdint>
#include <string_view>

namespace ember {

/// Every field of a component or event is one of these, so records have no padding.
using Word = std::uint32_t;
using Ticks = std::int32_t;
using Vec2 = glm::vec2;

constexpr Ticks ticks_per_second = 60;
constexpr float seconds_per_tick = 1.0F / ticks_per_second;

/// Comes from a counter and is never reused. A reference to one that has gone is normal.
enum class Entity : std::uint32_t { none = 0 };

/// The id of a kind or an asset. It derives from the text, so it means the same in every run.
enum class Name : std::uint32_t { none = 0 };

constexpr Name name_of(std::string_view text)
{
    if (text.empty()) return Name::none;
    std::uint32_t hash = 2166136261U; // FNV-1a, which can run at compile time
    for (const char letter : text) hash = (hash ^ static_cast<unsigned char>(letter)) * 16777619U;
    return Name{hash};
}

/// A bool as wide as a word.
struct Flag {
    std::int32_t value = 0;

    constexpr Flag(bool set = false) : value(set ? 1 : 0) {}
    constexpr operator bool() const { return value != 0; }
};

/// What a system may know of time and chance.
struct Clock {
    Ticks now = 0;
    std::uint32_t seed = 0;
};

template <class... Items>
struct Types {};

} // namespace ember
