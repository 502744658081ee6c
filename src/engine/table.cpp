#include "engine/table.hpp"

#include <algorithm>

namespace ember {
namespace {

/// One column of rows that lie end to end.
struct Values {
    const Word* first = nullptr;
    int words = 0;
    int stride = 0;
    int count = 0;

    bool are_all_equal() const
    {
        Word differences = 0;
        for (int word = 0; word < words; ++word) {
            for (int row = 1; row < count; ++row) differences |= first[row * stride + word] ^ first[word];
        }
        return differences == 0;
    }
};

void append_values(Chunk& chunk, int rows, const Values& values)
{
    const auto value = std::as_bytes(std::span(values.first, values.words));
    const std::size_t wanted = (rows + values.count) * value.size();
    if ((rows == 0 || chunk.repeats(value)) && values.are_all_equal()) {
        if (!chunk.repeats(value) || chunk.capacity() < wanted) chunk = Chunk::repeating(value, wanted);
        return;
    }
    chunk.own(rows * value.size(), wanted);
    std::byte* end = chunk.fill() + rows * value.size();
    for (int word = 0; word < values.words; ++word) {
        for (int row = 0; row < values.count; ++row)
            std::memcpy(end + row * value.size() + word * sizeof(Word),
                        &values.first[row * values.stride + word], sizeof(Word));
    }
}

/// The last block, or a new one that shares its repeating chunks.
Block& block_with_room(Table& table)
{
    if (!table.blocks.empty() && table.blocks.back().rows < block_rows) return table.blocks.back();
    Block fresh{0, 0, {}, std::vector<Chunk>(table.archetype->columns.size())};
    for (std::size_t column = 0; !table.blocks.empty() && column < fresh.columns.size(); ++column) {
        if (table.blocks.back().columns[column].repeats())
            fresh.columns[column] = table.blocks.back().columns[column];
    }
    return table.blocks.emplace_back(std::move(fresh));
}

} // namespace

int Table::live() const
{
    int count = 0;
    for (const Block& block : blocks) count += block.live;
    return count;
}

Row read_row(const Table& table, const Block& block, int row)
{
    Row result{block.id(row), table.archetype, std::vector<Word>(table.archetype->words)};
    for (std::size_t index = 0; index < block.columns.size(); ++index) {
        const Archetype::Column& column = table.archetype->columns[index];
        const std::size_t bytes = column.type->bytes();
        if (bytes > 0)
            std::memcpy(&result.words[column.offset], block.columns[index].data() + row * bytes, bytes);
    }
    return result;
}

void append_rows(Table& table, std::span<const Entity> ids, const Word* words)
{
    const Archetype& archetype = *table.archetype;
    while (!ids.empty()) {
        Block& block = block_with_room(table);
        const int count = std::min(block_rows - block.rows, static_cast<int>(ids.size()));
        block.ids.own(block.rows * sizeof(Entity), (block.rows + count) * sizeof(Entity));
        std::copy_n(ids.begin(), count, block.ids.fill<Entity>() + block.rows);
        for (std::size_t index = 0; index < archetype.columns.size(); ++index) {
            const Archetype::Column& column = archetype.columns[index];
            if (column.words > 0)
                append_values(block.columns[index], block.rows,
                              {words + column.offset, column.words, archetype.words, count});
        }
        block.rows += count;
        block.live += count;
        ids = ids.subspan(count);
        words += count * archetype.words;
    }
}

void bury_row(Block& block, int row)
{
    const std::size_t bytes = block.rows * sizeof(Entity);
    block.ids.own(bytes, bytes);
    block.ids.fill<Entity>()[row] = Entity::none;
    --block.live;
}

} // namespace ember
