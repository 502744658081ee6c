#pragma once

// The words that a system's signature is written in. Besides these, a system may take its `Entity`, the
// `Clock`, `const Component&`, `const Component*` (null where the entity lacks it), `const Single&` and
// `const Resource&`, and may return components, singles and resources.

#include "engine/describe.hpp"
#include "engine/outbox.hpp"
#include "engine/slabs.hpp"
#include "engine/world.hpp"

#include <tuple>

namespace ember {

/// A value that is given to the tick or derived within it, such as a map or a spatial grid.
template <class Value>
concept ResourceType = requires { std::string_view(Value::resource_name); };

struct KindOf {
    Name name = Name::none;
};

/// Keeps the system away from entities that have the component.
template <ComponentType Component>
struct Without {};

/// This tick's events whose `to` is the system's entity. The system runs only where there is one.
template <EventType Event>
struct Inbox : std::span<const Event> {};

/// All of this tick's events. The scene must run their writers first.
template <EventType Event>
struct All : std::span<const Event> {};

/// The previous tick's events, which impose no order on the scene.
template <EventType Event>
struct Last : std::span<const Event> {};

/// The resource as the previous tick left it, or null. It is a cache: the result must not depend on it.
template <ResourceType Resource>
struct Previous {
    const Resource* value = nullptr;
};

/// Any entity's component, by id.
template <ComponentType Component>
struct Lookup {
    const Slabs* slabs = nullptr;

    const Component* find(Entity id) const
    {
        const Slabs::Place place = slabs->locate(id);
        return place.slab == nullptr
                   ? nullptr
                   : &row_of(static_cast<const Component*>(place.slab->columns[0]), place.row);
    }
};

/// Every entity that has these components, in storage order, on which no result may depend.
template <ComponentType... Components>
struct Columns {
    static_assert(sizeof...(Components) <= most_slab_columns);
    std::span<const Slab> slabs;

    int count() const
    {
        int live = 0;
        for (const Slab& slab : slabs) live += slab.live;
        return live;
    }

    /// Calls `visit(id, components...)`.
    template <class Visit>
    void each(Visit visit) const
    {
        for (const Slab& slab : slabs) each_in(slab, visit, std::index_sequence_for<Components...>{});
    }

private:
    template <class Visit, std::size_t... column>
    static void each_in(const Slab slab, Visit& visit, std::index_sequence<column...>)
    {
        for (int row = 0; row < slab.rows; ++row) {
            if (slab.ids[row] == Entity::none) continue;
            visit(slab.ids[row], row_of(static_cast<const Components*>(slab.columns[column]), row)...);
        }
    }
};

/// A result with several parts.
template <class... Parts>
using Next = std::tuple<Parts...>;

/// An event or request, or nothing. Unlike std::optional, it lets a loop vectorise.
template <class Message>
struct Maybe {
    Message value{};
    std::int32_t present = 0;

    Maybe() = default;
    Maybe(const Message& message) : value(message), present(1) {}
};

template <class Message>
Maybe<Message> only_if(bool condition, const Message& message)
{
    Maybe<Message> maybe(message);
    maybe.present = condition ? 1 : 0;
    return maybe;
}

template <class Message>
using Many = std::vector<Message>;

// Requests. They take effect together when the tick ends, and one for an entity that has gone is dropped.

/// A new entity of a kind, with these components set.
template <ComponentType... Components>
struct Spawn {
    Name kind = Name::none;
    std::tuple<Components...> with;
    Mixins mixins{};
};

struct Despawn {
    Entity target = Entity::none;
};

template <ComponentType Component>
struct Add {
    Entity target = Entity::none;
    Component value{};
};

template <ComponentType Component>
struct Remove {
    Entity target = Entity::none;
};

} // namespace ember
