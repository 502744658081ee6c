#include "game/features/feature.hpp"
#include "game/features/health.hpp"
#include "game/features/rest.hpp"
#include "game/targets.hpp"

namespace ember {
namespace {

struct Summon {
    Name kind = Name::none;
    int count = 1;
    float radius = 24;
    float clearance = 0;
    int limit = 60;
    Ticks warning = 30;
    Ticks recovery = 15;

    using Needs = Types<Rest>;
    static constexpr auto describe()
    {
        return component(
            "summon", "Brings more into the world, with or without a quarry.",
            tuning<&Summon::kind>("kind", name_of_a("kind"), "What it brings."),
            tuning<&Summon::count>("count", amount("", 1, 10000), "How many at once."),
            tuning<&Summon::radius>("radius", pixels(0, 4000),
                                    "They appear on free ground within this distance."),
            tuning<&Summon::clearance>("clearance", pixels(0, 1000), "None appears this near a player."),
            tuning<&Summon::limit>("limit", amount("", 0, 1e6),
                                   "It waits while the level has this many foes."),
            tuning<&Summon::warning>("warning", seconds(0, 60), "Before they appear."),
            tuning<&Summon::recovery>("recovery", seconds(0, 60), "The pause afterwards."));
    }
};

Maybe<Urge> want_to_summon(Entity self, const Summon& summons, const Rest& rest, Columns<Foe> foes,
                           Without<Attacking>)
{
    return urge_if(rest.is_over() && foes.count() < summons.limit, self, summons);
}

Many<Spawn<Position>> summon(Entity self, Clock clock, const Summon& summons, const Attacking& attacking,
                             const Position& position, const Terrain& terrain, const Friends& friends)
{
    Many<Spawn<Position>> summoned;
    if (!attacking.strikes<Summon>()) return summoned;
    Dice dice(clock, self, id_of<Summon>);
    constexpr int tries_each = 16;
    for (int tries = summons.count * tries_each; tries > 0 && std::ssize(summoned) < summons.count; --tries) {
        const Vec2 way = direction(dice.fraction());
        const Vec2 at = position.at + way * (summons.radius * std::sqrt(dice.fraction()));
        if (terrain.blocks(at) || friends.nearest(at, summons.clearance)) continue;
        summoned.push_back({summons.kind, {{at}}});
    }
    return summoned;
}

} // namespace

void add_summon(Registry& registry)
{
    registry.add(make_system<want_to_summon>("want_to_summon", "Offers a summons while there is room."));
    registry.add(make_system<summon>("summon", "Spawns what is summoned."));
}

} // namespace ember
