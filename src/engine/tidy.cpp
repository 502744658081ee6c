#include "engine/tidy.hpp"

#include "engine/random.hpp"
#include "engine/rearrange.hpp"
#include "engine/workers.hpp"

#include <algorithm>

namespace ember {
namespace {

/// A large table is rewritten one band of lines a tick, so that it takes this many ticks in all.
constexpr int bands = 32;
constexpr int worth_banding = 16384;
constexpr int worth_sorting = 1024;

bool is_sparse(const Block& block)
{
    return block.live * 4 < block.rows * 3;
}

/// As a table of shots is, whose rows are gone long before their band's turn would come.
bool is_churning(const Table& table)
{
    int rows = 0;
    for (const Block& block : table.blocks) rows += block.rows;
    return (rows - table.live()) * 8 > rows;
}

template <class Wanted>
std::vector<Pick> pick_blocks(Table& table, Wanted is_wanted)
{
    std::vector<Pick> picks;
    for (std::size_t index = 0; index < table.blocks.size(); ++index) {
        if (is_wanted(table.blocks[index])) pick_all(table, index, picks);
    }
    return picks;
}

/// The rows of one band of lines from every block, with the remnants of blocks that this leaves sparse.
std::vector<Pick> pick_band(Table& table, int column, const Locality& locality, int band)
{
    Chunk scratch(table.blocks.size() * block_rows * sizeof(std::uint16_t));
    const auto lines_of = [&](std::size_t block) {
        return scratch.fill<std::uint16_t>() + block * block_rows;
    };
    std::uint16_t highest = 0;
    for (std::size_t index = 0; index < table.blocks.size(); ++index) {
        const Block& block = table.blocks[index];
        std::uint16_t* lines = lines_of(index);
        locality.line(block.columns[column].data(), block.rows, lines);
        for (int row = 0; row < block.rows; ++row) highest = std::max(highest, lines[row]);
    }
    const auto low = static_cast<std::uint16_t>((highest + 1) * band / bands);
    const auto width = static_cast<std::uint16_t>((highest + 1) * (band + 1) / bands - low);
    const auto in_band = [=](std::uint16_t line) { return static_cast<std::uint16_t>(line - low) < width; };

    // The cap keeps a crowd in one band from making one tick slow.
    const auto enough = static_cast<std::size_t>(2 * table.live() / bands + block_rows);
    std::vector<Pick> picks;
    for (std::size_t index = 0; index < table.blocks.size() && picks.size() <= enough; ++index) {
        const Block& block = table.blocks[index];
        const std::uint16_t* lines = lines_of(index);
        std::uint16_t inside = 0;
        for (int row = 0; row < block.rows; ++row)
            inside = static_cast<std::uint16_t>(inside + (in_band(lines[row]) ? 1 : 0));
        const int left = block.live - inside;
        if (left * 2 < block.rows || (left < 64 && index + 1 < table.blocks.size())) {
            pick_all(table, index, picks);
            continue;
        }
        for (int row = 0; inside > 0; ++row) {
            if (!in_band(lines[row])) [[likely]]
                continue;
            --inside;
            if (block.id(row) != Entity::none)
                picks.push_back({0, static_cast<std::uint16_t>(row), static_cast<std::uint32_t>(index)});
        }
    }
    return picks;
}

void tidy_small(Table& table)
{
    move_rows(table, pick_blocks(table, [](const Block& block) {
                  return is_sparse(block) || block.live < block_rows / 4;
              }));
}

void tidy_large(Table& table, const Locality& locality, Ticks now)
{
    const int column = table.archetype->find(locality.component);
    std::vector<Pick> picks = is_churning(table) ? pick_blocks(table, [](const Block&) { return true; })
                                                 : pick_band(table, column, locality, now % bands);
    sort_by_place(picks, table, column, locality);
    move_rows(table, picks);
}

template <class Item>
void shuffle(std::vector<Item>& items, Dice& dice)
{
    for (auto left = static_cast<int>(items.size()); left > 1; --left)
        std::swap(items[left - 1], items[dice.below(left)]);
}

} // namespace

void tidy(Draft& draft, Workers* workers)
{
    const Locality& locality = registry_of(draft.world).locality;
    std::vector<Table*> large;
    for (std::size_t index = 0; index < draft.world.tables.size(); ++index) {
        const Table& table = *draft.world.tables[index];
        const int live = table.live();
        if (live >= worth_sorting && table.archetype->find(locality.component) >= 0) {
            if (live >= worth_banding || is_churning(table)) large.push_back(&draft.edit(index));
        } else if (std::ranges::any_of(table.blocks, is_sparse)) {
            tidy_small(draft.edit(index));
        }
    }
    const auto tidy_one = [&](std::size_t index) {
        tidy_large(*large[index], locality, draft.world.clock.now);
    };
    if (workers != nullptr) return workers->for_each(large.size(), tidy_one);
    for (std::size_t index = 0; index < large.size(); ++index) tidy_one(index);
}

World shuffled(const World& world, std::uint32_t seed)
{
    Dice dice(seed, 0, 0);
    World reordered = world;
    shuffle(reordered.tables, dice);
    Draft draft(std::move(reordered));
    for (std::size_t index = 0; index < world.tables.size(); ++index) {
        Table& table = draft.edit(index);
        std::vector<Pick> picks = pick_blocks(table, [](const Block&) { return true; });
        shuffle(picks, dice);
        move_rows(table, picks);
    }
    return std::move(draft).finish();
}

} // namespace ember
