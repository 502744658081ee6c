#include "game/step.hpp"

#include "engine/draft.hpp"
#include "engine/redefine.hpp"
#include "game/features/health.hpp"
#include "game/features/horde.hpp"
#include "game/features/outcome.hpp"
#include "game/features/player.hpp"
#include "game/features/timeless.hpp"
#include "game/features/waves.hpp"
#include "game/reachable.hpp"
#include "game/seats.hpp"

#include <algorithm>

namespace ember {
namespace {

Entity place(Draft& draft, const Placement& placement)
{
    const Row* prototype = rules_of(draft.world).kinds.find(placement.kind);
    if (prototype == nullptr) return Entity::none;
    const Registry& registry = registry_of(draft.world);
    Row row = *prototype;
    set_component(registry, row, Position{placement.at});
    for (const Placement::Override& own : placement.overrides)
        override_field(registry, row, own.field, own.value);
    return draft.spawn(row);
}

void place_player(Draft& draft, const Level& level)
{
    const auto marked = std::ranges::find(level.placements, player_kind, &Placement::kind);
    const Entity player = place(
        draft, marked != level.placements.end() ? *marked : Placement{player_kind, start_of(level), {}});
    if (level.horde == 0) return;
    draft.change(player, [&](Row& row) { set_component(registry_of(draft.world), row, Immortal{}); });
}

void place_horde(Draft& draft, const Level& level)
{
    const Kinds& kinds = rules_of(draft.world).kinds;
    Row row;
    for (const auto& spawn : horde_recruits(level, draft.world.clock, level.horde, horde_fireballs(level))) {
        if (kinds.find(spawn.kind) == nullptr) continue;
        row = *kinds.find(spawn.kind);
        std::apply([&](const auto&... parts) { (set_component(registry_of(draft.world), row, parts), ...); },
                   spawn.with);
        draft.spawn(row);
    }
}

struct Editor {
    Draft* draft;

    const Registry& registry() const { return registry_of(draft->world); }

    void operator()(const SetField& edit) const
    {
        draft->change(edit.entity,
                      [&](Row& row) { override_field(registry(), row, edit.field, edit.value); });
    }
    void operator()(const AddComponent& edit) const
    {
        draft->change(edit.entity, [&](Row& row) { add_component(registry(), row, *edit.component); });
    }
    void operator()(const RemoveComponent& edit) const
    {
        draft->change(edit.entity, [&](Row& row) { remove_component(registry(), row, *edit.component); });
    }
    void operator()(const SpawnEntity& edit) const { place(*draft, edit.placement); }
    void operator()(const DeleteEntity& edit) const { draft->despawn(edit.entity); }
    void operator()(const RestoreEntity& edit) const
    {
        draft->despawn(edit.row.id);
        draft->insert(edit.row);
    }
};

void bring_back(Draft& draft, const Survivors& survivors)
{
    draft.world.next_id = survivors.next_id;
    auto tally = single_of<Tally>(draft.world);
    tally.timeless_kills = survivors.timeless_kills;
    set_single(draft.world, tally);
    auto assault = single_of<Assault>(draft.world);
    assault.timeless_sent = survivors.timeless_sent;
    set_single(draft.world, assault);

    draft.drop_tables([](const Table& table) { return table.archetype->has<Timeless>(); });
    // One that became timeless within the rewound span is still there as it was before.
    std::vector<Entity> ids;
    for (const Row& row : survivors.timeless) ids.push_back(row.id);
    draft.take(ids, [](int, const Table&, const Block&, int) {});
    for (const Row& row : survivors.timeless) draft.insert(row);
}

/// Moves out whoever an edited map has walled in.
void free_the_walled_in(Draft& draft)
{
    const Terrain& terrain = level_of(draft.world).terrain;
    std::vector<std::pair<Entity, Vec2>> stuck;
    for_each<Position, Health>(draft.world, [&](Entity id, Position position, Health) {
        if (terrain.blocks(position.at)) stuck.emplace_back(id, terrain.nearest_free(position.at));
    });
    for (const auto& moved : stuck) {
        draft.change(moved.first,
                     [&](Row& row) { set_component(registry_of(draft.world), row, Position{moved.second}); });
    }
}

} // namespace

World first_world(std::shared_ptr<const Rules> rules, int level, std::uint32_t seed, std::uint32_t first_id)
{
    Draft draft(empty_world(std::move(rules), seed));
    draft.world.next_id = first_id;
    set_single(draft.world, Tally{.level = level});
    const Level& chosen = level_of(draft.world);
    place_player(draft, chosen);
    for (const Placement& placement : chosen.placements) {
        if (placement.kind != player_kind) place(draft, placement);
    }
    if (chosen.horde > 0) place_horde(draft, chosen);
    return std::move(draft).finish();
}

World changed(World world, const Changes& changes)
{
    const bool new_rules = changes.rules && changes.rules != world.definitions;
    Draft draft(new_rules ? redefine(std::move(world), changes.rules) : std::move(world));
    if (changes.survivors) bring_back(draft, *changes.survivors);
    if (new_rules) free_the_walled_in(draft);
    for (const Edit& edit : changes.edits) std::visit(Editor{&draft}, edit);
    return std::move(draft).finish();
}

Survivors survivors_of(const World& world)
{
    return {world.next_id, single_of<Tally>(world).timeless_kills, rows_by_id(world, id_of<Timeless>),
            single_of<Assault>(world).timeless_sent};
}

std::vector<Given> resources_for(const World& world, const Input& input)
{
    const Level& level = level_of(world);
    return {given(input), given(level), given(level.terrain), given(rules_of(world).kinds)};
}

World step(const World& world, const Input& input, const TickOptions& options)
{
    const auto run = [&](const World& from) { return run_tick(from, resources_for(from, input), options); };
    const bool changes_seats = is_changing_seats(world, input.controls[1].joined);
    if (input.changes.empty() && !changes_seats) return run(world);
    Draft draft(changed(world, input.changes));
    if (changes_seats) change_seats(draft, input.controls[1].joined);
    return run(std::move(draft).finish());
}

} // namespace ember
