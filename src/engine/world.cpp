#include "engine/world.hpp"

#include "engine/definitions.hpp"

#include <algorithm>

namespace ember {
namespace {

template <class Matches>
int count_where(const World& world, Matches matches)
{
    int count = 0;
    for (const auto& table : world.tables) {
        if (matches(*table->archetype)) count += table->live();
    }
    return count;
}

} // namespace

World empty_world(std::shared_ptr<const Definitions> definitions, std::uint32_t seed)
{
    World world;
    world.clock.seed = seed;
    for (const RecordType* single : definitions->registry->singles()) {
        world.singles.insert(world.singles.end(), single->defaults.begin(), single->defaults.end());
    }
    world.definitions = std::move(definitions);
    return world;
}

const Registry& registry_of(const World& world)
{
    return *world.definitions->registry;
}

const EventList* find_events(std::span<const EventList> events, Name type)
{
    for (const EventList& list : events) {
        if (list.type->id == type) return &list;
    }
    return nullptr;
}

int single_offset(const World& world, Name single)
{
    return registry_of(world).single_offset(single);
}

std::optional<Row> find_row(const World& world, Entity id)
{
    if (id == Entity::none) return std::nullopt;
    for (const auto& table : world.tables) {
        for (const Block& block : table->blocks) {
            const auto* ids = block.ids.data<Entity>();
            const auto row = static_cast<int>(std::find(ids, ids + block.rows, id) - ids);
            if (row < block.rows) return read_row(*table, block, row);
        }
    }
    return std::nullopt;
}

std::vector<Row> rows_by_id(const World& world, Name component)
{
    std::vector<Row> rows;
    for (const auto& table : world.tables) {
        if (component != Name::none && table->archetype->find(component) < 0) continue;
        for (const Block& block : table->blocks) {
            for (int row = 0; row < block.rows; ++row) {
                if (block.id(row) != Entity::none) rows.push_back(read_row(*table, block, row));
            }
        }
    }
    std::ranges::sort(rows, {}, &Row::id);
    return rows;
}

int count_entities(const World& world)
{
    return count_where(world, [](const Archetype&) { return true; });
}

int count_kind(const World& world, Name kind)
{
    return count_where(world, [&](const Archetype& archetype) { return archetype.kind == kind; });
}

int count_having(const World& world, Name component)
{
    return count_where(world, [&](const Archetype& archetype) { return archetype.find(component) >= 0; });
}

std::size_t footprint(const World& world)
{
    std::size_t bytes = sizeof(World);
    for (const EventList& list : world.events) bytes += list.bytes.size();
    for (const auto& table : world.tables) {
        for (const Block& block : table->blocks) {
            bytes += block.ids.capacity() + 2 * sizeof(Chunk::Header);
            // Worlds share a repeating chunk for as long as it repeats.
            for (const Chunk& chunk : block.columns)
                bytes += sizeof(Chunk) + (chunk.repeats() ? 0 : chunk.capacity() + sizeof(Chunk::Header));
        }
    }
    return bytes;
}

} // namespace ember
