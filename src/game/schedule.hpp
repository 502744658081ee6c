#pragma once

#include "engine/describe.hpp"

#include <vector>

namespace ember {

constexpr int most_kinds_in_a_wave = 6;
constexpr int most_in_a_wave = 1'000'000;
constexpr int most_waves = 1000;
constexpr Ticks longest_lull = 3600 * ticks_per_second;

/// Foes that come through a level's gates together. docs/balance.md explains each field.
struct Wave {
    // It begins, once the wave before it is all in, as soon as one of these holds.
    Ticks wait = longest_lull;
    int left = 0;
    float boss_health = 0;

    std::array<Name, most_kinds_in_a_wave> kinds{};
    std::array<int, most_kinds_in_a_wave> counts{};
    Ticks over = 60;
    int group = 0;
    int gates = 0;
    float scatter = 10;
    float health = 1;
    Flag hunts = true;

    int shades = 0;
    Flag free_rewinds;
    Flag teaches_rewind;
    Flag reward;

    static constexpr auto describe()
    {
        return single("wave", "", detail_of<&Wave::wait>("wait", seconds(0, 3600)),
                      detail_of<&Wave::left>("left", amount("", 0, most_in_a_wave)),
                      detail_of<&Wave::boss_health>("boss_health", amount("", 0, 1)),
                      detail_of<&Wave::kinds>("kind", name_of_a("kind")),
                      detail_of<&Wave::counts>("count", amount("", 0, most_in_a_wave)),
                      detail_of<&Wave::over>("over", seconds(0, 3600)),
                      detail_of<&Wave::group>("group", amount("", 0, 99)),
                      detail_of<&Wave::gates>("gates", amount("", 0, 1000)),
                      detail_of<&Wave::scatter>("scatter", pixels(0, 1000)),
                      detail_of<&Wave::health>("health", amount("", 0.01, 1000)),
                      detail_of<&Wave::hunts>("hunts"), detail_of<&Wave::shades>("shades", amount("", 0, 8)),
                      detail_of<&Wave::free_rewinds>("free_rewinds"),
                      detail_of<&Wave::teaches_rewind>("teaches_rewind"), detail_of<&Wave::reward>("reward"));
    }

    bool operator==(const Wave&) const = default;
};

/// What holds for all of a level's waves.
struct Siege {
    Flag has_boss;        ///< When the bosses have gone, so has every other foe.
    int repeat = 0;       ///< So many of the last waves come round for ever.
    float growth = 1;     ///< Each time, with this many times the foes,
    float toughening = 1; ///< and this many times their health.

    static constexpr auto describe()
    {
        return single("siege", "", detail_of<&Siege::has_boss>("has_boss"),
                      detail_of<&Siege::repeat>("repeat", amount("", 0, most_waves)),
                      detail_of<&Siege::growth>("growth", amount("", 1, 10)),
                      detail_of<&Siege::toughening>("toughening", amount("", 1, 10)));
    }

    bool operator==(const Siege&) const = default;
};

struct Schedule : Siege {
    std::vector<Wave> waves;

    /// Waves are numbered from 1.
    bool has_wave(int number) const
    {
        return number >= 1 && !waves.empty() && (repeat > 0 || number <= std::ssize(waves));
    }

    /// The wave as it was written, however often it has come round.
    const Wave& wave(int number) const;

    /// A factor, applied once for each time that the wave has come round again.
    float compounded(float factor, int number) const;

    bool operator==(const Schedule&) const = default;
};

} // namespace ember
