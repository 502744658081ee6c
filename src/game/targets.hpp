#pragma once

#include "game/features/health.hpp"

#include <optional>

namespace ember {

struct Target {
    Entity id = Entity::none;
    Vec2 at{};
    float radius = 0;
};

/// A spatial grid of bodies as they stood when it was made. Every answer breaks ties by id.
class Targets {
public:
    struct Touch {
        Target target;
        float along = 0; ///< The part of the step travelled.
    };

    /// On a map with far more cells than bodies it wraps, so that its size follows the count.
    struct Grid {
        Vec2 origin{};
        Vec2 last{};
        glm::ivec2 mask{};
        glm::ivec2 size{};

        glm::ivec2 cell_at(Vec2 point) const;
        int index_of(glm::ivec2 cell) const { return (cell.y & mask.y) * size.x + (cell.x & mask.x); }
    };

    /// From slabs whose first columns are Position and Body.
    Targets(std::span<const Slab> bodies, const Terrain& terrain);

    /// The first body that a circle meets as it moves by `step`.
    std::optional<Touch> first_touch(Vec2 from, Vec2 step, float radius, Entity except) const;

    /// The body whose centre is nearest, if within `range`.
    std::optional<Target> nearest(Vec2 to, float range, std::span<const Entity> except = {}) const;

    /// The bodies that a circle overlaps, by id.
    std::vector<Target> touching(Vec2 centre, float radius) const;

private:
    template <class Visit>
    void visit_box(Vec2 low, Vec2 high, Visit visit) const;

    Target target_at(std::int32_t body) const;

    std::span<const Slab> slabs;
    Grid grid;
    float widest = 0;
    Chunk heads; ///< For each cell, its last body: the slab's number times `block_rows`, plus the row.
    Chunk links; ///< For each body, the one before it in its cell.
};

struct Foes : Targets {
    static constexpr std::string_view resource_name = "grid of foes";
    using Targets::Targets;
};

struct Friends : Targets {
    static constexpr std::string_view resource_name = "grid of players";
    using Targets::Targets;
};

/// Whom a shot or a blast of this side hits.
inline const Targets& victims_of(Side side, const Foes& foes, const Friends& friends)
{
    if (side == Side::foe) return friends;
    return foes;
}

} // namespace ember
