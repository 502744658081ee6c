#include "engine/registry.hpp"

#include <algorithm>
#include <stdexcept>

namespace ember {
namespace {

/// Registers the types of a Reading or a Writing, and notes how to find them quickly.
template <class Access>
void resolve(Registry& registry, Access& access)
{
    for (const RecordType* type : access.types) registry.add(*type);
    access.id = access.types.empty() ? name_of(access.resource) : access.types[0]->id;
    if (access.types.empty()) return;
    if (access.types[0]->category == Category::component) access.index = registry.index_of(*access.types[0]);
    if (access.types[0]->category == Category::single) access.index = registry.single_offset(access.id);
}

} // namespace

void Registry::add(System system)
{
    if (find_system(system.name) != nullptr)
        throw std::logic_error("two systems are named " + std::string(system.name));
    for (Reading& read : system.reads) {
        resolve(*this, read);
        for (const RecordType* type : read.types) {
            if (type->category == Category::component) read.set.set(index_of(*type));
        }
        if (read.from == Reading::From::column) system.required.set(read.index);
        if (read.from == Reading::From::without) system.excluded.set(read.index);
    }
    for (Writing& write : system.writes) {
        resolve(*this, write);
        if (write.to == Writing::To::column) system.required.set(write.index);
    }
    system.index = all_systems.size();
    if (system.index == most_systems) throw std::logic_error("raise most_systems");
    all_systems.push_back(std::move(system));
}

SystemSet Registry::systems_for(const ComponentSet& components) const
{
    SystemSet found;
    for (const System& system : all_systems) {
        if (system.loop != Loop::once && (components & system.required) == system.required &&
            (components & system.excluded).none())
            found.set(system.index);
    }
    return found;
}

void Registry::add(const RecordType& type)
{
    if (const RecordType* known = find(type.category, type.id)) {
        if (known != &type) throw std::logic_error("two types are named " + std::string(type.name));
        return;
    }
    switch (type.category) {
    case Category::component: component_types.push_back(&type); break;
    case Category::single: single_types.push_back(&type); break;
    case Category::event: event_types.push_back(&type); break;
    }
    if (component_types.size() > most_components) throw std::logic_error("raise most_components");
    for (const RecordType* needed : type.needs) add(*needed);
}

const RecordType* Registry::find(Category category, Name id) const
{
    const auto& types = category == Category::component ? component_types
                        : category == Category::single  ? single_types
                                                        : event_types;
    const auto found = std::ranges::find(types, id, &RecordType::id);
    return found == types.end() ? nullptr : *found;
}

const RecordType* Registry::find_component(std::string_view name) const
{
    const RecordType* type = find(Category::component, name_of(name));
    return type != nullptr && type->name == name ? type : nullptr;
}

const System* Registry::find_system(std::string_view name) const
{
    const auto found = std::ranges::find(all_systems, name, &System::name);
    return found == all_systems.end() ? nullptr : &*found;
}

bool Registry::gives(std::string_view resource) const
{
    return std::ranges::find(given, resource) != given.end();
}

std::size_t Registry::index_of(const RecordType& component) const
{
    const auto found = std::ranges::find(component_types, &component);
    if (found == component_types.end())
        throw std::logic_error(std::string(component.name) + " is not registered");
    return static_cast<std::size_t>(found - component_types.begin());
}

int Registry::single_offset(Name single) const
{
    int offset = 0;
    for (const RecordType* type : single_types) {
        if (type->id == single) return offset;
        offset += type->words();
    }
    throw std::logic_error("a single is not registered");
}

} // namespace ember
