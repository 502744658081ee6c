#include "game/invariants.hpp"

#include "engine/difference.hpp"
#include "game/features/health.hpp"

#include <bit>

namespace ember {
namespace {

/// Keeps the breach of the lowest id, so that the answer does not depend on the order of rows.
class Breaches {
public:
    void note(Entity id, const std::string& field, const std::string& message)
    {
        if (first && id >= lowest) return;
        lowest = id;
        first = {"#" + std::to_string(static_cast<std::uint32_t>(id)) + "." + field, message};
    }

    std::optional<Breach> first;

private:
    Entity lowest = Entity::none;
};

void check_ranges(const World& world, const RecordType& type, const Block& block, const Chunk& column,
                  Breaches& breaches)
{
    for (int index = 0; index < type.words(); ++index) {
        const Field& field = type.fields[index];
        const Limits limits(field);
        for (int row = 0; row < block.rows; ++row) {
            const auto word = read_record<Word>(
                column.data() + (static_cast<std::size_t>(row) * type.words() + index) * sizeof(Word));
            if (limits.allow(word) || block.id(row) == Entity::none) continue;
            breaches.note(block.id(row), std::string(type.name) + "." + field.name,
                          "is " + value_text(*world.definitions, field, word) +
                              ", which is out of its range");
        }
    }
}

} // namespace

std::optional<Breach> broken_invariant(const Session& session)
{
    const World& world = *session.present;
    Breaches breaches;
    for (const auto& table : world.tables) {
        for (const Block& block : table->blocks) {
            for (std::size_t column = 0; column < block.columns.size(); ++column) {
                check_ranges(world, *table->archetype->columns[column].type, block, block.columns[column],
                             breaches);
            }
        }
    }
    const Terrain& terrain = level_of(world).terrain;
    for_each<Position, Health>(world, [&](Entity id, const Position& position, const Health& health) {
        if (terrain.blocks(position.at)) breaches.note(id, "position", "is inside a wall");
        if (health.current > health.max) breaches.note(id, "health.current", "is above its maximum");
    });
    for_each<>(world, [&](Entity id) {
        if (static_cast<std::uint32_t>(id) >= world.next_id)
            breaches.note(id, "kind", "has an id that was never issued");
    });
    return breaches.first;
}

} // namespace ember
