#pragma once

#include "engine/system.hpp"

#include <deque>

namespace ember {

/// How `tidy` keeps rows that are near in the world near in memory.
struct Locality {
    using Keys = void (*)(const void* column, int rows, std::uint16_t* keys);

    Name component = Name::none;
    Keys line = nullptr;  ///< Which line of the world each row is on.
    Keys along = nullptr; ///< How far along it.
};

/// Every component, single, event and system that a program has. Filled once, at start-up.
class Registry {
public:
    /// Registers the system and every type in its signature.
    void add(System system);

    /// For a type that no system mentions.
    void add(const RecordType& type);

    /// Declares a resource that the program gives to every tick.
    void give(std::string_view resource) { given.push_back(resource); }

    const std::vector<const RecordType*>& components() const { return component_types; }
    const std::vector<const RecordType*>& singles() const { return single_types; }
    const std::vector<const RecordType*>& events() const { return event_types; }
    const std::deque<System>& systems() const { return all_systems; }

    /// These return null for an unknown name.
    const RecordType* find(Category category, Name id) const;
    const RecordType* find_component(std::string_view name) const;
    const System* find_system(std::string_view name) const;

    /// The systems that run on an entity with these components.
    SystemSet systems_for(const ComponentSet& components) const;

    bool gives(std::string_view resource) const;
    std::size_t index_of(const RecordType& component) const;
    int single_offset(Name single) const;

    Locality locality;

private:
    std::vector<const RecordType*> component_types;
    std::vector<const RecordType*> single_types;
    std::vector<const RecordType*> event_types;
    std::deque<System> all_systems;
    std::vector<std::string_view> given;
};

} // namespace ember
