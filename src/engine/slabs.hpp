#pragma once

#include "engine/id_set.hpp"

#include <mutex>

namespace ember {

constexpr std::size_t most_slab_columns = 6;

/// Some columns of one block, as they stood when a stage began. They stay readable until the tick ends.
struct Slab {
    int rows = 0;
    int live = 0;
    Name kind = Name::none;
    const Entity* ids = nullptr;
    std::array<const void*, most_slab_columns> columns{};
};

/// What stands behind `Columns` and `Lookup`.
class Slabs {
public:
    struct Place {
        const Slab* slab = nullptr;
        int row = 0;
    };

    Slabs() = default;
    explicit Slabs(std::span<const Slab> slabs) : all(slabs) {}

    /// Where the entity is, or a null slab. Large slabs are indexed only when someone first looks in them.
    Place locate(Entity id) const;

    std::span<const Slab> all;

private:
    mutable std::once_flag indexed;
    mutable IdSet index;
    mutable std::vector<Place> places;
};

} // namespace ember
