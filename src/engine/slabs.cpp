#include "engine/slabs.hpp"

#include <algorithm>

namespace ember {

Slabs::Place Slabs::locate(Entity id) const
{
    constexpr int quick_to_search = 256;
    if (id == Entity::none) return {};
    bool has_large = false;
    for (const Slab& slab : all) {
        has_large = has_large || slab.rows > quick_to_search;
        if (slab.rows > quick_to_search) continue;
        const auto row = static_cast<int>(std::find(slab.ids, slab.ids + slab.rows, id) - slab.ids);
        if (row < slab.rows) return {&slab, row};
    }
    if (!has_large) return {};
    std::call_once(indexed, [&] {
        std::vector<Entity> ids;
        for (const Slab& slab : all) {
            if (slab.rows <= quick_to_search) continue;
            ids.insert(ids.end(), slab.ids, slab.ids + slab.rows);
            for (int row = 0; row < slab.rows; ++row) places.push_back({&slab, row});
        }
        index = IdSet(ids);
    });
    const int found = index.find(id);
    return found < 0 ? Place{} : places[found];
}

} // namespace ember
