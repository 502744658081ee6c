#pragma once

#include "screens/decoration.hpp"
#include "view/atlas.hpp"
#include "view/draw_list.hpp"

namespace ember {

/// Beyond this, a tick's movement is less than a pixel and lights are too small to see.
constexpr int last_detailed_zoom = 1;

/// From the map to the canvas.
struct Projection {
    glm::ivec2 origin{};
    int zoom = 0;

    glm::ivec2 operator()(Vec2 at) const
    {
        // The bias makes truncation round to the nearest pixel on both sides of the origin.
        constexpr int bias = 4096;
        const Vec2 near = at - Vec2(origin) + (bias + 0.5F);
        return {(static_cast<int>(near.x) - bias) >> zoom, (static_cast<int>(near.y) - bias) >> zoom};
    }

    /// Whether a sprite at this point could reach the canvas.
    bool shows(Vec2 at) const
    {
        constexpr float margin = 96;
        const Vec2 half = Vec2(canvas_size << zoom) * 0.5F;
        const Vec2 off_centre = at - Vec2(origin) - half;
        return greater(std::abs(off_centre.x) - half.x, std::abs(off_centre.y) - half.y) < margin;
    }
};

/// The map, the entities and the decoration, `blend` of the way from the last world to the present one.
void view_world(const Decoration& decoration, float blend, Atlas& atlas, DrawList& list);

void view_entities(const Decoration& decoration, float blend, Atlas& atlas, DrawList& list);

/// Where each announced attack will land.
void view_tells(const World& world, DrawList& list);

} // namespace ember
