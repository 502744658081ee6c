#include "engine/tidy.hpp"

#include "engine/random.hpp"
#include "engine/registry.hpp"

#include <algorithm>

namespace ember {
namespace {

/// A large table is rewritten one band of places a tick, so that it takes this many ticks in all.
constexpr int bands = 32;
constexpr int worth_banding = 16384;
constexpr int worth_sorting = 1024;

struct Pick {
    std::uint16_t key = 0;
    std::uint16_t row = 0;
    std::uint32_t block = 0;
};

template <std::size_t words>
void gather_words(std::span<const std::byte* const> sources, std::span<const Pick> picks, std::byte* to,
                  std::size_t any_size)
{
    const std::size_t bytes = words > 0 ? words * sizeof(Word) : any_size;
    for (const Pick pick : picks) {
        std::memcpy(to, sources[pick.block] + pick.row * bytes, bytes);
        to += bytes;
    }
}

Chunk gather(std::span<const std::byte* const> sources, std::span<const Pick> picks, std::size_t bytes)
{
    Chunk chunk(picks.size() * bytes);
    constexpr std::array loops{gather_words<0>, gather_words<1>, gather_words<2>, gather_words<3>,
                               gather_words<4>};
    const std::size_t words = bytes / sizeof(Word);
    loops[words < loops.size() ? words : 0](sources, picks, chunk.fill(), bytes);
    return chunk;
}

/// A chunk that repeats `value` for `rows` rows: one of the column's own if there is one.
Chunk repeating_chunk(const Table& table, std::size_t column, std::span<const std::byte> value,
                      std::size_t rows)
{
    for (const Block& block : table.blocks) {
        const Chunk& chunk = block.columns[column];
        if (chunk.repeats(value) && chunk.capacity() >= rows * value.size()) return chunk;
    }
    return Chunk::repeating(value, std::bit_ceil(rows) * value.size());
}

Chunk gather_column(const Table& table, std::size_t column, std::span<const Pick> picks)
{
    const std::size_t bytes = table.archetype->columns[column].type->bytes();
    if (bytes == 0) return {};
    const std::span first(table.blocks[0].columns[column].data(), bytes);
    if (std::ranges::all_of(table.blocks,
                            [&](const Block& old) { return old.columns[column].repeats(first); }))
        return repeating_chunk(table, column, first, picks.size());

    std::vector<const std::byte*> sources(table.blocks.size());
    std::ranges::transform(table.blocks, sources.begin(),
                           [&](const Block& old) { return old.columns[column].data(); });
    Chunk chunk = gather(sources, picks, bytes);
    const bool repeats = std::memcmp(chunk.data(), chunk.data() + bytes, (picks.size() - 1) * bytes) == 0;
    return repeats ? repeating_chunk(table, column, {chunk.data(), bytes}, picks.size()) : chunk;
}

Block gather_block(const Table& table, std::span<const Pick> picks)
{
    const auto rows = static_cast<int>(picks.size());
    std::vector<const std::byte*> sources(table.blocks.size());
    std::ranges::transform(table.blocks, sources.begin(), [](const Block& old) { return old.ids.data(); });
    Block block{rows, rows, gather(sources, picks, sizeof(Entity)), {}};
    block.columns.reserve(table.archetype->columns.size());
    for (std::size_t column = 0; column < table.archetype->columns.size(); ++column)
        block.columns.push_back(gather_column(table, column, picks));
    return block;
}

/// Moves the picked rows, in their order, into new blocks.
void move_rows(Table& table, std::span<const Pick> picks)
{
    std::vector<Block> fresh;
    const std::size_t count = (picks.size() + block_rows - 1) / block_rows;
    for (std::size_t index = 0; index < count; ++index) {
        const std::size_t begin = picks.size() * index / count;
        fresh.push_back(
            gather_block(table, picks.subspan(begin, picks.size() * (index + 1) / count - begin)));
    }
    for (const Pick pick : picks) {
        Block& old = table.blocks[pick.block];
        if (old.live > 0) bury_row(old, pick.row);
    }
    // New blocks go in front, which leaves the last block to the newly spawned.
    std::erase_if(table.blocks, [](const Block& block) { return block.live == 0; });
    table.blocks.insert(table.blocks.begin(), std::move_iterator(fresh.begin()),
                        std::move_iterator(fresh.end()));
}

/// Picks every live row, and marks the block as spent.
void pick_all(Table& table, std::size_t index, std::vector<Pick>& picks)
{
    Block& block = table.blocks[index];
    std::size_t count = picks.size();
    picks.resize(count + block.live + 1);
    for (int row = 0; row < block.rows; ++row) {
        picks[count] = {0, static_cast<std::uint16_t>(row), static_cast<std::uint32_t>(index)};
        count += block.id(row) != Entity::none ? 1 : 0;
    }
    picks.resize(count);
    block.live = 0;
}

bool is_sparse(const Block& block)
{
    return block.live * 4 < block.rows * 3;
}

std::vector<Pick> sorted_by_key(std::span<const Pick> picks, int highest)
{
    std::vector<std::uint32_t> starts(highest + 2);
    for (const Pick pick : picks) ++starts[pick.key + 1];
    for (std::size_t key = 1; key < starts.size(); ++key) starts[key] += starts[key - 1];
    std::vector<Pick> sorted(picks.size());
    for (const Pick pick : picks) sorted[starts[pick.key]++] = pick;
    return sorted;
}

/// Rewrites the sparse and the small blocks, in order of place if `column` says where the rows are.
void compact(Table& table, const Locality& locality, int column)
{
    std::vector<Pick> picks;
    std::array<std::uint16_t, block_rows> keys;
    std::uint16_t highest = 0;
    for (std::size_t index = 0; index < table.blocks.size(); ++index) {
        const Block& block = table.blocks[index];
        if (!is_sparse(block) && block.live >= block_rows / 4) continue;
        const std::size_t first = picks.size();
        pick_all(table, index, picks);
        if (column < 0) continue;
        locality.keys(block.columns[column].data(), block.rows, keys.data());
        for (Pick& pick : std::span(picks).subspan(first)) {
            pick.key = keys[pick.row];
            highest = std::max(highest, pick.key);
        }
    }
    move_rows(table, column < 0 ? picks : sorted_by_key(picks, highest));
}

/// Draws the rows of one band of places out of every block, with the remnants of blocks that this leaves
/// sparse.
void sort_band(Table& table, const Locality& locality, int column, int band)
{
    Chunk scratch(table.blocks.size() * block_rows * sizeof(std::uint16_t));
    const auto keys_of = [&](std::size_t block) {
        return scratch.fill<std::uint16_t>() + block * block_rows;
    };
    std::uint16_t highest = 0;
    for (std::size_t index = 0; index < table.blocks.size(); ++index) {
        const Block& block = table.blocks[index];
        std::uint16_t* keys = keys_of(index);
        locality.keys(block.columns[column].data(), block.rows, keys);
        for (int row = 0; row < block.rows; ++row) highest = std::max(highest, keys[row]);
    }
    const auto low = static_cast<std::uint16_t>((highest + 1) * band / bands);
    const auto width = static_cast<std::uint16_t>((highest + 1) * (band + 1) / bands - low);
    const auto in_band = [=](std::uint16_t key) { return static_cast<std::uint16_t>(key - low) < width; };

    // The cap keeps a crowd in one band from making one tick slow.
    const auto enough = static_cast<std::size_t>(2 * table.live() / bands + block_rows);
    std::vector<Pick> picks;
    for (std::size_t index = 0; index < table.blocks.size(); ++index) {
        const Block& block = table.blocks[index];
        const std::uint16_t* keys = keys_of(index);
        std::uint16_t inside = 0;
        for (int row = 0; row < block.rows; ++row)
            inside = static_cast<std::uint16_t>(inside + (in_band(keys[row]) ? 1 : 0));
        if (picks.size() > enough) inside = 0;
        const std::size_t first = picks.size();
        const int left = block.live - inside;
        if (left * 2 < block.rows || (left < 64 && index + 1 < table.blocks.size())) {
            pick_all(table, index, picks);
        } else {
            for (int row = 0; inside > 0; ++row) {
                if (!in_band(keys[row])) [[likely]]
                    continue;
                --inside;
                if (block.id(row) != Entity::none)
                    picks.push_back({0, static_cast<std::uint16_t>(row), static_cast<std::uint32_t>(index)});
            }
        }
        for (Pick& pick : std::span(picks).subspan(first)) pick.key = keys[pick.row];
    }
    move_rows(table, sorted_by_key(picks, highest));
}

template <class Item>
void shuffle(std::vector<Item>& items, Dice& dice)
{
    for (auto left = static_cast<int>(items.size()); left > 1; --left)
        std::swap(items[left - 1], items[dice.below(left)]);
}

} // namespace

void tidy(Draft& draft)
{
    const Locality& locality = registry_of(draft.world).locality;
    for (std::size_t index = 0; index < draft.world.tables.size(); ++index) {
        const Table& table = *draft.world.tables[index];
        const int live = table.live();
        const int column = live >= worth_sorting ? table.archetype->find(locality.component) : -1;
        if (column >= 0 && live >= worth_banding)
            sort_band(draft.edit(index), locality, column, draft.world.clock.now % bands);
        else if (std::ranges::any_of(table.blocks, is_sparse))
            compact(draft.edit(index), locality, column);
    }
}

World shuffled(const World& world, std::uint32_t seed)
{
    Dice dice(seed, 0, 0);
    World reordered = world;
    shuffle(reordered.tables, dice);
    Draft draft(std::move(reordered));
    for (std::size_t index = 0; index < world.tables.size(); ++index) {
        Table& table = draft.edit(index);
        std::vector<Pick> picks;
        for (std::size_t block = 0; block < table.blocks.size(); ++block) pick_all(table, block, picks);
        shuffle(picks, dice);
        move_rows(table, picks);
    }
    return std::move(draft).finish();
}

} // namespace ember
