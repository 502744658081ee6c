#pragma once

#include "engine/id_set.hpp"
#include "view/world_view.hpp"

namespace ember {

/// Where the entities in view were a tick ago. Rows move between snapshots, so they are matched by id.
class Whereabouts {
public:
    Whereabouts() = default;

    Whereabouts(const World& world, Projection project)
    {
        std::vector<Entity> ids;
        for_each<Position>(world, [&](Entity id, const Position& position) {
            if (!project.shows(position.at)) [[likely]]
                return;
            ids.push_back(id);
            places.push_back(position.at);
        });
        index = IdSet(ids);
    }

    Vec2 blended(Entity id, Vec2 now, float blend) const
    {
        const int found = index.find(id);
        return found < 0 ? now : places[found] + (now - places[found]) * blend;
    }

private:
    IdSet index;
    std::vector<Vec2> places;
};

} // namespace ember
