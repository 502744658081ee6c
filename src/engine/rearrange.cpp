#include "engine/rearrange.hpp"

#include <algorithm>
#include <numeric>

namespace ember {
namespace {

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

/// Stable. `key_of` takes a pick's present place.
template <class KeyOf>
void sort_picks(std::vector<Pick>& picks, KeyOf key_of, int highest)
{
    std::vector<std::uint32_t> starts(highest + 2);
    for (std::size_t index = 0; index < picks.size(); ++index) ++starts[key_of(index) + 1];
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    std::vector<Pick> sorted(picks.size());
    for (std::size_t index = 0; index < picks.size(); ++index) sorted[starts[key_of(index)]++] = picks[index];
    picks = std::move(sorted);
}

std::uint16_t highest_of(std::span<const std::uint16_t> keys)
{
    std::uint16_t highest = 0;
    for (const std::uint16_t key : keys) highest = key > highest ? key : highest;
    return highest;
}

} // namespace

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

void sort_by_place(std::vector<Pick>& picks, const Table& table, int column, const Locality& locality)
{
    if (picks.empty()) return;
    const Chunk places = gather_column(table, column, picks);
    std::vector<std::uint16_t> keys(picks.size());
    locality.line(places.data(), static_cast<int>(picks.size()), keys.data());
    const int last_line = highest_of(keys);
    for (std::size_t index = 0; index < picks.size(); ++index) picks[index].key = keys[index];
    locality.along(places.data(), static_cast<int>(picks.size()), keys.data());
    sort_picks(
        picks, [&](std::size_t index) { return keys[index]; }, highest_of(keys));
    sort_picks(
        picks, [&](std::size_t index) { return picks[index].key; }, last_line);
}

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

} // namespace ember
