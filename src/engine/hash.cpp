#include "engine/hash.hpp"

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace ember {
namespace {

std::uint64_t hash_of(const Archetype& archetype)
{
    Hasher hasher;
    hasher.add(archetype.kind);
    for (const Archetype::Column& column : archetype.columns) hasher.add(column.id);
    for (const FieldRef field : archetype.overridden) hasher.add(field.component->id, name_of(field->name));
    return hasher.value;
}

/// The sum of the rows' hashes, which no order changes.
std::uint64_t hash_of(const Archetype& archetype, std::uint64_t seed, const Block& block,
                      std::vector<Word>& rows)
{
    const std::size_t stride = archetype.words + 1;
    rows.resize(stride * block.rows);
    const auto spread = [&](const std::byte* from, std::size_t offset, int words) {
        for (std::size_t row = 0; row < static_cast<std::size_t>(block.rows); ++row) {
            for (int word = 0; word < words; ++word, from += sizeof(Word)) {
                rows[row * stride + offset + word] = read_record<Word>(from);
            }
        }
    };
    spread(block.ids.data(), 0, 1);
    for (std::size_t index = 0; index < block.columns.size(); ++index) {
        const Archetype::Column& column = archetype.columns[index];
        if (column.words > 0) spread(block.columns[index].data(), column.offset + 1, column.words);
    }
    std::uint64_t sum = 0;
    for (std::size_t start = 0; start < rows.size(); start += stride) {
        if (rows[start] != 0) sum += XXH3_64bits_withSeed(&rows[start], stride * sizeof(Word), seed);
    }
    return sum;
}

} // namespace

void Hasher::add_bytes(const void* bytes, std::size_t size)
{
    value = XXH3_64bits_withSeed(bytes, size, value);
}

std::uint64_t hash_of(const Row& row)
{
    Hasher hasher{hash_of(*row.archetype)};
    hasher.add(row.id);
    hasher.add_bytes(row.words.data(), row.words.size() * sizeof(Word));
    return hasher.value;
}

std::uint64_t hash_of(const World& world)
{
    std::uint64_t sum = 0;
    std::vector<Word> scratch;
    for (const auto& table : world.tables) {
        const std::uint64_t seed = hash_of(*table->archetype);
        for (const Block& block : table->blocks) sum += hash_of(*table->archetype, seed, block, scratch);
    }
    for (const EventList& list : world.events) {
        sum += XXH3_64bits_withSeed(list.bytes.data(), list.bytes.size(),
                                    static_cast<std::uint64_t>(list.type->id));
    }
    Hasher hasher{sum};
    hasher.add(world.clock, world.next_id);
    hasher.add_bytes(world.singles.data(), world.singles.size() * sizeof(Word));
    return hasher.value;
}

} // namespace ember
