#pragma once

#include "screens/events.hpp"

namespace ember {

constexpr int furthest_zoom = 4;

struct Camera {
    struct Framing {
        Vec2 focus{};  ///< Between the players.
        Vec2 offset{}; ///< The lead, the kick and the shake.
    };

    Framing before;
    Framing now;
    Vec2 lead{};
    Vec2 kick{};
    float shake = 0;      ///< In pixels.
    int zoom = 0;         ///< Each step halves the scale.
    Vec2 covered{};       ///< The canvas pixels that panels hide, at the right and at the bottom.
    int widened = 0;      ///< The steps of the zoom that are there to hold both players.
    float liveliness = 1; ///< How much of the kick and the shake the player wants.
    bool placed = false;
};

/// One tick of following the players.
Camera followed(Camera camera, const World& world, Ticks age);

/// The map pixel at the canvas's top left, `blend` of the way from the last tick to this one. The view stays
/// inside the map, and a smaller map is centred.
glm::ivec2 camera_origin(const Camera& camera, const Terrain& terrain, float blend = 1);

/// The map point under a point of the canvas.
Vec2 to_world(const Camera& camera, const Terrain& terrain, Vec2 on_canvas);

} // namespace ember
