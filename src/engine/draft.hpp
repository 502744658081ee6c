#pragma once

#include "engine/search.hpp"
#include "engine/world.hpp"

#include <functional>

namespace ember {

/// The next world while it is being made. It copies a table the first time that it changes it, so the world
/// that it began from stays as it was.
class Draft {
public:
    explicit Draft(World from);

    /// All but the tables may be changed directly.
    World world;

    Table& edit(std::size_t table);

    /// Gives the row the next id, and settles it.
    Entity spawn(Row& row);

    /// Puts in a row that has its id.
    void insert(const Row& row);

    /// The same for several of one archetype, whose words lie end to end.
    void insert(const std::shared_ptr<const Archetype>& archetype, std::span<const Entity> ids,
                const Word* words);

    /// Takes these entities out of their tables. `taken` sees each on its way, with its index in `ids`.
    void take(std::span<const Entity> ids,
              const std::function<void(int, const Table&, const Block&, int)>& taken,
              std::span<const Sighting> sightings = {});

    /// Does nothing if the entity has gone.
    void change(Entity id, const std::function<void(Row&)>& change);
    void despawn(Entity id);

    /// Removes whole tables.
    void drop_tables(const std::function<bool(const Table&)>& unwanted);

    World finish() &&;

private:
    std::vector<Table*> owned; ///< For each table, the copy that only this draft has, or null.
    std::size_t last_inserted = 0;
};

} // namespace ember
