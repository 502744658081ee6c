#include "game/features/feature.hpp"
#include "game/features/runes.hpp"
#include "game/features/volley.hpp"

namespace ember {
namespace {

struct Split {
    int depth = 2;
    int count = 2;
    float gap = 60;
    float share = 0.5F;
    int generation = 0;

    using Needs = Types<Damage>;
    static constexpr auto describe()
    {
        return component(
            "split", "Breaks a spent shot into lesser ones of its kind, with the same runes.",
            tuning<&Split::depth>("depth", amount("", 0, 4), "How many generations follow the first."),
            tuning<&Split::count>("count", amount("", 1, 8), "The pieces that each makes."),
            tuning<&Split::gap>("gap", amount("°", 0, 360), "Between the pieces' headings."),
            tuning<&Split::share>("share", amount("", 0, 1), "Each piece's part of its damage and lifetime."),
            state<&Split::generation>("generation", amount("", 0, 4), "0 for the one that was cast."));
    }
};

using Splinter = Spawn<Position, Heading, Shot, Damage, Lifetime, Split, Enchanted>;

Many<Splinter> split(KindOf kind, Inbox<Spent>, Split splitting, const Position& position,
                     const Heading& heading, const Shot& shot, const Damage& damage, const Lifetime& lifetime,
                     const Enchanted* enchanted, const Terrain& terrain)
{
    Many<Splinter> pieces;
    if (splitting.generation++ >= splitting.depth) return pieces;
    const Enchanted runes = enchanted != nullptr ? *enchanted : Enchanted{};
    const Damage lesser_damage{scaled(damage.amount, splitting.share)};
    const Lifetime shorter_life{scaled(lifetime.duration, splitting.share)};
    for (int index = 0; index < splitting.count; ++index) {
        const Vec2 way = fanned(heading.way, index, splitting.count, splitting.gap);
        const Heading clear_of_walls{rebound(way, terrain.cast(position.at, way * 2.0F).normal)};
        pieces.push_back({kind.name,
                          {position, clear_of_walls, shot, lesser_damage, shorter_life, splitting, runes},
                          runes.runes});
    }
    return pieces;
}

} // namespace

void add_split(Registry& registry)
{
    registry.add(make_system<split>("split", "Spawns the pieces of spent shots that split."));
}

} // namespace ember
