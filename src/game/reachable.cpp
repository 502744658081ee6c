#include "game/reachable.hpp"

#include "game/rules.hpp"

#include <algorithm>

namespace ember {

Vec2 start_of(const Level& level)
{
    const auto marked = std::ranges::find(level.placements, player_kind, &Placement::kind);
    const Terrain& terrain = level.terrain;
    return marked != level.placements.end() ? marked->at
                                            : terrain.nearest_free(terrain.origin + terrain.extent() * 0.5F);
}

std::vector<std::uint8_t> reachable_tiles(const Terrain& terrain, Vec2 from)
{
    std::vector<std::uint8_t> reached(terrain.solid.size());
    std::vector<glm::ivec2> waiting;
    const auto reach = [&](glm::ivec2 tile) {
        if (!terrain.blocks(tile) && std::exchange(reached[tile.y * terrain.count.x + tile.x], 1) == 0)
            waiting.push_back(tile);
    };
    for (reach(terrain.tile_at(from)); !waiting.empty();) {
        const glm::ivec2 tile = waiting.back();
        waiting.pop_back();
        for (const glm::ivec2 step :
             {glm::ivec2(0, 1), glm::ivec2(0, -1), glm::ivec2(1, 0), glm::ivec2(-1, 0)})
            reach(tile + step);
    }
    return reached;
}

} // namespace ember
