#pragma once

#include "engine/basics.hpp"

namespace ember {

/// Spreads every bit of `bits` over the result (MurmurHash3's finaliser).
constexpr std::uint32_t scramble(std::uint32_t bits)
{
    bits = (bits ^ (bits >> 16)) * 0x85ebca6bU;
    bits = (bits ^ (bits >> 13)) * 0xc2b2ae35U;
    return bits ^ (bits >> 16);
}

/// Random numbers that depend only on what the dice were made from. Never draw twice in one argument list:
/// compilers differ on which comes first.
class Dice {
public:
    constexpr Dice(std::uint32_t seed, std::uint32_t moment, std::uint32_t owner)
        : state(scramble(seed + 0x632be5abU) + moment * 0x27d4eb2fU + owner * 0x165667b1U)
    {
    }

    /// `purpose` keeps two systems from drawing the same numbers for one entity.
    constexpr Dice(Clock clock, Entity owner, Name purpose)
        : Dice(clock.seed ^ static_cast<std::uint32_t>(purpose), static_cast<std::uint32_t>(clock.now),
               static_cast<std::uint32_t>(owner))
    {
    }

    constexpr std::uint32_t bits() { return scramble(state += 0x9e3779b9U); }

    /// From 0 up to, but not including, 1.
    constexpr float fraction()
    {
        return static_cast<float>(static_cast<std::int32_t>(bits() >> 8)) * 0x1p-24F;
    }

    constexpr float between(float low, float high) { return low + (high - low) * fraction(); }

    /// From 0 to `count` - 1.
    constexpr int below(int count)
    {
        return static_cast<int>((std::uint64_t{bits()} * static_cast<std::uint32_t>(count)) >> 32);
    }

private:
    std::uint32_t state;
};

} // namespace ember
