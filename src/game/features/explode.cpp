#include "game/features/explode.hpp"

#include "game/features/feature.hpp"
#include "game/targets.hpp"

namespace ember {
namespace {

Next<Many<Hit>, Maybe<Blast>> explode(Entity self, KindOf kind, Inbox<Spent>, const Explode& blast,
                                      const Position& position, const Shot* shot, const Foes& foes,
                                      const Friends& friends)
{
    const Side side = shot != nullptr ? shot->side : Side::aftermath;
    Many<Hit> hits;
    for (const Target& victim : victims_of(side, foes, friends).touching(position.at, blast.radius)) {
        hits.push_back({victim.id, self, kind.name, side, blast.damage, unit(victim.at - position.at)});
    }
    return {std::move(hits), Blast{position.at, blast.radius, blast.effect, blast.sound}};
}

} // namespace

void add_explode(Registry& registry)
{
    registry.add(make_system<explode>("explode", "Bursts explosives as they are spent."));
}

} // namespace ember
