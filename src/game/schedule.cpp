#include "game/schedule.hpp"

#include "game/geometry.hpp"

namespace ember {

const Wave& Schedule::wave(int number) const
{
    const auto written = static_cast<int>(waves.size());
    if (number <= written) return waves[number - 1];
    const int round = within(repeat, 1, written);
    return waves[written - round + (number - written - 1) % round];
}

float Schedule::compounded(float factor, int number) const
{
    const auto written = static_cast<int>(waves.size());
    const int rounds = number <= written ? 0 : 1 + (number - written - 1) / within(repeat, 1, written);
    float scale = 1;
    // Not std::pow, whose last bit differs between machines.
    for (int round = 0; round < lesser(rounds, most_waves) && scale < most_in_a_wave; ++round)
        scale *= factor;
    return scale;
}

} // namespace ember
