#include "peer/store.hpp"

#include <entt/core/algorithm.hpp>

namespace ember::bench {

std::uint32_t Store::group_for(const std::shared_ptr<const Archetype>& archetype)
{
    std::uint32_t number = 0;
    while (number < groups.size() && *groups[number].archetype != *archetype) ++number;
    if (number < groups.size()) return number;
    if (registries.empty() || layout == Layout::pages) registries.emplace_back();
    EnttRegistry& registry = registries.back();
    Group& group = groups.emplace_back(Group{archetype, &registry, make_pool(registry, Name{number}, 1), {}});
    for (const Archetype::Column& column : archetype->columns)
        group.pools.push_back(column.words > 0 ? make_pool(registry, column.id, column.words) : nullptr);
    return number;
}

void Store::insert(const std::shared_ptr<const Archetype>& archetype, std::span<const Entity> ids,
                   const Word* words)
{
    const std::uint32_t number = group_for(archetype);
    Group& group = groups[number];
    std::vector<Handle> handles(ids.size());
    group.registry->create(handles.begin(), handles.end());
    group.ids->insert(handles, reinterpret_cast<const Word*>(ids.data()), 1);
    for (std::size_t column = 0; column < group.pools.size(); ++column) {
        if (group.pools[column])
            group.pools[column]->insert(handles, words + archetype->columns[column].offset, archetype->words);
    }
    for (std::size_t index = 0; index < ids.size(); ++index) {
        const auto id = static_cast<std::size_t>(ids[index]);
        if (id >= places.size()) places.resize(id + 1);
        places[id] = {number, handles[index]};
    }
}

void Store::erase(std::span<const Entity> ids)
{
    std::vector<std::vector<Handle>> leaving(groups.size());
    for (const Entity id : ids) {
        const Place place = std::exchange(places[static_cast<std::size_t>(id)], {});
        if (place.handle != entt::null) leaving[place.group].push_back(place.handle);
    }
    for (std::size_t number = 0; number < groups.size(); ++number) {
        const std::vector<Handle>& handles = leaving[number];
        if (handles.empty()) continue;
        Group& group = groups[number];
        // Erasing from the storages that are known to hold them is faster than `destroy`, which asks them
        // all.
        group.ids->set().erase(handles.begin(), handles.end());
        for (const auto& pool : group.pools) {
            if (pool) pool->set().erase(handles.begin(), handles.end());
        }
        group.registry->storage<Handle>().erase(handles.begin(), handles.end());
    }
}

Row Store::read(Entity id) const
{
    const Place place = find(id);
    const Group& group = groups[place.group];
    Row row{id, group.archetype, std::vector<Word>(group.archetype->words)};
    for (std::size_t column = 0; column < group.pools.size(); ++column) {
        if (group.pools[column])
            group.pools[column]->fetch({&place.handle, 1},
                                       &row.words[group.archetype->columns[column].offset]);
    }
    return row;
}

int Store::count() const
{
    std::size_t total = 0;
    for (const Group& group : groups) total += group.size();
    return static_cast<int>(total);
}

void Store::sort(const Locality& locality)
{
    for (Group& group : groups) {
        const int column = group.archetype->find(locality.component);
        if (column < 0 || group.size() < std::size_t{4} * block_rows) continue;
        SparseSet& order = group.ids->set();
        std::vector<std::uint32_t> key_of(group.registry->storage<Handle>().size());
        std::array<std::uint16_t, block_rows> line;
        std::array<std::uint16_t, block_rows> along;
        for (std::size_t page = 0; page < group.pages(); ++page) {
            const std::span<const Handle> handles = group.handles(page);
            locality.line(group.pools[column]->page(page), static_cast<int>(handles.size()), line.data());
            locality.along(group.pools[column]->page(page), static_cast<int>(handles.size()), along.data());
            for (std::size_t row = 0; row < handles.size(); ++row)
                key_of[entt::to_entity(handles[row])] = line[row] << 12 | (along[row] & 0xfffU);
        }
        order.sort([&](Handle handle) { return key_of[entt::to_entity(handle)]; },
                   entt::radix_sort<12, 24>{});
        for (const auto& pool : group.pools) {
            if (pool) pool->set().sort_as(order.begin(), order.end());
        }
    }
}

void Store::snapshot(std::vector<Word>& to) const
{
    std::size_t needed = 0;
    for (const Group& group : groups) needed += group.size() * (group.archetype->words + 1);
    if (to.size() < needed) to.resize(needed + needed / 16);
    Word* end = to.data();
    for (const Group& group : groups) {
        const auto copy = [&](Pool& pool, int words) {
            for (std::size_t page = 0; page < group.pages(); ++page)
                end = std::copy_n(pool.page(page), group.handles(page).size() * words, end);
        };
        copy(*group.ids, 1);
        for (std::size_t column = 0; column < group.pools.size(); ++column) {
            if (group.pools[column]) copy(*group.pools[column], group.archetype->columns[column].words);
        }
    }
}

} // namespace ember::bench
