#include "peer/pool.hpp"

#include <boost/mp11/algorithm.hpp>

namespace ember::bench {
namespace {

template <std::size_t count>
class PoolOf final : public Pool {
public:
    using Value = Words<count>;

    PoolOf(EnttRegistry& registry, Name name)
        : storage(&registry.storage<Value>(static_cast<entt::id_type>(name)))
    {
    }

    SparseSet& set() override { return *storage; }
    Word* page(std::size_t number) override { return storage->raw()[number]->words.data(); }

    void insert(std::span<const Handle> handles, const Word* values, int stride) override
    {
        for (const Handle handle : handles) {
            storage->emplace(handle, read_record<Value>(values));
            values += stride;
        }
    }

    void fetch(std::span<const Handle> handles, Word* values) override
    {
        auto* to = reinterpret_cast<Value*>(values);
        for (const Handle handle : handles) *to++ = storage->get(handle);
    }

    void store(std::span<const Handle> handles, const Word* values) override
    {
        const auto* from = reinterpret_cast<const Value*>(values);
        for (const Handle handle : handles) storage->get(handle) = *from++;
    }

private:
    EnttRegistry::storage_for_type<Value>* storage;
};

} // namespace

std::unique_ptr<Pool> make_pool(EnttRegistry& registry, Name name, int words)
{
    constexpr int largest = 24;
    if (words > largest) throw std::length_error("a component is too large for the peer");
    return boost::mp11::mp_with_index<largest>(words - 1, [&](auto last) -> std::unique_ptr<Pool> {
        return std::make_unique<PoolOf<last + 1>>(registry, name);
    });
}

} // namespace ember::bench
