#pragma once

#include "engine/table.hpp"

namespace ember {

struct Definitions;

/// One tick's events of one type, in the scene's order of their systems, then by the id of their source.
struct EventList {
    const RecordType* type = nullptr;
    std::vector<std::byte> bytes;

    std::size_t size() const { return bytes.size() / type->bytes(); }
    const std::byte* at(std::size_t index) const { return bytes.data() + index * type->bytes(); }

    template <EventType Event>
    std::span<const Event> as() const
    {
        return {reinterpret_cast<const Event*>(bytes.data()), bytes.size() / sizeof(Event)};
    }
};

/// A derived value kept only so that the next tick need not work it out again. Never saved or hashed.
struct Cache {
    Name name = Name::none;
    std::shared_ptr<const void> value;
};

/// One moment. Copying one copies pointers, and a copy that is changed leaves the original as it was.
struct World {
    Clock clock;
    std::uint32_t next_id = 1;
    std::shared_ptr<const Definitions> definitions;
    std::vector<std::shared_ptr<const Table>> tables;
    std::vector<Word> singles;     ///< The registry's singles, end to end.
    std::vector<EventList> events; ///< Of the tick that made this world; no list is empty.
    std::vector<Cache> caches;
};

using Snapshot = std::shared_ptr<const World>;

/// A world with no entities.
World empty_world(std::shared_ptr<const Definitions> definitions, std::uint32_t seed);

const Registry& registry_of(const World& world);

const EventList* find_events(std::span<const EventList> events, Name type);

template <EventType Event>
std::span<const Event> events_of(const World& world)
{
    const EventList* list = find_events(world.events, id_of<Event>);
    return list != nullptr ? list->as<Event>() : std::span<const Event>{};
}

/// Where a single's words begin in `World::singles`.
int single_offset(const World& world, Name single);

template <SingleType Single>
Single single_of(const World& world)
{
    return read_record<Single>(&world.singles[single_offset(world, id_of<Single>)]);
}

template <SingleType Single>
void set_single(World& world, const Single& value)
{
    std::memcpy(&world.singles[single_offset(world, id_of<Single>)], &value, sizeof(Single));
}

/// The component's values in one block of `table`, or null if the table lacks it.
template <ComponentType Component>
const Component* column_of(const Table& table, const Block& block)
{
    static constexpr Component blank{};
    const int column = table.archetype->find(id_of<Component>);
    if (column < 0) return nullptr;
    return std::is_empty_v<Component> ? &blank : block.columns[column].template data<Component>();
}

template <class Component>
const Component& row_of(const Component* column, int row)
{
    return column[std::is_empty_v<Component> ? 0 : row];
}

/// Calls `visit(id, components...)` for each entity that has them all, in storage order.
template <ComponentType... Components, class Visit>
void for_each(const World& world, Visit visit)
{
    for (const auto& table : world.tables) {
        if (!(table->archetype->has<Components>() && ...)) continue;
        for (const Block& block : table->blocks) {
            [&](const Components*... columns) {
                for (int row = 0; row < block.rows; ++row) {
                    if (block.id(row) != Entity::none) visit(block.id(row), row_of(columns, row)...);
                }
            }(column_of<Components>(*table, block)...);
        }
    }
}

std::optional<Row> find_row(const World& world, Entity id);

/// The entities that have `component`, or all of them for `none`, by id.
std::vector<Row> rows_by_id(const World& world, Name component = Name::none);

int count_entities(const World& world);
int count_kind(const World& world, Name kind);
int count_having(const World& world, Name component);

/// The most memory that keeping this world can cost.
std::size_t footprint(const World& world);

} // namespace ember
