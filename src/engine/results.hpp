#pragma once

// For each type that a system may return: what it declares, and where its value goes.

#include "engine/signature.hpp"
#include "engine/system.hpp"

namespace ember::detail {

using To = Writing::To;

template <class Message>
struct Post;

template <EventType Event>
struct Post<Event> {
    static Writing writing() { return {To::events, {&record_type<Event>()}, {}, {}, 0}; }
    static void send(Outbox& outbox, Sender source, const Event& event)
    {
        outbox.open(source, &record_type<Event>());
        outbox.write(event);
    }
};

template <class... Components>
struct PostRequest {
    static Writing writing() { return {To::requests, {&record_type<Components>()...}, {}, {}, 0}; }

    template <class... Parts>
    static void request(Outbox& outbox, Sender source, Request head, const Parts&... parts)
    {
        head.parts = sizeof...(Parts);
        outbox.open(source, nullptr);
        outbox.write(head);
        ((outbox.write(id_of<Parts>), outbox.write(parts)), ...);
    }
};

template <class... Components>
struct Post<Spawn<Components...>> : PostRequest<Components...> {
    static void send(Outbox& outbox, Sender source, const Spawn<Components...>& spawn)
    {
        Post::request(outbox, source, {Request::Verb::spawn, Entity::none, spawn.kind, spawn.mixins},
                      std::get<Components>(spawn.with)...);
    }
};

template <>
struct Post<Despawn> : PostRequest<> {
    static void send(Outbox& outbox, Sender source, Despawn despawn)
    {
        request(outbox, source, {Request::Verb::despawn, despawn.target});
    }
};

template <class Component>
struct Post<Add<Component>> : PostRequest<Component> {
    static void send(Outbox& outbox, Sender source, const Add<Component>& add)
    {
        Post::request(outbox, source, {Request::Verb::add, add.target}, add.value);
    }
};

template <class Component>
struct Post<Remove<Component>> : PostRequest<Component> {
    static void send(Outbox& outbox, Sender source, Remove<Component> remove)
    {
        Post::request(outbox, source, {Request::Verb::remove, remove.target, id_of<Component>});
    }
};

/// Where one row's results go.
struct Destination {
    int slot = 0; ///< In the output columns.
    Sender source;
    Outbox* outbox = nullptr;
};

template <class Part>
struct Result;

template <ComponentType Component>
struct Result<Component> {
    static Writing writing() { return {To::column, {&record_type<Component>()}, {}, {}, 0}; }
    static void store(void* output, const Destination& to, const Component& value)
    {
        static_cast<Component*>(output)[to.slot] = value;
    }
};

template <SingleType Single>
struct Result<Single> {
    static Writing writing() { return {To::single, {&record_type<Single>()}, {}, {}, 0}; }
    static void store(void* output, const Destination&, const Single& value)
    {
        std::memcpy(output, &value, sizeof(Single));
    }
};

template <ResourceType Resource>
struct Result<Resource> {
    static Writing writing() { return {To::resource, {}, Resource::resource_name, {}, 0}; }
    static void store(void* output, const Destination&, Resource& value)
    {
        *static_cast<std::shared_ptr<const void>*>(output) =
            std::make_shared<const Resource>(std::move(value));
    }
};

template <class Message>
struct Result<Maybe<Message>> : Post<Message> {
    static void store(void*, const Destination& to, const Maybe<Message>& maybe)
    {
        if (maybe.present != 0) Post<Message>::send(*to.outbox, to.source, maybe.value);
    }
};

template <class Message>
struct Result<Many<Message>> : Post<Message> {
    static void store(void*, const Destination& to, const Many<Message>& messages)
    {
        for (const Message& message : messages) Post<Message>::send(*to.outbox, to.source, message);
    }
};

template <class Part>
constexpr bool is_maybe = false;
template <class Message>
constexpr bool is_maybe<Maybe<Message>> = true;

template <class Returned>
struct PartsOf {
    using List = Types<Returned>;
    template <std::size_t>
    static Returned& part(Returned& returned)
    {
        return returned;
    }
};

template <class... Parts>
struct PartsOf<Next<Parts...>> {
    using List = Types<Parts...>;
    template <std::size_t index>
    static auto& part(Next<Parts...>& returned)
    {
        return std::get<index>(returned);
    }
};

} // namespace ember::detail
