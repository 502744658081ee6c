#include "game/script.hpp"

#include "engine/random.hpp"
#include "game/session.hpp"

namespace ember {

Pilot scripted_pilot(Script script)
{
    return [rows = std::move(script)](const Session& session) {
        const auto next = rows.upper_bound(session.tick);
        return next == rows.begin() ? AllControls{} : std::prev(next)->second;
    };
}

Pilot random_pilot(std::uint32_t seed)
{
    return [seed, held = AllControls{}](const Session& session) mutable {
        Dice dice({session.tick, seed}, Entity::none, name_of("random pilot"));
        const auto eighths = [&] {
            const auto x = static_cast<float>(dice.below(17) - 8);
            return Vec2(x, static_cast<float>(dice.below(17) - 8)) / 8.0F;
        };
        held[1].joined = session.rules->plan.players > 1 && session.tick % 2000 < 1900;
        for (Controls& controls : std::span(held).first(session.rules->plan.players)) {
            if (dice.below(20) == 0) controls.move = eighths();
            if (dice.below(12) == 0) controls.aim = eighths();
            if (dice.below(30) == 0) controls.fire = dice.below(4) > 0;
            if (dice.below(15) == 0) controls.dash = dice.below(3) == 0;
            if (dice.below(40) == 0) controls.rewind = dice.below(controls.rewind ? 2 : 8) == 0;
            if (dice.below(90) == 0) controls.wand = dice.below(3);
            if (dice.below(30) == 0) controls.pick = dice.below(4);
            if (session.phase == Phase::picking) controls.slot = dice.below(9);
        }
        return held;
    };
}

} // namespace ember
