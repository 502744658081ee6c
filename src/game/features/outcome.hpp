#pragma once

#include "engine/describe.hpp"

namespace ember {

enum class Outcome : std::int32_t { running, won, lost };
constexpr std::array<std::string_view, 3> outcome_names{"running", "won", "lost"};

struct Tally {
    int level = 0;
    int kills = 0;
    int timeless_kills = 0; ///< Kept apart, because a rewind does not take them back.
    Flag had_foes{};
    Outcome outcome = Outcome::running;
    int foes = 0;
    Ticks clear_for = 0;
    Flag has_guest{};
    int guest_wounds = 0;

    static constexpr auto describe()
    {
        return single(
            "tally", "How the level stands.",
            state<&Tally::level>("level", amount("", 0, 1000), "Which of the run's levels this is, from 0."),
            state<&Tally::kills>("kills", amount("", 0, 2e9), "Foes beaten, timeless ones apart."),
            state<&Tally::timeless_kills>("timeless_kills", amount("", 0, 2e9), "Timeless foes beaten."),
            state<&Tally::had_foes>("had_foes", unmeasured, "Whether there has been anything to beat."),
            state<&Tally::outcome>("outcome", one_of("running won lost"), "Lost while every player is down."),
            state<&Tally::foes>("foes", amount("", 0, 2e9), "Foes left."),
            state<&Tally::clear_for>("clear_for", seconds(0, 3e7), "How long the level has been won."),
            state<&Tally::has_guest>("has_guest", unmeasured,
                                     "Whether the second player has asked to be in."),
            state<&Tally::guest_wounds>("guest_wounds", amount("", 0, 1e9),
                                        "The health that they lacked on leaving, and come back without."));
    }
};

} // namespace ember
