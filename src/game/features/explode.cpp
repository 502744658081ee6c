#include "game/features/explode.hpp"

#include "game/features/feature.hpp"
#include "game/features/runes.hpp"
#include "game/targets.hpp"

namespace ember {
namespace {

Next<Many<Hit>, Maybe<Blast>> explode(Entity self, KindOf kind, Inbox<Spent>, const Explode& blast,
                                      const Position& position, const Shot* shot, const Damage* damage,
                                      const Foes& foes, const Friends& friends)
{
    const Side side = shot != nullptr ? shot->side : Side::aftermath;
    Many<Hit> hits;
    const auto hit_all = [&](Side by, int amount) {
        if (amount == 0) return;
        for (const Target& victim : victims_of(by, foes, friends).touching(position.at, blast.radius))
            hits.push_back({victim.id, self, kind.name, by, amount, unit(victim.at - position.at)});
    };
    const int added = damage != nullptr ? scaled(damage->amount, blast.share) : 0;
    hit_all(side, lesser(blast.damage + added, most_health));
    hit_all(Side::foe, blast.to_players);
    return {std::move(hits), Blast{position.at, blast.radius, blast.effect, blast.sound}};
}

} // namespace

void add_explode(Registry& registry)
{
    registry.add(make_system<explode>("explode", "Bursts explosives as they are spent."));
}

} // namespace ember
