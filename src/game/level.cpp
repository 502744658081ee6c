#include "game/level.hpp"

#include "engine/random.hpp"

namespace ember {

bool is_same_level(const Level& one, const Level& other)
{
    // The terrain and the look follow from the files.
    return one.name == other.name && one.horde == other.horde && one.placements == other.placements &&
           one.schedule == other.schedule && one.files && other.files &&
           one.files->contents == other.files->contents;
}

Level horde_level(int bunnies)
{
    constexpr int smallest_side = 8;
    const int side = greater(smallest_side, static_cast<int>(std::ceil(std::sqrt(2.0 * bunnies))));
    std::vector<std::uint8_t> solid(static_cast<std::size_t>(side) * side);
    Dice dice(0, 0, 0);
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            const bool is_start = std::abs(row - side / 2) <= 1 && std::abs(column - side / 2) <= 1;
            solid[row * side + column] = dice.below(10) == 0 && !is_start ? 1 : 0;
        }
    }
    Level level;
    level.name = "horde";
    level.title = "Horde";
    level.terrain = Terrain({}, {16, 16}, {side, side}, std::move(solid));
    level.horde = bunnies;
    return level;
}

} // namespace ember
