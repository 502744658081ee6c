#include "engine/table.hpp"

#include <algorithm>

namespace ember {
namespace {

void append_words(Chunk& chunk, int rows, const Word* value, int words)
{
    const std::size_t used = static_cast<std::size_t>(rows) * words;
    chunk.own(used * sizeof(Word), (used + words) * sizeof(Word));
    std::byte* end = chunk.fill() + used * sizeof(Word);
    for (int word = 0; word < words; ++word)
        std::memcpy(end + word * sizeof(Word), value + word, sizeof(Word));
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

void append_row(Table& table, const Row& row)
{
    const std::vector<Archetype::Column>& columns = table.archetype->columns;
    if (table.blocks.empty() || table.blocks.back().rows == block_rows) {
        table.blocks.emplace_back().columns.resize(columns.size());
    }
    Block& block = table.blocks.back();
    const auto id = static_cast<Word>(row.id);
    append_words(block.ids, block.rows, &id, 1);
    for (std::size_t index = 0; index < columns.size(); ++index) {
        const Archetype::Column& column = columns[index];
        if (column.words > 0)
            append_words(block.columns[index], block.rows, &row.words[column.offset], column.words);
    }
    ++block.rows;
    ++block.live;
}

void bury_row(Block& block, int row)
{
    const std::size_t bytes = block.rows * sizeof(Entity);
    block.ids.own(bytes, bytes);
    block.ids.fill<Entity>()[row] = Entity::none;
    --block.live;
}

} // namespace ember
