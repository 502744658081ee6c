#pragma once

// Moving a table's rows about, which changes no result.

#include "engine/registry.hpp"
#include "engine/table.hpp"

namespace ember {

/// A row to be moved.
struct Pick {
    std::uint16_t key = 0; ///< For sorting.
    std::uint16_t row = 0;
    std::uint32_t block = 0;
};

/// Picks every live row of a block, and marks the block as spent.
void pick_all(Table& table, std::size_t block, std::vector<Pick>& picks);

/// Puts picks in order of place: line by line, and along each line. `column` holds the locality's component.
void sort_by_place(std::vector<Pick>& picks, const Table& table, int column, const Locality& locality);

/// Moves the picked rows, in their order, into new blocks.
void move_rows(Table& table, std::span<const Pick> picks);

} // namespace ember
