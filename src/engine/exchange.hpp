#pragma once

#include "engine/mail.hpp"
#include "engine/requests.hpp"
#include "engine/slabs.hpp"

#include <forward_list>

namespace ember {

/// A resource that the program gives to a tick.
struct Given {
    Name name = Name::none;
    const void* value = nullptr;
};

template <class Resource>
Given given(const Resource& resource)
{
    constexpr Name name = name_of(Resource::resource_name);
    return {name, &resource};
}

/// All that passes between systems in one tick, other than an entity's own components.
class Exchange {
public:
    /// `before` supplies the previous tick's events and caches.
    Exchange(const World& before, std::span<const Given> resources);

    /// The input for a reading that is the same for every entity, `Columns` and `Lookup` apart. An inbox's is
    /// null when there is no mail.
    const void* input_for(const Reading& read);

    /// Where a system that is for no one entity puts a single or a resource. Others see it from the next
    /// stage.
    void* output_for(const Writing& write);

    /// Empties the outboxes.
    void end_stage(std::span<Outbox> outboxes);

    /// The resources that the scene wants kept.
    std::vector<Cache> take_caches();

    Clock clock;
    std::vector<Word> singles;
    std::vector<EventList> events;
    Requests requests;

private:
    const void* resource(Name name) const;
    const Mail* mail(Name type);
    void deliver(const Outbox::Message& message, const Word* words);

    const World* previous;
    std::span<const Given> given_resources;
    std::vector<Word> next_singles; ///< Empty until a system of this stage writes one.
    std::vector<Cache> derived;
    std::forward_list<Mail> sorted_mail;
};

} // namespace ember
