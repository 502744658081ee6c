#pragma once

// A system with its types erased: what the scheduler and the runner know of it. `make_system` builds one from
// a plain function.

#include "engine/archetype.hpp"
#include "engine/id_set.hpp"

namespace ember {

class Outbox;

/// One parameter of a system.
struct Reading {
    enum class From {
        // These belong to a block.
        id,       ///< Entity
        kind,     ///< KindOf
        column,   ///< const Component&
        optional, ///< const Component*
        without,  ///< Without<Component>
        // These are the same for every block.
        inbox,    ///< Inbox<Event>
        clock,    ///< Clock
        single,   ///< const Single&
        resource, ///< const Resource&
        previous, ///< Previous<Resource>
        events,   ///< All<Event>
        last,     ///< Last<Event>
        columns,  ///< Columns<Components...>
        lookup,   ///< Lookup<Component>
    };

    From from = From::clock;
    std::vector<const RecordType*> types;
    std::string_view resource;
    Name id = Name::none;  ///< Of the resource or the first type.
    std::size_t index = 0; ///< A component's in the registry, or a single's offset.
    ComponentSet set{};    ///< All of `types`, where they are components.
};

/// One part of a system's result.
struct Writing {
    enum class To { column, single, resource, events, requests };

    To to = To::requests;
    std::vector<const RecordType*> types;
    std::string_view resource;
    Name id = Name::none;
    std::size_t index = 0;
};

constexpr std::size_t most_parameters = 16;

/// One run of a system: over the rows of a block, or once.
struct Call {
    std::array<const void*, most_parameters> inputs;
    /// A column's may be the same as its input. For a system with an inbox, it has one value for each
    /// delivery.
    std::array<void*, most_parameters> outputs;
    const Entity* ids = nullptr;
    int rows = 0;
    std::span<const IdSet::Match> deliveries; ///< The rows that have mail, for a system with an inbox.
    Outbox* outbox = nullptr;
};

/// The loop that the engine puts round a system, chosen from its signature.
enum class Loop {
    once,   ///< It takes nothing of any one entity.
    dense,  ///< It only writes components: vectorised.
    sifted, ///< It only returns `Maybe`s: a vectorised pass finds the rows that do.
    scalar, ///< Anything else.
    mail,   ///< It has an inbox, and runs only for entities with mail.
};

struct System {
    std::string_view name;
    std::string_view help;
    Loop loop = Loop::once;
    std::vector<Reading> reads;
    std::vector<Writing> writes;
    void (*run)(const Call&) = nullptr;

    // The registry fills in the rest.
    std::size_t index = 0;
    ComponentSet required{};
    ComponentSet excluded{};

    bool runs_on(const Archetype& archetype) const { return archetype.systems[index]; }
};

} // namespace ember
