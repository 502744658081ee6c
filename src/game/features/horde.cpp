#include "game/features/horde.hpp"

#include "engine/sort_keys.hpp"
#include "game/features/feature.hpp"
#include "game/features/shots.hpp"
#include "game/rules.hpp"

namespace ember {
namespace {

int count_of_kind(std::span<const Slab> slabs, Name kind)
{
    int count = 0;
    for (const Slab& slab : slabs) count += slab.kind == kind ? slab.live : 0;
    return count;
}

/// The centre of a free tile.
Vec2 free_place(const Terrain& terrain, Dice& dice)
{
    for (int tries = 8;; --tries) {
        const int column = dice.below(terrain.count.x);
        const glm::ivec2 tile(column, dice.below(terrain.count.y));
        if (!terrain.blocks(tile)) return terrain.centre_of(tile);
        if (tries == 0) return terrain.nearest_free(terrain.centre_of(tile));
    }
}

Many<Spawn<Position, Heading>> top_up_horde(const Level& level, Clock clock, Columns<Foe> foes,
                                            Columns<Damage> shots, All<Died> deaths, All<Spent> spent)
{
    if (level.horde == 0) return {};
    // A shot can strike and expire in one tick.
    std::vector<std::uint64_t> gone;
    for (const Spent& one : spent) {
        if (one.kind == fireball_kind) gone.push_back(static_cast<std::uint64_t>(one.to) << 32 | gone.size());
    }
    sort_keys(gone);
    const auto repeats = std::ranges::unique(gone, {}, [](std::uint64_t key) { return key >> 32; });
    const int fireballs =
        count_of_kind(shots.slabs, fireball_kind) - static_cast<int>(gone.size() - repeats.size());
    const int bunnies = count_of_kind(foes.slabs, bunny_kind) -
                        static_cast<int>(std::ranges::count(deaths, bunny_kind, &Died::kind));
    return horde_recruits(level, clock, level.horde - bunnies, horde_fireballs(level) - fireballs);
}

} // namespace

Many<Spawn<Position, Heading>> horde_recruits(const Level& level, Clock clock, int bunnies, int fireballs)
{
    const Terrain& terrain = level.terrain;
    Dice dice(clock, Entity::none, name_of("horde"));
    Many<Spawn<Position, Heading>> recruits;
    recruits.reserve(greater(bunnies, 0) + greater(fireballs, 0));
    for (const auto& [kind, count] : {std::pair(bunny_kind, bunnies), std::pair(fireball_kind, fireballs)}) {
        for (int made = 0; made < count; ++made) {
            const Vec2 centre = free_place(terrain, dice);
            const Vec2 way = unit(direction(dice.fraction()));
            recruits.push_back({kind, {{centre + way * 1.5F}, {way}}});
        }
    }
    return recruits;
}

void add_horde(Registry& registry)
{
    registry.add(make_system<top_up_horde>(
        "top_up_horde", "In a generated arena, replaces each bunny and fireball that ends."));
}

} // namespace ember
