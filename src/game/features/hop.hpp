#pragma once

#include "engine/random.hpp"
#include "game/features/motion.hpp"

namespace ember {

struct Hop {
    Ticks period = 30;
    Ticks airtime = 18;

    using Needs = Types<Movement>;
    static constexpr auto describe()
    {
        return component(
            "hop", "Moves in hops, with a rest after each.",
            tuning<&Hop::period>("period", seconds(0.05, 60), "From one hop to the next."),
            tuning<&Hop::airtime>("airtime", seconds(0.01, 60), "The part of that spent moving."));
    }
};

/// A time that runs with the world's, but differs between entities so that they do not move in step. It wraps
/// before a float would lose count.
inline float own_time(Entity self, Ticks now)
{
    const std::uint32_t offset = static_cast<std::uint32_t>(self) * 0x9e3779b1U >> 20;
    return static_cast<float>(
        static_cast<std::int32_t>((static_cast<std::uint32_t>(now) + offset) & 0xfffffU));
}

/// The ticks since the last take-off. It follows from the clock, so hopping leaves nothing in the history.
inline float hop_phase(Entity self, Ticks now, const Hop& hop)
{
    const float time = own_time(self, now);
    const auto period = static_cast<float>(hop.period);
    return time - period * static_cast<float>(static_cast<int>((time + 0.5F) / period));
}

/// A heading shorter than this only says which way to face.
constexpr float resting_effort = 0.05F;

inline bool is_hopping(Entity self, Ticks now, const Hop& hop, const Heading& heading)
{
    return both(hop_phase(self, now, hop) < static_cast<float>(hop.airtime),
                squared(heading.way) > squared(resting_effort));
}

} // namespace ember
