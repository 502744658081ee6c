#include "game/flow_field.hpp"

#include <algorithm>

namespace ember {

FlowField::FlowField(const Terrain& terrain, std::span<const Vec2> goals, int steps, const FlowField* known)
{
    const auto count = static_cast<int>(lesser<std::size_t>(goals.size(), most_goals));
    std::array<glm::ivec2, most_goals> tiles{};
    for (int goal = 0; goal < count; ++goal) tiles[goal] = terrain.tile_at(goals[goal]);
    if (known != nullptr && known->goal_count == count && known->reach == steps &&
        known->goal_tiles == tiles) {
        *this = *known;
    } else {
        goal_count = count;
        goal_tiles = tiles;
        reach = steps;
        search(terrain);
    }
    for (int goal = 0; goal < count; ++goal) {
        goal_x[goal] = goals[goal].x;
        goal_y[goal] = goals[goal].y;
    }
}

/// The cell for a tile just reached, given the cells one step nearer, which are all done.
std::int32_t FlowField::way_on(const std::int32_t* grid, int index, glm::ivec2 to_goal) const
{
    const std::int32_t here = grid[index];
    const std::int32_t nearer = (here >> goal_shift) - (1 << (steps_shift - goal_shift));
    const auto leads_on = [&](int offset) { return grid[index + offset] >> goal_shift == nearer; };
    const auto is_open = [&](int offset) {
        return leads_on(offset) && (grid[index + offset] & in_the_open) != 0;
    };
    const int right = to_goal.x < 0 ? -1 : 1;
    const int down = to_goal.y < 0 ? -1 : 1;
    // In the open means that no wall stands in the box between this tile and its goal.
    if ((to_goal.x == 0 || is_open(right)) && (to_goal.y == 0 || is_open(down * width)))
        return here | in_the_open;

    const int across = leads_on(right) ? right : leads_on(-right) ? -right : 0;
    int along = leads_on(down * width) ? down : leads_on(-down * width) ? -down : 0;
    if (across != 0 && grid[index + across + along * width] >= here) along = 0; // no cutting corners
    return here | (across + 1) | (along + 1) << 2;
}

void FlowField::search(const Terrain& terrain)
{
    glm::ivec2 low = goal_tiles[0];
    glm::ivec2 high = low;
    for (const glm::ivec2 at : std::span(goal_tiles).first(goal_count)) {
        low = {lesser(low.x, at.x), lesser(low.y, at.y)};
        high = {greater(high.x, at.x), greater(high.y, at.y)};
    }
    // A rim of unreached cells stands for everything outside.
    low = glm::ivec2(greater(low.x - reach, 0), greater(low.y - reach, 0)) - 1;
    high =
        glm::ivec2(lesser(high.x + reach + 1, terrain.count.x), lesser(high.y + reach + 1, terrain.count.y));
    const glm::ivec2 size = high - low + 1;
    width = size.x;
    tile = terrain.tile;
    per_pixel = 1.0F / tile;
    corner = terrain.origin + Vec2(low) * tile;
    last = Vec2(size - 1);

    constexpr std::int32_t unvisited = unreached | 1;
    const std::size_t area = static_cast<std::size_t>(size.x) * size.y;
    cells = Chunk(area * sizeof(std::int32_t));
    auto* grid = cells.fill<std::int32_t>();
    std::fill_n(grid, area, unreached);
    for (int row = 1; row < size.y - 1; ++row) {
        const std::uint8_t* solid = &terrain.solid[(low.y + row) * terrain.count.x + low.x + 1];
        std::int32_t* line = &grid[row * size.x + 1];
        for (int column = 0; column < size.x - 2; ++column)
            line[column] = solid[column] != 0 ? unreached : unvisited;
    }

    Chunk queue_memory((area + most_goals) * sizeof(glm::ivec2));
    auto* queue = queue_memory.fill<glm::ivec2>();
    std::size_t queued = 0;
    for (int goal = 0; goal < goal_count; ++goal) {
        const glm::ivec2 at = goal_tiles[goal] - low;
        std::int32_t& cell = grid[at.y * width + at.x];
        if (cell < unreached) continue;
        cell = goal << goal_shift | in_the_open;
        queue[queued++] = at;
    }
    for (std::size_t next = 0; next < queued; ++next) {
        const glm::ivec2 at = queue[next];
        const int index = at.y * width + at.x;
        const std::int32_t cell = grid[index];
        if (cell >> steps_shift > 0)
            grid[index] = way_on(grid, index, goal_tiles[cell >> goal_shift & (most_goals - 1)] - low - at);
        if (cell >> steps_shift == reach) continue;
        const std::int32_t further = (cell >> goal_shift << goal_shift) + (1 << steps_shift);
        for (const glm::ivec2 step :
             {glm::ivec2(1, 0), glm::ivec2(-1, 0), glm::ivec2(0, 1), glm::ivec2(0, -1)}) {
            std::int32_t& neighbour = grid[index + step.y * width + step.x];
            if (neighbour != unvisited) continue;
            neighbour = further;
            queue[queued++] = at + step;
        }
    }
}

} // namespace ember
