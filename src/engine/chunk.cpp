#include "engine/chunk.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <mutex>
#include <new>

namespace ember {
namespace {

using Header = Chunk::Header;

// Sizes go 64, 96, 128, 192...: small tables get small chunks, and at most a third of one is spare.
constexpr std::size_t size_classes = 64;
constexpr std::size_t bytes_a_thread_keeps = std::size_t{256} << 10; // of each size

int size_class_for(std::size_t bytes)
{
    const std::size_t last = std::max<std::size_t>(bytes, 64) - 1;
    const int top = static_cast<int>(std::bit_width(last)) - 1;
    return 2 * (top - 6) + 1 + static_cast<int>((last >> (top - 1)) & 1U);
}

std::size_t capacity_of(int size_class)
{
    return std::size_t{size_class % 2 == 0 ? 64U : 96U} << (size_class / 2);
}

/// Last in, first out, so that the next chunk handed out is the one most likely still in the cache.
struct FreeList {
    Header* top = nullptr;
    std::size_t bytes = 0;

    void push(Header* header)
    {
        header->next_free = std::exchange(top, header);
        bytes += header->capacity;
    }

    Header* pop()
    {
        if (top == nullptr) return nullptr;
        bytes -= top->capacity;
        return std::exchange(top, top->next_free);
    }
};

// The pool is an allocator like malloc, and like malloc it is shared by the process: no result depends on it.
struct SharedPool {
    std::mutex lock;
    std::array<FreeList, size_classes> lists;
};
constinit SharedPool shared_pool;

struct ThreadPool {
    std::array<FreeList, size_classes> lists;

    ~ThreadPool()
    {
        const std::scoped_lock guard(shared_pool.lock);
        for (FreeList& list : lists) {
            while (Header* header = list.pop()) shared_pool.lists[header->size_class].push(header);
            list.bytes =
                bytes_a_thread_keeps; // chunks released later in the thread's exit go to the shared pool
        }
    }
};
thread_local ThreadPool thread_pool;

Header* take(int size_class)
{
    if (Header* header = thread_pool.lists[size_class].pop()) return header;
    {
        const std::scoped_lock guard(shared_pool.lock);
        if (Header* header = shared_pool.lists[size_class].pop()) return header;
    }
    const std::size_t capacity = capacity_of(size_class);
    void* memory = ::operator new(sizeof(Header) + capacity, std::align_val_t{alignof(Header)});
    return new (memory) Header{0, size_class, capacity, 0, nullptr};
}

} // namespace

Chunk::Chunk(std::size_t bytes) : header(take(size_class_for(bytes)))
{
    header->references.store(1, std::memory_order_relaxed);
    header->repeats = 0;
}

Chunk Chunk::repeating(std::span<const std::byte> value, std::size_t bytes)
{
    Chunk chunk(bytes);
    std::byte* to = chunk.fill();
    std::memcpy(to, value.data(), value.size());
    for (std::size_t done = value.size(); done < chunk.capacity(); done *= 2)
        std::memcpy(to + done, to, std::min(done, chunk.capacity() - done));
    chunk.header->repeats = value.size();
    return chunk;
}

void Chunk::recycle(Header* spent) noexcept
{
    FreeList& nearby = thread_pool.lists[spent->size_class];
    if (nearby.bytes < bytes_a_thread_keeps) return nearby.push(spent);
    const std::scoped_lock guard(shared_pool.lock);
    shared_pool.lists[spent->size_class].push(spent);
}

void Chunk::own(std::size_t kept, std::size_t wanted)
{
    if (header != nullptr && wanted <= capacity() && is_unique()) return;
    Chunk fresh(wanted);
    if (kept > 0) std::memcpy(fresh.fill(), data(), kept);
    *this = std::move(fresh);
}

} // namespace ember
