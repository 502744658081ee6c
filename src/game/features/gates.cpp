#include "game/features/gates.hpp"

#include <algorithm>

namespace ember {

OpenGates::OpenGates(const Wave& wave, std::uint32_t turn, Columns<Position, Gate> gates,
                     Columns<Position, Player> players, const Terrain& terrain)
    : scatter(wave.scatter)
{
    const auto consider = [&](std::uint32_t number, Vec2 at, const Gate& gate) {
        bool is_watched = false;
        players.each([&](Entity, const Position& player, const Player&) {
            is_watched = is_watched || squared(player.at - at) < squared(gate.clearance);
        });
        const bool is_other_group = wave.group != 0 && gate.group != wave.group;
        // `scramble` gives no two numbers the same result, so the order has no ties.
        open.push_back({scramble(number + turn), at, (is_watched ? 2 : 0) + (is_other_group ? 1 : 0)});
    };
    gates.each([&](Entity id, const Position& position, const Gate& gate) {
        consider(static_cast<std::uint32_t>(id), position.at, gate);
    });
    for (std::uint32_t corner = 0; corner < 4 && gates.count() == 0; ++corner) {
        const Vec2 part(corner % 2 == 0 ? 0.1F : 0.9F, corner < 2 ? 0.1F : 0.9F);
        consider(corner, terrain.nearest_free(terrain.origin + terrain.extent() * part), {});
    }
    const int fewest = std::ranges::min(open, {}, &Opening::faults).faults;
    std::erase_if(open, [&](const Opening& opening) { return opening.faults > fewest; });
    std::ranges::sort(open, {}, &Opening::order);
    if (wave.gates > 0) open.resize(lesser<std::size_t>(open.size(), wave.gates));
}

Vec2 OpenGates::place(Dice& dice, const Terrain& terrain) const
{
    constexpr float roomy = 8;
    const Opening& gate = open[dice.below(static_cast<int>(open.size()))];
    const Vec2 way = direction(dice.fraction());
    return terrain.slide(gate.at, way * (scatter * std::sqrt(dice.fraction())), roomy);
}

} // namespace ember
