#pragma once

// EnTT's storages, for components that are known only by their size.

#include "engine/table.hpp"

#include <entt/entity/registry.hpp>

namespace ember::bench {

/// EnTT's default id holds about a million entities. This one holds sixteen million in the same four bytes.
enum class Handle : std::uint32_t {};

struct HandleTraits {
    using value_type = Handle;
    using entity_type = std::uint32_t;
    using version_type = std::uint16_t;
    static constexpr entity_type entity_mask = 0xffffff;
    static constexpr entity_type version_mask = 0xff;
};

template <std::size_t count>
struct Words {
    static constexpr std::size_t page_size = block_rows; ///< EnTT reads this.
    std::array<Word, count> words;
};

} // namespace ember::bench

template <>
struct entt::entt_traits<ember::bench::Handle> : entt::basic_entt_traits<ember::bench::HandleTraits> {
    static constexpr std::size_t page_size = ENTT_SPARSE_PAGE;
};

namespace ember::bench {

using EnttRegistry = entt::basic_registry<Handle>;
using SparseSet = entt::basic_sparse_set<Handle>;

class Pool {
public:
    virtual ~Pool() = default;

    virtual SparseSet& set() = 0;
    virtual Word* page(std::size_t number) = 0;

    /// The values lie `stride` words apart.
    virtual void insert(std::span<const Handle> handles, const Word* values, int stride) = 0;

    // Through the sparse index, as a view reaches a component.
    virtual void fetch(std::span<const Handle> handles, Word* values) = 0;
    virtual void store(std::span<const Handle> handles, const Word* values) = 0;
};

std::unique_ptr<Pool> make_pool(EnttRegistry& registry, Name name, int words);

} // namespace ember::bench
