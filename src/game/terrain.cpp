#include "game/terrain.hpp"

#include <limits>

namespace ember {

Terrain::Terrain(Vec2 top_left, Vec2 tile_size, glm::ivec2 tile_count, std::vector<std::uint8_t> blocking)
    : origin(top_left),
      tile(tile_size),
      count(tile_count),
      solid(std::move(blocking)),
      per_pixel(1.0F / tile),
      last(count - 1),
      widest(tile * 0.5F - 2 * skin),
      rooms(2 * solid.size())
{
    measure_rooms(0);
    measure_rooms(1);
}

void Terrain::measure_rooms(int axis)
{
    const int along = axis == 0 ? 1 : count.x;
    const int beside = axis == 0 ? count.x : 1;
    const auto room_at = [&](std::size_t index) -> Room& { return rooms[2 * index + axis]; };
    const auto measure = [&](int first, int stride, int shift) {
        for (int passed = 0, run = 0; passed < count[axis]; ++passed) {
            const int index = first + passed * stride;
            // A body that finds itself inside a wall, say after the map was edited, may walk out of it.
            room_at(index) |= lesser(solid[index] != 0 ? passed : run, 255) << shift;
            run = solid[index] != 0 ? 0 : run + 1;
        }
    };
    for (int line = 0; line < count[1 - axis]; ++line) {
        measure(line * beside, along, 0);
        measure(line * beside + (count[axis] - 1) * along, -along, 8);
    }
    for (std::size_t index = 0; index + beside < solid.size(); ++index) {
        const Room next = room_at(index + beside);
        const Room shared =
            lesser(room_at(index) & 0xff, next & 0xff) | lesser(room_at(index) & 0xff00, next & 0xff00);
        room_at(index) |= static_cast<Room>(static_cast<std::uint32_t>(shared) << 16);
    }
}

bool Terrain::blocks(Vec2 point) const
{
    const Vec2 end = origin + extent();
    const bool inside = point.x >= origin.x && point.y >= origin.y && point.x < end.x && point.y < end.y;
    return !inside || blocks(tile_at(point));
}

Vec2 Terrain::nearest_free(Vec2 point) const
{
    const glm::ivec2 middle = tile_at(point);
    Vec2 best = point;
    float best_distance = std::numeric_limits<float>::infinity();
    for (int ring = 0; ring < greater(count.x, count.y); ++ring) {
        if (static_cast<float>(ring - 1) * lesser(tile.x, tile.y) > best_distance) break;
        for (int down = greater(-ring, -middle.y); down <= lesser(ring, count.y - 1 - middle.y); ++down) {
            for (int right = -ring; right <= ring; right += std::abs(down) == ring ? 1 : 2 * ring) {
                const glm::ivec2 at = middle + glm::ivec2(right, down);
                if (blocks(at) || length(centre_of(at) - point) >= best_distance) continue;
                best = centre_of(at);
                best_distance = length(best - point);
            }
        }
    }
    return best;
}

Terrain::Contact Terrain::trace(Vec2 from, Vec2 step) const
{
    glm::ivec2 at = tile_at(from);
    if (blocks(from)) return {0, step == Vec2{} ? Vec2(1, 0) : -unit(step)};
    constexpr float never = std::numeric_limits<float>::infinity();
    const glm::ivec2 way(step.x < 0 ? -1 : 1, step.y < 0 ? -1 : 1);
    const auto crossing = [&](int axis) {
        const float edge = origin[axis] + static_cast<float>(at[axis] + (way[axis] > 0 ? 1 : 0)) * tile[axis];
        return step[axis] == 0 ? never : (edge - from[axis]) / step[axis];
    };
    for (Vec2 next(crossing(0), crossing(1));;) {
        const int axis = next.x <= next.y ? 0 : 1;
        if (next[axis] > 1 + skin / greater(std::abs(step[axis]), skin)) return {};
        at[axis] += way[axis];
        if (blocks(at)) {
            Contact contact{within(next[axis] - skin / std::abs(step[axis]), 0.0F, 0.9999F), {}};
            contact.normal[axis] = static_cast<float>(-way[axis]);
            return contact;
        }
        next[axis] = crossing(axis);
    }
}

} // namespace ember
