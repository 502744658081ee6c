#include "view/trappings.hpp"

#include "view/palette.hpp"

namespace ember {
namespace {

/// The least health that earns a foe a bar.
constexpr int sturdy = 60;

/// Of a sheet whose frames face all ways, clockwise from east: the one nearest to `way`.
int frame_facing(const BakedSheet& sheet, Vec2 way)
{
    const std::vector<int>& frames = sheet.tag(Act::idle).sequence;
    const auto likeness = [&](std::size_t index) {
        return dot(way, direction(static_cast<float>(index) / static_cast<float>(frames.size())));
    };
    std::size_t best = 0;
    for (std::size_t index = 1; index < frames.size(); ++index) {
        if (likeness(index) > likeness(best)) best = index;
    }
    return frames[best];
}

} // namespace

Draw shield_held_at(Vec2 place, const Shield& shield, Projection project, Atlas& atlas)
{
    BakedSheet& faces = atlas.sheet(shield.sheet);
    // The ground is seen from a slant, so what circles a body goes less far up and down.
    constexpr Vec2 slant{1, 0.6F};
    return stamped(faces.stamp(frame_facing(faces, shield.way), false, project.zoom),
                   project(place + shield.way * slant * shield.reach));
}

Draw flames_at(Vec2 place, Ticks age, Projection project, Atlas& atlas)
{
    BakedSheet& flames = atlas.sheet("burning");
    return stamped(flames.stamp(flames.frame_after(flames.tag(Act::idle), age), false, project.zoom),
                   project(place - Vec2(0, 4)));
}

void view_health_bar(Vec2 place, const Health& health, Projection project, Draws& draws)
{
    if (health.max < sturdy || health.current == health.max || project.zoom > 0) return;
    constexpr int width = 12;
    const glm::ivec2 at = project(place) + glm::ivec2(-width / 2, 9);
    const auto left = static_cast<int>(std::int64_t{health.current} * width / health.max) + 1;
    draws.push_back(filled({at.x - 1, at.y - 1, width + 2, 3}, colour::dusk));
    draws.push_back(filled({at.x, at.y, left, 1}, colour::gold));
}

void view_outline(const Draw& draw, Pixel colour, Draws& draws)
{
    for (const glm::ivec2 aside : {glm::ivec2(-1, 0), {1, 0}, {0, -1}, {0, 1}})
        draws.push_back(stamped(*draw.stamp, glm::ivec2(draw.x, draw.y) + aside, Ink::solid, colour));
}

} // namespace ember
