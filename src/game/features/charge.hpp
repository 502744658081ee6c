#pragma once

#include "game/features/health.hpp"
#include "game/features/rest.hpp"

namespace ember {

struct Charge {
    int damage = 1;
    float range = 130;
    float distance = 170;
    float speed = 330;
    Ticks warning = 36;
    Ticks recovery = 40;

    using Needs = Types<Rest, Movement>;
    static constexpr auto describe()
    {
        return component(
            "charge", "Rushes in a straight line at where its quarry was when it gave warning.",
            tuning<&Charge::damage>("damage", amount("", 0, most_health), "To each player in its way."),
            tuning<&Charge::range>("range", pixels(0, 2000), "How near a quarry in sight must be."),
            tuning<&Charge::distance>("distance", pixels(0, 2000),
                                      "How far it goes, unless a wall stops it."),
            tuning<&Charge::speed>("speed", amount("px/s", 60, 2000), "Of the rush."),
            tuning<&Charge::warning>("warning", seconds(0, 60), "From lowering its head to the rush."),
            tuning<&Charge::recovery>("recovery", seconds(0, 60), "How long it stands dazed afterwards."));
    }

    Ticks duration() const { return static_cast<Ticks>(distance * ticks_per_second / speed); }

    bool is_rushing(const Attacking& attacking) const
    {
        const Ticks since = attacking.since_strike<Charge>();
        return since >= 0 && since < duration();
    }
};

} // namespace ember
