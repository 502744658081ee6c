#pragma once

#include "engine/archetype.hpp"
#include "engine/chunk.hpp"

namespace ember {

constexpr int block_rows = 4096;

/// Up to `block_rows` rows, one chunk a column. A despawned row stays behind with the id `none`, so that only
/// the ids need copying, until `tidy` sweeps it away. A column in which every row has the same value, as most
/// tuning does, is a repeating chunk, which blocks share and which therefore stays in the cache.
struct Block {
    int rows = 0;
    int live = 0;
    Chunk ids;
    std::vector<Chunk> columns; ///< As the archetype's; empty chunks for components with no fields.

    Entity id(int row) const { return ids.data<Entity>()[row]; }
    std::span<const Entity> all_ids() const { return {ids.data<Entity>(), static_cast<std::size_t>(rows)}; }
};

/// The entities of one archetype. The order of rows is storage, not state: no result may depend on it.
struct Table {
    std::shared_ptr<const Archetype> archetype;
    std::vector<Block> blocks;

    int live() const;
};

Row read_row(const Table& table, const Block& block, int row);

// These copy whatever chunks they change and share with others.

/// `words` holds the rows end to end.
void append_rows(Table& table, std::span<const Entity> ids, const Word* words);
void bury_row(Block& block, int row);

} // namespace ember
