#include "screens/steady_camera.hpp"

#include "game/geometry.hpp"

#include <glm/common.hpp>

namespace ember {

std::vector<Vec2> steady_centres(std::span<const Vec2> path, Vec2 view)
{
    constexpr std::size_t pan_ticks = 24;
    const Vec2 room = view * 0.625F;
    std::vector<Vec2> centres;
    while (centres.size() < path.size()) {
        const std::size_t first = centres.size();
        Vec2 low = path[first];
        Vec2 high = low;
        std::size_t end = first + 1;
        for (; end < path.size(); ++end) {
            const Vec2 extent = glm::max(high, path[end]) - glm::min(low, path[end]);
            if (extent.x > room.x || extent.y > room.y) break;
            low = glm::min(low, path[end]);
            high = glm::max(high, path[end]);
        }
        const Vec2 centre = (low + high) / 2.0F;
        centres.resize(end, centre);
        // A new level is a cut.
        if (first == 0 || squared(path[first] - path[first - 1]) > squared(64.0F)) continue;
        const Vec2 from = centres[first - 1];
        const std::size_t panned = lesser(pan_ticks, end - first);
        for (std::size_t tick = 0; tick < panned; ++tick)
            centres[first + tick] =
                glm::mix(from, centre,
                         glm::smoothstep(0.0F, static_cast<float>(panned), static_cast<float>(tick + 1)));
    }
    return centres;
}

} // namespace ember
