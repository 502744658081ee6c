#pragma once

#include "game/features/motion.hpp"
#include "game/schedule.hpp"

namespace ember {

constexpr Name arrival_kind = name_of("arrival");

/// How far a level's waves have got.
struct Assault {
    int wave = 0;
    Ticks began = 0;
    Flag is_over;
    float boss_health = -1;
    int timeless_due = 0;
    int timeless_sent = 0;

    static constexpr auto describe()
    {
        constexpr Measure count = amount("", 0, 2e9);
        return single(
            "assault", "How far the level's waves have got.",
            state<&Assault::wave>("wave", amount("", 0, 1e8), "The latest to begin, from 1."),
            state<&Assault::began>("began", seconds(0, 3e7), "When it began."),
            state<&Assault::is_over>("is_over", unmeasured, "Whether no more foes will be sent."),
            state<&Assault::boss_health>("boss_health", amount("", -1, 1),
                                         "The part that the bosses have left; -1 where there are none."),
            state<&Assault::timeless_due>("timeless_due", count, "Timeless foes that the waves have called."),
            state<&Assault::timeless_sent>("timeless_sent", count,
                                           "Those that came, which a rewind must not call again."));
    }
};

struct Arrival {
    Ticks warning = 42;
    Ticks age = 0;
    Name kind = Name::none;
    float health = 1;
    Flag hunts;

    using Needs = Types<Position>;
    static constexpr auto describe()
    {
        return component(
            "arrival", "Marks where one of a wave's foes is about to come up.",
            tuning<&Arrival::warning>("warning", seconds(0, 60), "How long before it does."),
            state<&Arrival::age>("age", seconds(0, 61), "How long it has waited."),
            state<&Arrival::kind>("kind", name_of_a("kind"), "What comes."),
            state<&Arrival::health>("health", amount("", 0.01, 1000), "Times its kind's health."),
            state<&Arrival::hunts>("hunts", unmeasured, "Whether it comes up knowing where to go."));
    }
};

struct WaveBegan {
    int number = 0;

    static constexpr auto describe()
    {
        return event("wave_began", "A wave began.", detail_of<&WaveBegan::number>("number"));
    }
};

struct Arriving {
    Name kind = Name::none;
    Vec2 at{};

    static constexpr auto describe()
    {
        return event("arriving", "A foe begins to dig its way in.",
                     detail_of<&Arriving::kind>("kind", name_of_a("kind")), detail_of<&Arriving::at>("at"));
    }
};

struct WaveStatus {
    int wave = 0;           ///< From 1; 0 before the first.
    int waves = 0;          ///< 0 where there are none, or no end to them.
    float boss_health = -1; ///< From 0 to 1; below 0 where there is no boss.
};

WaveStatus wave_status(const World& world);

/// The latest wave to begin, or null.
const Wave* current_wave(const World& world);

/// Whether a rewind costs no charge.
bool has_free_rewinds(const World& world);

} // namespace ember
