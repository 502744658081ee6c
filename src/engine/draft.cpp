#include "engine/draft.hpp"

namespace ember {

Draft::Draft(World from) : world(std::move(from)), owned(world.tables.size(), nullptr) {}

Table& Draft::edit(std::size_t table)
{
    if (owned[table] == nullptr) {
        auto copy = std::make_shared<Table>(*world.tables[table]);
        owned[table] = copy.get();
        world.tables[table] = std::move(copy);
    }
    return *owned[table];
}

Entity Draft::spawn(Row& row)
{
    row.id = Entity{world.next_id++};
    settle(row);
    insert(row);
    return row.id;
}

void Draft::insert(const Row& row)
{
    if (row.id != Entity::none) insert(row.archetype, {&row.id, 1}, row.words.data());
}

void Draft::insert(const std::shared_ptr<const Archetype>& archetype, std::span<const Entity> ids,
                   const Word* words)
{
    const auto fits = [&](std::size_t table) { return *world.tables[table]->archetype == *archetype; };
    if (last_inserted >= owned.size() || !fits(last_inserted)) {
        last_inserted = 0;
        while (last_inserted < owned.size() && !fits(last_inserted)) ++last_inserted;
    }
    if (last_inserted == owned.size()) {
        auto table = std::make_shared<Table>(Table{archetype, {}});
        owned.push_back(table.get());
        world.tables.push_back(std::move(table));
    }
    append_rows(edit(last_inserted), ids, words);
}

void Draft::take(std::span<const Entity> ids,
                 const std::function<void(int, const Table&, const Block&, int)>& taken,
                 std::span<const Sighting> sightings)
{
    if (ids.empty()) return;
    const IdSet wanted(ids);
    const Search search(wanted, sightings);
    std::vector<IdSet::Match> scratch;
    std::uint32_t number = 0;
    for (std::size_t table = 0; table < owned.size(); ++table) {
        for (std::size_t index = 0; index < world.tables[table]->blocks.size(); ++index) {
            for (const IdSet::Match match :
                 search.in(number++, world.tables[table]->blocks[index], scratch)) {
                Block& block = edit(table).blocks[index];
                taken(match.index, *owned[table], block, match.row);
                bury_row(block, match.row);
            }
        }
    }
}

void Draft::change(Entity id, const std::function<void(Row&)>& change)
{
    std::optional<Row> row;
    take({&id, 1},
         [&](int, const Table& table, const Block& block, int at) { row = read_row(table, block, at); });
    if (!row) return;
    change(*row);
    settle(*row);
    insert(*row);
}

void Draft::despawn(Entity id)
{
    take({&id, 1}, [](int, const Table&, const Block&, int) {});
}

void Draft::drop_tables(const std::function<bool(const Table&)>& unwanted)
{
    for (std::size_t table = owned.size(); table-- > 0;) {
        if (!unwanted(*world.tables[table])) continue;
        world.tables.erase(world.tables.begin() + static_cast<std::ptrdiff_t>(table));
        owned.erase(owned.begin() + static_cast<std::ptrdiff_t>(table));
    }
}

World Draft::finish() &&
{
    drop_tables([](const Table& table) { return table.live() == 0; });
    return std::move(world);
}

} // namespace ember
