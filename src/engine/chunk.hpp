#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <utility>

namespace ember {

/// A counted reference to bytes from a recycling pool. Whoever holds the only reference may fill them; once
/// shared they never change. Any thread may release one.
class Chunk {
public:
    Chunk() = default;
    /// At least `bytes` bytes, uninitialised.
    explicit Chunk(std::size_t bytes);

    Chunk(const Chunk& other) noexcept : header(other.header)
    {
        if (header != nullptr) header->references.fetch_add(1, std::memory_order_relaxed);
    }
    Chunk(Chunk&& other) noexcept : header(std::exchange(other.header, nullptr)) {}
    Chunk& operator=(Chunk other) noexcept
    {
        std::swap(header, other.header);
        return *this;
    }
    ~Chunk()
    {
        if (header == nullptr) return;
        if (is_unique() || header->references.fetch_sub(1, std::memory_order_acq_rel) == 1) recycle(header);
    }

    template <class Item = std::byte>
    const Item* data() const
    {
        return reinterpret_cast<const Item*>(header + 1);
    }

    /// Only for the holder of the only reference.
    template <class Item = std::byte>
    Item* fill()
    {
        header->repeats = 0;
        return reinterpret_cast<Item*>(header + 1);
    }

    /// One value over and over, for at least `bytes` bytes.
    static Chunk repeating(std::span<const std::byte> value, std::size_t bytes);

    /// Whether it was made by `repeating` this value, and not filled since.
    bool repeats(std::span<const std::byte> value) const
    {
        return header != nullptr && header->repeats == value.size() &&
               std::memcmp(data(), value.data(), value.size()) == 0;
    }
    bool repeats() const { return header != nullptr && header->repeats > 0; }

    bool is_unique() const { return header->references.load(std::memory_order_acquire) == 1; }
    std::size_t capacity() const { return header == nullptr ? 0 : header->capacity; }
    bool operator==(const Chunk&) const = default;

    /// Makes this the only reference to at least `wanted` bytes that begin with the first `kept` of the old.
    void own(std::size_t kept, std::size_t wanted);

    struct alignas(64) Header {
        std::atomic<std::int32_t> references;
        std::int32_t size_class;
        std::size_t capacity;
        std::size_t repeats; ///< The size of the value that fills it, or 0.
        Header* next_free;
    };

private:
    static void recycle(Header* spent) noexcept;

    Header* header = nullptr;
};

} // namespace ember
