#include "engine/exchange.hpp"

#include "engine/sort_keys.hpp"

#include <stdexcept>

namespace ember {
namespace {

const void* find_cache(std::span<const Cache> caches, Name name)
{
    for (auto cache = caches.rbegin(); cache != caches.rend(); ++cache) {
        if (cache->name == name) return cache->value.get();
    }
    return nullptr;
}

struct Posted {
    const Outbox::Message* message = nullptr;
    const Word* words = nullptr;
};

/// By system, then source, then the order in which that source sent them.
std::vector<Posted> in_order(std::span<const Outbox> outboxes, std::size_t count)
{
    std::vector<Posted> posted;
    posted.reserve(count);
    for (const Outbox& outbox : outboxes) {
        for (const Outbox::Message& message : outbox.messages)
            posted.push_back({&message, outbox.words.data()});
    }
    const auto order = [](const Posted& item) { return item.message->order; };
    if (std::ranges::is_sorted(posted, {}, order)) return posted;

    // Eight bits of system, 32 of source, and 24 of position.
    constexpr int position_bits = 24;
    if (count >> position_bits != 0) throw std::length_error("more than 16 million events in one tick");
    std::vector<std::uint64_t> keys(count);
    for (std::size_t index = 0; index < count; ++index)
        keys[index] = order(posted[index]) << position_bits | index;
    sort_keys(keys);
    std::vector<Posted> sorted(count);
    std::ranges::transform(keys, sorted.begin(),
                           [&](std::uint64_t key) { return posted[key & ((1U << position_bits) - 1)]; });
    return sorted;
}

} // namespace

Exchange::Exchange(const World& before, std::span<const Given> resources)
    : clock{before.clock.now + 1, before.clock.seed},
      singles(before.singles),
      previous(&before),
      given_resources(resources)
{
}

const void* Exchange::resource(Name name) const
{
    if (const void* value = find_cache(derived, name)) return value;
    const auto found = std::ranges::find(given_resources, name, &Given::name);
    if (found == given_resources.end())
        throw std::logic_error("a declared resource was not given to the tick");
    return found->value;
}

const Mail* Exchange::mail(Name type)
{
    // A scene runs every writer of an event before any reader, so mail once sorted stays complete.
    for (const Mail& sorted : sorted_mail) {
        if (sorted.sorted.type->id == type) return &sorted;
    }
    const EventList* list = find_events(events, type);
    return list == nullptr ? nullptr : &sorted_mail.emplace_front(*list);
}

const void* Exchange::input_for(const Reading& read)
{
    switch (read.from) {
    case Reading::From::clock: return &clock;
    case Reading::From::single: return &singles[single_offset(*previous, read.id)];
    case Reading::From::resource: return resource(read.id);
    case Reading::From::previous: return find_cache(previous->caches, read.id);
    case Reading::From::events: return find_events(events, read.id);
    case Reading::From::last: return find_events(previous->events, read.id);
    case Reading::From::inbox: return mail(read.id);
    default: return nullptr;
    }
}

void Exchange::run_once(const System& system, Call& call, Produce& produce) const
{
    for (const Writing& write : system.writes) {
        if (write.to == Writing::To::resource) produce.resources.push_back({write.id, nullptr});
        if (write.to == Writing::To::single)
            produce.singles.emplace_back(single_offset(*previous, write.id), write.types[0]->defaults);
    }
    auto next_resource = produce.resources.begin();
    auto next_single = produce.singles.begin();
    for (std::size_t part = 0; part < system.writes.size(); ++part) {
        if (system.writes[part].to == Writing::To::resource) call.outputs[part] = &(next_resource++)->value;
        if (system.writes[part].to == Writing::To::single)
            call.outputs[part] = (next_single++)->second.data();
    }
    system.run(call);
}

void Exchange::accept(Produce& produce)
{
    for (Cache& made : produce.resources) derived.push_back(std::move(made));
    for (const auto& [offset, words] : produce.singles) std::ranges::copy(words, singles.begin() + offset);
    produce.resources.clear();
    produce.singles.clear();
}

void Exchange::collect(std::span<Outbox> outboxes)
{
    std::size_t count = 0;
    for (const Outbox& outbox : outboxes) count += outbox.messages.size();
    if (count == 0) return;
    for (const Posted& posted : in_order(outboxes, count)) {
        const Outbox::Message& message = *posted.message;
        const std::span words(posted.words + message.begin, posted.words + message.end);
        if (message.event == nullptr) {
            requests.append(words);
            continue;
        }
        auto list = std::ranges::find(events, message.event, &EventList::type);
        if (list == events.end()) list = events.insert(list, {message.event, {}});
        const auto bytes = std::as_bytes(words);
        list->bytes.insert(list->bytes.end(), bytes.begin(), bytes.end());
    }
    for (Outbox& outbox : outboxes) {
        outbox.messages.clear();
        outbox.words.clear();
    }
}

std::vector<Cache> Exchange::caches() const
{
    const std::vector<Name>& wanted = previous->definitions->scene.cached;
    std::vector<Cache> kept;
    for (const Cache& cache : derived) {
        if (std::ranges::find(wanted, cache.name) != wanted.end()) kept.push_back(cache);
    }
    return kept;
}

} // namespace ember
