#include "engine/exchange.hpp"

#include "engine/sort_keys.hpp"

#include <stdexcept>

namespace ember {
namespace {

const void* find_cache(std::span<const Cache> caches, Name name)
{
    const auto latest = std::ranges::find(caches.rbegin(), caches.rend(), name, &Cache::name);
    return latest == caches.rend() ? nullptr : latest->value.get();
}

struct Posted {
    const Outbox::Message* message = nullptr;
    const Word* words = nullptr;
};

std::uint64_t order_of(const Outbox::Message& message)
{
    return std::uint64_t{message.system} << 32 | static_cast<std::uint32_t>(message.sender.id);
}

/// Calls `visit(message, words)` by system, then sender, then the order in which that sender sent them.
template <class Visit>
void in_order(std::span<const Outbox> outboxes, std::size_t count, Visit visit)
{
    // Eight bits of system, 32 of sender, and 24 of position.
    constexpr int position_bits = 24;
    if (count >> position_bits != 0) throw std::length_error("more than 16 million events in one tick");
    Chunk posted_memory(count * sizeof(Posted));
    Chunk key_memory(count * sizeof(std::uint64_t));
    auto* posted = posted_memory.fill<Posted>();
    auto* keys = key_memory.fill<std::uint64_t>();
    // A system that runs once has sent its messages in order, however many they are: one key serves them all.
    std::size_t size = 0;
    std::size_t runs = 0;
    for (const Outbox& outbox : outboxes) {
        for (const Outbox::Message& message : outbox.messages) {
            if (size == 0 || order_of(message) != order_of(*posted[size - 1].message))
                keys[runs++] = order_of(message) << position_bits | size;
            posted[size++] = {&message, outbox.words.data()};
        }
    }
    sort_keys({keys, runs});
    for (const std::uint64_t key : std::span(keys, runs)) {
        for (std::size_t next = key & ((1U << position_bits) - 1);
             next < size && order_of(*posted[next].message) == key >> position_bits; ++next)
            visit(*posted[next].message, posted[next].words);
    }
}

} // namespace

Exchange::Exchange(const World& before, std::span<const Given> resources)
    : clock{before.clock.now + 1, before.clock.seed},
      singles(before.singles),
      previous(&before),
      given_resources(resources)
{
    derived.reserve(before.definitions->scene.resources); // so that their addresses hold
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
    case Reading::From::single: return &singles[read.index];
    case Reading::From::resource: return resource(read.id);
    case Reading::From::previous: return find_cache(previous->caches, read.id);
    case Reading::From::events: return find_events(events, read.id);
    case Reading::From::last: return find_events(previous->events, read.id);
    case Reading::From::inbox: return mail(read.id);
    default: return nullptr;
    }
}

void* Exchange::output_for(const Writing& write)
{
    if (write.to == Writing::To::resource) return &derived.emplace_back(Cache{write.id, nullptr}).value;
    if (write.to != Writing::To::single) return nullptr;
    if (next_singles.empty()) next_singles = singles;
    return &next_singles[write.index];
}

void Exchange::deliver(const Outbox::Message& message, const Word* words)
{
    const std::span content(words + message.begin, words + message.end);
    if (message.event == nullptr) return requests.append(content);
    auto list = std::ranges::find(events, message.event, &EventList::type);
    if (list == events.end()) list = events.insert(list, {message.event, {}});
    const auto bytes = std::as_bytes(content);
    list->bytes.insert(list->bytes.end(), bytes.begin(), bytes.end());
}

void Exchange::end_stage(std::span<Outbox> outboxes)
{
    if (!next_singles.empty()) {
        singles.swap(next_singles);
        next_singles.clear();
    }
    std::size_t count = 0;
    for (const Outbox& outbox : outboxes) count += outbox.messages.size();
    if (count == 0) return;
    in_order(outboxes, count,
             [&](const Outbox::Message& message, const Word* words) { deliver(message, words); });
    for (Outbox& outbox : outboxes) outbox.clear();
}

std::vector<Cache> Exchange::take_caches()
{
    const std::vector<Name>& wanted = previous->definitions->scene.cached;
    std::erase_if(derived,
                  [&](const Cache& cache) { return std::ranges::find(wanted, cache.name) == wanted.end(); });
    return std::move(derived);
}

} // namespace ember
