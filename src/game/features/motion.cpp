#include "game/features/feature.hpp"
#include "game/features/hop.hpp"
#include "game/features/player.hpp"
#include "game/features/shots.hpp"

namespace ember {
namespace {

Velocity propel(const Heading& heading, const Movement& movement, Without<Hop>, Without<Player>)
{
    return {heading.way * movement.speed};
}

Position move(const Position& position, const Velocity& velocity, const Body& body, const Terrain& terrain,
              Without<Shot>)
{
    return {terrain.slide(position.at, velocity.per_second * seconds_per_tick, body.radius)};
}

/// Squares of 32 pixels, which a bunny takes about as long to cross as its table takes to be sorted.
template <float Vec2::*axis>
void squares_along(const void* column, int rows, std::uint16_t* keys)
{
    const auto* positions = static_cast<const Position*>(column);
    EMBER_INDEPENDENT
    for (int row = 0; row < rows; ++row) {
        keys[row] = static_cast<std::uint16_t>(
            static_cast<int>(within(positions[row].at.*axis * (1.0F / 32), 0.0F, 32000.0F)));
    }
}

} // namespace

void add_motion(Registry& registry)
{
    registry.add(make_system<propel>("propel", "Sends shots and walkers along their heading."));
    registry.add(make_system<move>("move", "Moves bodies, sliding them along walls."));
    registry.locality = {id_of<Position>,
                         vectorised<squares_along<&Vec2::y>, const void*, int, std::uint16_t*>(),
                         vectorised<squares_along<&Vec2::x>, const void*, int, std::uint16_t*>()};
}

} // namespace ember
