#pragma once

#include "engine/id_set.hpp"

namespace ember {

/// Where an entity was when it sent a message in this tick. Blocks are numbered through the tables in order.
struct Sighting {
    Entity id = Entity::none;
    std::uint32_t block = 0;
    int row = 0;
};

/// Finds the rows of some entities, block by block. Most events and requests are for an entity that has just
/// sent one, so the sightings usually say where they all are, and no block need be scanned.
class Search {
public:
    /// `ids` must outlive the search.
    Search(const IdSet& ids, std::span<const Sighting> sightings);

    /// The result may lie in `scratch`.
    std::span<const IdSet::Match> in(std::uint32_t number, const Block& block,
                                     std::vector<IdSet::Match>& scratch) const;

private:
    const IdSet* wanted;
    std::vector<IdSet::Match> sighted; ///< Block by block. Empty unless all were sighted.
    std::vector<std::uint32_t> starts; ///< In `sighted`, for each block up to the last with any.
};

} // namespace ember
