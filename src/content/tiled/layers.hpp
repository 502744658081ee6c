#pragma once

#include "content/tiled/reading.hpp"

namespace ember::tiled {

/// What the layers tell the map, beyond what they add to it.
struct LayerSurvey {
    struct TileLayer {
        std::size_t index = 0; ///< In `TileMap::layers`.
        bool solid = false;
        const TreeNode* node = nullptr;
    };

    std::vector<TileLayer> tile_layers;
    glm::dvec2 least_offset{0};
    glm::dvec2 greatest_offset{0};
};

/// Adds the layers and objects under `root` to the map, with groups flattened.
LayerSurvey read_layers(Reading& reading, const TreeNode& root);

/// Refuses an area of more cells than a map may have, or one that lies too far out.
void check_area(const TileMap& map, Rect cells, const TreeNode& where);

} // namespace ember::tiled
