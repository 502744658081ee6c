#pragma once

#include "engine/registry.hpp"
#include "engine/world.hpp"
#include "peer/pool.hpp"

#include <deque>

namespace ember::bench {

enum class Layout {
    /// A registry for each archetype, whose storages keep one order, so that systems run on their raw pages.
    /// It
    /// is what an owning group gives, without a group's upkeep and without its ban on sharing components.
    pages,
    /// One registry, where each component is reached through its sparse index, as `view.each` does.
    views,
};

/// The entities of one archetype.
struct Group {
    std::shared_ptr<const Archetype> archetype;
    EnttRegistry* registry = nullptr;
    std::unique_ptr<Pool> ids;
    std::vector<std::unique_ptr<Pool>> pools; ///< As the archetype's columns; null for one with no fields.

    std::size_t size() const { return ids->set().size(); }
    std::size_t pages() const { return (size() + block_rows - 1) / block_rows; }
    std::span<const Handle> handles(std::size_t page) const
    {
        return {ids->set().data() + page * block_rows,
                std::min<std::size_t>(block_rows, size() - page * block_rows)};
    }
};

/// A world's entities, kept in EnTT.
class Store {
public:
    struct Place {
        std::uint32_t group = 0;
        Handle handle = entt::null;
    };

    explicit Store(Layout chosen) : layout(chosen) {}

    void insert(const std::shared_ptr<const Archetype>& archetype, std::span<const Entity> ids,
                const Word* words);
    void erase(std::span<const Entity> ids);

    /// Its handle is null for an entity that has gone.
    Place find(Entity id) const { return places[static_cast<std::size_t>(id)]; }
    Row read(Entity id) const;
    int count() const;

    /// Puts the large groups in the order of their places on the map, as the game's engine does bit by bit.
    void sort(const Locality& locality);

    /// Copies every page, which is all that restoring this moment would need.
    void snapshot(std::vector<Word>& to) const;

    Layout layout;
    std::vector<Group> groups;

private:
    std::uint32_t group_for(const std::shared_ptr<const Archetype>& archetype);

    std::deque<EnttRegistry> registries;
    std::vector<Place> places{1}; ///< By the game's ids, which are never reused.
};

} // namespace ember::bench
