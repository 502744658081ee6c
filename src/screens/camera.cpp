#include "screens/camera.hpp"

#include "engine/random.hpp"
#include "game/features/player.hpp"

namespace ember {

namespace {

/// Pulls back as the players part, and comes in again only when they are well together.
void hold_both(Camera& camera, Vec2 apart)
{
    const auto fits = [&](int zoom, float margin) {
        const Vec2 view(canvas_size << zoom);
        return apart.x + margin <= view.x && apart.y + margin <= view.y;
    };
    constexpr float least_margin = 90;
    constexpr float ample_margin = 150;
    const int chosen = greater(camera.zoom - camera.widened, 0);
    while (camera.zoom < furthest_zoom && !fits(camera.zoom, least_margin)) ++camera.zoom;
    while (camera.zoom > chosen && fits(camera.zoom - 1, ample_margin)) --camera.zoom;
    camera.widened = camera.zoom - chosen;
}

} // namespace

Camera followed(Camera camera, const World& world, Ticks age)
{
    constexpr float aim_lead = 24;
    constexpr float hardest_shake = 6;
    Vec2 places{};
    Vec2 aims{};
    Vec2 apart{};
    float players = 0;
    for_each<Player, Position, Heading>(
        world, [&](Entity, const Player&, const Position& position, const Heading& heading) {
            if (players > 0) apart = {std::abs(position.at.x - places.x), std::abs(position.at.y - places.y)};
            places += position.at;
            aims += heading.way;
            ++players;
        });
    camera.before = camera.now;
    if (players > 0) {
        camera.now.focus = places / players;
        hold_both(camera, apart);
        if (camera.placed) camera.lead += (aims * (aim_lead / players) - camera.lead) * 0.08F;
    }
    const Vec2 jolt = direction(Dice(0, static_cast<std::uint32_t>(age), 0).fraction()) *
                      lesser(camera.shake, hardest_shake);
    camera.now.offset = camera.lead + (camera.kick + jolt) * camera.liveliness;
    camera.kick *= 0.6F;
    camera.shake = greater(lesser(camera.shake, hardest_shake) * 0.85F - 0.05F, 0.0F);
    if (!std::exchange(camera.placed, true)) camera.before = camera.now;
    return camera;
}

glm::ivec2 camera_origin(const Camera& camera, const Terrain& terrain, float blend)
{
    const int scale = 1 << camera.zoom;
    glm::ivec2 origin{};
    for (const int axis : {0, 1}) {
        // Rounded apart, so that the player does not tremble against the screen.
        const auto blended = [&](Vec2 from, Vec2 to) {
            return std::floor(from[axis] + (to[axis] - from[axis]) * blend + 0.5F);
        };
        const float centre =
            blended(camera.before.focus, camera.now.focus) + blended(camera.before.offset, camera.now.offset);
        const auto view =
            (static_cast<float>(canvas_size[axis]) - camera.covered[axis]) * static_cast<float>(scale);
        const float spare = terrain.extent()[axis] - view;
        const float edge =
            terrain.origin[axis] +
            (spare < 0 ? spare / 2 : within(centre - view / 2 - terrain.origin[axis], 0.0F, spare));
        origin[axis] = static_cast<int>(std::floor(edge / static_cast<float>(scale))) * scale;
    }
    return origin;
}

Vec2 to_world(const Camera& camera, const Terrain& terrain, Vec2 on_canvas)
{
    return Vec2(camera_origin(camera, terrain)) + on_canvas * static_cast<float>(1 << camera.zoom);
}

} // namespace ember
