#include "game/features/chain.hpp"

#include "game/features/feature.hpp"
#include "game/features/runes.hpp"
#include "game/targets.hpp"

namespace ember {
namespace {

struct Chain {
    int leaps = 2;
    float range = 64;
    float share = 0.6F;

    using Needs = Types<Damage>;
    static constexpr auto describe()
    {
        return component(
            "chain", "Arcs from a shot's victim to the nearest other, and on, over walls and shields.",
            tuning<&Chain::leaps>("leaps", amount("", 0, 32), "How many others it reaches."),
            tuning<&Chain::range>("range", pixels(0, 1000), "Of one leap."),
            tuning<&Chain::share>("share", amount("", 0, 100), "Each one's part of the shot's damage."));
    }
};

Next<Many<Hit>, Many<Arced>> chain(Entity self, KindOf kind, Inbox<Impact> impacts, const Chain& chaining,
                                   const Shot& shot, const Damage& damage, const Foes& foes,
                                   const Friends& friends)
{
    if (impacts[0].victim == Entity::none) return {};
    Many<Hit> hits;
    Many<Arced> arcs;
    std::vector<Entity> struck{impacts[0].victim};
    for (Vec2 from = impacts[0].at; std::ssize(hits) < chaining.leaps; from = arcs.back().at) {
        const auto next = victims_of(shot.side, foes, friends).nearest(from, chaining.range, struck);
        if (!next) break;
        struck.push_back(next->id);
        hits.push_back({next->id, self, kind.name, shot.side, scaled(damage.amount, chaining.share), {}});
        arcs.push_back({from, next->at});
    }
    return {std::move(hits), std::move(arcs)};
}

} // namespace

void add_chain(Registry& registry)
{
    registry.add(make_system<chain>("chain", "Hits the neighbours of a chaining shot's victim."));
}

} // namespace ember
