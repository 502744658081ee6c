#pragma once

#include "engine/world.hpp"

#include <type_traits>

namespace ember {

/// Folds values into one hash, in order.
class Hasher {
public:
    void add_bytes(const void* bytes, std::size_t size);

    /// For values made only of words or wider numbers, and so without padding.
    template <class... Values>
    void add(const Values&... values)
    {
        static_assert((std::is_trivially_copyable_v<Values> && ...));
        (add_bytes(&values, sizeof(values)), ...);
    }

    std::uint64_t value = 0;
};

/// Covers the clock, the id counter, the singles, the events and every entity, but not the order of rows.
std::uint64_t hash_of(const World& world);
std::uint64_t hash_of(const Row& row);

} // namespace ember
