#pragma once

// For each type that a system may take: what it declares, and how to get its value for a row.

#include "engine/mail.hpp"
#include "engine/signature.hpp"
#include "engine/system.hpp"

namespace ember::detail {

using From = Reading::From;

/// Has no definition for a type that a system may not take, such as the World.
template <class Value>
struct Parameter;

template <From source, class... Records>
struct Declares {
    static constexpr From from = source;
    static Reading reading() { return {source, {&record_type<Records>()...}, {}, {}, 0}; }
};

template <From source, class Resource>
struct DeclaresResource {
    static constexpr From from = source;
    static Reading reading() { return {source, {}, Resource::resource_name, {}, 0}; }
};

/// For a value that is the same for every row. The copy tells the compiler that no column overlaps it.
template <class Value>
struct Uniform {
    explicit Uniform(const void* input) : value(read_record<Value>(input)) {}
    const Value& at(IdSet::Match) const { return value; }
    Value value;
};

template <class Item>
struct Column {
    explicit Column(const void* input) : items(static_cast<const Item*>(input)) {}
    const Item& at(IdSet::Match match) const { return row_of(items, match.row); }
    void prefetch(int row) const { __builtin_prefetch(&row_of(items, row)); }
    const Item* items;
};

template <class Span, class Event>
struct EventSpan {
    explicit EventSpan(const void* input) : list(static_cast<const EventList*>(input)) {}
    Span at(IdSet::Match) const { return {list != nullptr ? list->as<Event>() : std::span<const Event>{}}; }
    const EventList* list;
};

template <>
struct Parameter<Entity> : Declares<From::id>, Column<Entity> {
    using Column::Column;
};

template <>
struct Parameter<KindOf> : Declares<From::kind>, Uniform<KindOf> {
    using Uniform::Uniform;
};

template <>
struct Parameter<Clock> : Declares<From::clock>, Uniform<Clock> {
    using Uniform::Uniform;
};

template <SingleType Single>
struct Parameter<Single> : Declares<From::single, Single>, Uniform<Single> {
    using Uniform<Single>::Uniform;
};

template <ComponentType Component>
struct Parameter<Component> : Declares<From::column, Component>, Column<Component> {
    using Column<Component>::Column;
};

template <ComponentType Component>
struct Parameter<const Component*> : Declares<From::optional, Component> {
    explicit Parameter(const void* input) : items(static_cast<const Component*>(input)) {}
    const Component* at(IdSet::Match match) const
    {
        return items != nullptr ? &row_of(items, match.row) : nullptr;
    }
    const Component* items;
};

template <class Component>
struct Parameter<Without<Component>> : Declares<From::without, Component> {
    explicit Parameter(const void*) {}
    Without<Component> at(IdSet::Match) const { return {}; }
};

template <ResourceType Resource>
struct Parameter<Resource> : DeclaresResource<From::resource, Resource> {
    explicit Parameter(const void* input) : value(static_cast<const Resource*>(input)) {}
    const Resource& at(IdSet::Match) const { return *value; }
    const Resource* value;
};

template <class Resource>
struct Parameter<Previous<Resource>> : DeclaresResource<From::previous, Resource> {
    explicit Parameter(const void* input) : value(static_cast<const Resource*>(input)) {}
    Previous<Resource> at(IdSet::Match) const { return {value}; }
    const Resource* value;
};

template <class Event>
struct Parameter<Inbox<Event>> : Declares<From::inbox, Event> {
    static_assert(offsetof(Event, to) == 0, "an event for an inbox begins with `Entity to`");
    explicit Parameter(const void* input) : mail(static_cast<const Mail*>(input)) {}
    Inbox<Event> at(IdSet::Match match) const
    {
        return {mail->sorted.as<Event>().subspan(match.index, mail->run_length(match.index))};
    }
    const Mail* mail;
};

template <class Event>
struct Parameter<All<Event>> : Declares<From::events, Event>, EventSpan<All<Event>, Event> {
    using EventSpan<All<Event>, Event>::EventSpan;
};

template <class Event>
struct Parameter<Last<Event>> : Declares<From::last, Event>, EventSpan<Last<Event>, Event> {
    using EventSpan<Last<Event>, Event>::EventSpan;
};

template <class... Components>
struct Parameter<Columns<Components...>> : Declares<From::columns, Components...> {
    explicit Parameter(const void* input) : slabs(static_cast<const Slabs*>(input)) {}
    Columns<Components...> at(IdSet::Match) const { return {slabs->all}; }
    const Slabs* slabs;
};

template <class Component>
struct Parameter<Lookup<Component>> : Declares<From::lookup, Component> {
    explicit Parameter(const void* input) : slabs(static_cast<const Slabs*>(input)) {}
    Lookup<Component> at(IdSet::Match) const { return {slabs}; }
    const Slabs* slabs;
};

template <class Parameter>
void prefetch(const Parameter& parameter, int row)
{
    if constexpr (requires { parameter.prefetch(row); }) parameter.prefetch(row);
}

template <class Argument>
using ParameterFor = Parameter<std::remove_cvref_t<Argument>>;

template <class Argument>
concept ReadOnly = !std::is_reference_v<Argument> || std::is_const_v<std::remove_reference_t<Argument>>;

template <class Argument>
concept Readable = requires { ParameterFor<Argument>::from; };

} // namespace ember::detail
