#include "game/features/attack.hpp"
#include "game/features/feature.hpp"
#include "game/features/health.hpp"
#include "game/features/hunt.hpp"
#include "game/targets.hpp"

namespace ember {
namespace {

struct Bite {
    int damage = 1;
    float range = 18;
    Ticks warning = 24;
    Ticks recovery = 24;

    using Needs = Types<Quarry, Position>;
    static constexpr auto describe()
    {
        return component(
            "bite", "Bites a quarry that stays close.",
            tuning<&Bite::damage>("damage", amount("", 0, most_health), "The health that it takes."),
            tuning<&Bite::range>("range", pixels(0, 500),
                                 "How near the quarry's centre must be to start; its edge, to land."),
            tuning<&Bite::warning>("warning", seconds(0, 60), "From baring its teeth to the bite."),
            tuning<&Bite::recovery>("recovery", seconds(0, 60), "The rest afterwards."));
    }
};

Maybe<Add<Attacking>> bare_teeth(Entity self, const Bite& bite, const Quarry& quarry, Without<Attacking>)
{
    return only_if(quarry.is_within(bite.range),
                   Add<Attacking>{self, {id_of<Bite>, bite.warning, bite.recovery, 0, quarry.offset}});
}

Many<Hit> bite(Entity self, KindOf kind, const Bite& teeth, const Attacking& attacking,
               const Position& position, const Friends& friends, const Terrain& terrain)
{
    Many<Hit> hits;
    if (!attacking.strikes<Bite>()) return hits;
    for (const Target& victim : friends.touching(position.at, teeth.range)) {
        if (terrain.sees(position.at, victim.at))
            hits.push_back(
                {victim.id, self, kind.name, Side::foe, teeth.damage, unit(victim.at - position.at)});
    }
    return hits;
}

} // namespace

void add_bite(Registry& registry)
{
    registry.add(make_system<bare_teeth>("bare_teeth", "Starts a bite at a quarry in range."));
    registry.add(make_system<bite>("bite", "Lands a bite on players who are still in range."));
}

} // namespace ember
