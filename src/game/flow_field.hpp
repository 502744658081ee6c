#pragma once

#include "engine/chunk.hpp"
#include "game/terrain.hpp"

#include <array>

namespace ember {

/// The way round the walls to the nearest of a few goals, from every tile within some steps of one. Its cost
/// depends on that reach, not on the size of the map.
class FlowField {
public:
    static constexpr std::string_view resource_name = "flow field";
    static constexpr int most_goals = 16;
    static constexpr int longest_reach = 4000;
    static constexpr int out_of_reach = 4095;

    struct Route {
        Vec2 next{}; ///< The point to head for.
        Vec2 goal{};
        int steps = out_of_reach;
    };

    /// `known`, if given, saves the search while every goal stays in its tile.
    FlowField(const Terrain& terrain, std::span<const Vec2> goals, int steps, const FlowField* known);

    Route route(Vec2 from) const
    {
        const int column = static_cast<int>(within((from.x - corner.x) * per_pixel.x, 0.0F, last.x));
        const int row = static_cast<int>(within((from.y - corner.y) * per_pixel.y, 0.0F, last.y));
        const std::int32_t cell = cells.data<std::int32_t>()[row * width + column];
        const int which = cell >> goal_shift & (most_goals - 1);
        const Vec2 goal{goal_x[which], goal_y[which]};
        const Vec2 step(static_cast<float>(column + (cell & 3)), static_cast<float>(row + (cell >> 2 & 3)));
        const Vec2 next = corner + (step - 0.5F) * tile;
        return {either((cell & in_the_open) != 0, goal, next), {goal.x, goal.y}, cell >> steps_shift};
    }

    int goal_count = 0;

private:
    // A cell: the step to take, plus one, in two bits an axis; whether it is in the open; its goal; its
    // steps.
    static constexpr int in_the_open = 1 << 4;
    static constexpr int goal_shift = 5;
    static constexpr int steps_shift = 12;
    static constexpr std::int32_t unreached = out_of_reach << steps_shift | in_the_open;

    void search(const Terrain& terrain);
    std::int32_t way_on(const std::int32_t* grid, int index, glm::ivec2 to_goal) const;

    std::array<float, most_goals> goal_x{};
    std::array<float, most_goals> goal_y{};
    std::array<glm::ivec2, most_goals> goal_tiles{};
    int reach = 0;
    Vec2 corner{};
    Vec2 tile{};
    Vec2 per_pixel{};
    Vec2 last{};
    int width = 0;
    Chunk cells;
};

} // namespace ember
