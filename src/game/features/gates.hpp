#pragma once

#include "engine/random.hpp"
#include "game/features/player.hpp"
#include "game/schedule.hpp"

namespace ember {

struct Gate {
    int group = 1;
    float clearance = 72;

    using Needs = Types<Position>;
    static constexpr auto describe()
    {
        return component(
            "gate", "A place where waves come in.",
            tuning<&Gate::group>("group", amount("", 1, 99), "A wave may keep to one group of gates."),
            tuning<&Gate::clearance>("clearance", pixels(0, 4096),
                                     "It stays shut while a player is this near, if another is open."));
    }
};

/// The gates that one wave uses in one tick.
class OpenGates {
public:
    /// `turn` decides which, for a wave that keeps to a few. A level with no gates uses its corners.
    OpenGates(const Wave& wave, std::uint32_t turn, Columns<Position, Gate> gates,
              Columns<Position, Player> players, const Terrain& terrain);

    Vec2 place(Dice& dice, const Terrain& terrain) const;

private:
    struct Opening {
        std::uint32_t order = 0;
        Vec2 at{};
        int faults = 0; ///< Only the gates with the fewest open.
    };

    std::vector<Opening> open;
    float scatter;
};

} // namespace ember
