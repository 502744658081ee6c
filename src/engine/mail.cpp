#include "engine/mail.hpp"

#include "engine/sort_keys.hpp"

namespace ember {

Mail::Mail(const EventList& events) : sorted{events.type, std::vector<std::byte>(events.bytes.size())}
{
    const std::size_t bytes = events.type->bytes();
    std::vector<std::uint64_t> keys(events.size());
    for (std::size_t index = 0; index < keys.size(); ++index) {
        keys[index] = static_cast<std::uint64_t>(read_record<Entity>(events.at(index))) << 32 | index;
    }
    sort_keys(keys);
    addressees.reserve(keys.size());
    for (const std::uint64_t key : keys) {
        std::memcpy(&sorted.bytes[addressees.size() * bytes], events.at(key & 0xffffffffU), bytes);
        addressees.push_back(static_cast<Entity>(key >> 32));
    }
    set = IdSet(addressees);
}

} // namespace ember
