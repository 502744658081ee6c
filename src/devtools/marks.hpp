#pragma once

// What the tools draw on the world, in map pixels. Colours have straight alpha.

#include "devtools/what_if.hpp"
#include "game/media/image.hpp"

namespace ember {

struct Marks {
    struct Stroke {
        std::vector<Vec2> points;
        Pixel colour = 0;
        bool is_bold = false;
    };
    struct Patch {
        Vec2 low{};
        Vec2 high{};
        Pixel colour = 0;
    };
    struct Label {
        Vec2 at{};
        std::string text;
        Pixel colour = 0;
    };

    // The part of the map that is in view. Nothing outside it is marked.
    Vec2 low{};
    Vec2 high{};

    std::vector<Patch> patches;
    std::vector<Stroke> strokes;
    std::vector<Label> labels;

    bool shows(Vec2 at) const { return at.x >= low.x && at.y >= low.y && at.x <= high.x && at.y <= high.y; }
};

constexpr Pixel translucent(Pixel colour, Pixel alpha)
{
    return (colour & 0xffffffU) | alpha << 24;
}

/// One of the overlays that can be switched on.
struct Layer {
    const char* name;
    const char* help;
    void (*mark)(Marks& marks, const Session& session);
};

std::span<const Layer> mark_layers();

/// Brackets round an entity, with a label if one is given.
void mark_entity(Marks& marks, const Row& entity, Pixel colour, std::string label = {});

/// Trails are white until the old and the new part. From there those of the inspected entity or kind are
/// bold, or all are if none of those parts.
void mark_futures(Marks& marks, const Future& old, const Future& fresh, Entity entity, Name kind);

std::vector<Vec2> ring(Vec2 centre, float radius);

/// The entity whose body or picture is nearest to the point, within `reach` of it.
Entity entity_at(const World& world, Vec2 point, float reach);

} // namespace ember
