#include "engine/archetype.hpp"

#include "engine/registry.hpp"

#include <algorithm>

namespace ember {
namespace {

using ComponentList = std::vector<const RecordType*>;

ComponentList components_of(const Archetype& archetype)
{
    ComponentList components;
    components.reserve(archetype.columns.size() + 1);
    for (const Archetype::Column& column : archetype.columns) components.push_back(column.type);
    return components;
}

std::shared_ptr<const Archetype> make_archetype(const Registry& registry, Name kind, ComponentList components,
                                                std::vector<FieldRef> overridden)
{
    std::ranges::sort(components, {}, &RecordType::name);
    std::ranges::sort(overridden, {}, [](FieldRef ref) { return std::pair(ref.component->name, ref.field); });
    auto archetype = std::make_shared<Archetype>();
    archetype->kind = kind;
    archetype->overridden = std::move(overridden);
    archetype->column_at.fill(-1);
    archetype->columns.reserve(components.size());
    for (const RecordType* type : components) {
        const std::size_t index = registry.index_of(*type);
        archetype->set.set(index);
        archetype->column_at[index] = static_cast<std::int16_t>(archetype->columns.size());
        archetype->columns.push_back({type, type->id, archetype->words, type->words()});
        archetype->words += type->words();
    }
    archetype->systems = registry.systems_for(archetype->set);
    return archetype;
}

/// Keeps the values of the components that stay.
void reshape(Row& row, std::shared_ptr<const Archetype> archetype)
{
    std::vector<Word> words(archetype->words);
    for (const Archetype::Column& column : archetype->columns) {
        const Word* old = row.find(column.id);
        std::copy_n(old != nullptr ? old : column.type->defaults.data(), column.words,
                    words.begin() + column.offset);
    }
    row.archetype = std::move(archetype);
    row.words = std::move(words);
}

void add_with_needs(ComponentList& components, const RecordType& component)
{
    if (std::ranges::find(components, &component) != components.end()) return;
    components.push_back(&component);
    for (const RecordType* needed : component.needs) add_with_needs(components, *needed);
}

} // namespace

const Word* Row::find(Name component) const
{
    const int column = archetype->find(component);
    return column < 0 ? nullptr : words.data() + archetype->columns[column].offset;
}

Row blank_row(const Registry& registry, Name kind)
{
    return {Entity::none, make_archetype(registry, kind, {}, {}), {}};
}

void add_component(const Registry& registry, Row& row, const RecordType& component)
{
    if (row.has(component)) return;
    ComponentList components = components_of(*row.archetype);
    add_with_needs(components, component);
    set_components(registry, row, std::move(components));
}

void set_components(const Registry& registry, Row& row, std::vector<const RecordType*> components)
{
    std::vector<FieldRef> overridden = row.archetype->overridden;
    std::erase_if(overridden, [&](FieldRef field) {
        return std::ranges::find(components, field.component) == components.end();
    });
    reshape(row, make_archetype(registry, row.archetype->kind, std::move(components), std::move(overridden)));
}

void set_component(const Registry& registry, Row& row, const RecordType& component, const void* value)
{
    add_component(registry, row, component);
    if (component.words() > 0) std::memcpy(row.find(component.id), value, component.bytes());
}

void remove_component(const Registry& registry, Row& row, const RecordType& component)
{
    ComponentList components = components_of(*row.archetype);
    if (std::erase(components, &component) > 0) set_components(registry, row, std::move(components));
}

void override_field(const Registry& registry, Row& row, FieldRef field, Word value)
{
    add_component(registry, row, *field.component);
    row.find(field.component->id)[field.field] = value;
    std::vector<FieldRef> overridden = row.archetype->overridden;
    if (field->role == Role::state || std::ranges::find(overridden, field) != overridden.end()) return;
    overridden.push_back(field);
    row.archetype =
        make_archetype(registry, row.archetype->kind, components_of(*row.archetype), std::move(overridden));
}

void settle(Row& row)
{
    for (const Archetype::Column& column : row.archetype->columns) {
        if (column.type->settle != nullptr) column.type->settle(row.words.data() + column.offset);
    }
}

} // namespace ember
