#pragma once

#include "engine/describe.hpp"

#include <bitset>
#include <memory>
#include <optional>
#include <utility>

namespace ember {

class Registry;

constexpr std::size_t most_components = 128;
using ComponentSet = std::bitset<most_components>;

constexpr std::size_t most_systems = 256;
using SystemSet = std::bitset<most_systems>; ///< By `System::index`.

struct FieldRef {
    const RecordType* component = nullptr;
    int field = 0;

    const Field& operator*() const { return component->fields[field]; }
    const Field* operator->() const { return &**this; }
    bool operator==(const FieldRef&) const = default;
};

/// What the rows of one table have in common.
struct Archetype {
    struct Column {
        const RecordType* type = nullptr;
        Name id = Name::none;
        int offset = 0; ///< In words, within a Row.
        int words = 0;
    };

    Name kind = Name::none;
    ComponentSet set;
    SystemSet systems;                ///< Those that run on its rows.
    std::vector<Column> columns;      ///< By component name.
    std::vector<FieldRef> overridden; ///< Tuning that a reload must leave alone, by name.
    std::array<std::int16_t, most_components> column_at{}; ///< By the registry's index; -1 where absent.
    int words = 0;

    /// The component's column, or -1.
    int find(Name component) const
    {
        for (std::size_t column = 0; column < columns.size(); ++column) {
            if (columns[column].id == component) return static_cast<int>(column);
        }
        return -1;
    }

    template <ComponentType Component>
    bool has() const
    {
        return find(id_of<Component>) >= 0;
    }

    bool operator==(const Archetype& other) const
    {
        return kind == other.kind && set == other.set && overridden == other.overridden;
    }
};

/// One entity as a value of its own, outside any table. A kind's prototype is one with no id.
struct Row {
    Entity id = Entity::none;
    std::shared_ptr<const Archetype> archetype;
    std::vector<Word> words;

    /// The component's words, or null.
    const Word* find(Name component) const;
    Word* find(Name component) { return const_cast<Word*>(std::as_const(*this).find(component)); }

    bool has(const RecordType& component) const { return archetype->find(component.id) >= 0; }

    template <ComponentType Component>
    std::optional<Component> get() const
    {
        if (!archetype->has<Component>()) return std::nullopt;
        return read_record<Component>(find(id_of<Component>));
    }
};

/// A row of `kind` with no components.
Row blank_row(const Registry& registry, Name kind);

/// Gives the row a component and those that it needs, with default values, unless it has them.
void add_component(const Registry& registry, Row& row, const RecordType& component);

/// Leaves the row with exactly these components, whatever they need.
void set_components(const Registry& registry, Row& row, std::vector<const RecordType*> components);

/// Adds the component if need be, and sets all of it.
void set_component(const Registry& registry, Row& row, const RecordType& component, const void* value);

template <ComponentType Component>
void set_component(const Registry& registry, Row& row, const Component& value)
{
    set_component(registry, row, record_type<Component>(), &value);
}

void remove_component(const Registry& registry, Row& row, const RecordType& component);

/// Sets one field for this entity alone, so that a reload of its kind leaves it as it is.
void override_field(const Registry& registry, Row& row, FieldRef field, Word value);

/// Runs each component's `settled()`.
void settle(Row& row);

} // namespace ember
