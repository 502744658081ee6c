#include "game/features/health.hpp"

#include "game/features/feature.hpp"
#include "game/features/player.hpp"
#include "game/features/shield.hpp"
#include "game/features/twin.hpp"
#include "game/targets.hpp"

namespace ember {
namespace {

struct Knockback {
    float distance = 6;

    using Needs = Types<Body>;
    static constexpr auto describe()
    {
        return component("knockback", "Being hurt pushes it back.",
                         tuning<&Knockback::distance>("distance", pixels(0, 1000),
                                                      "How far, however many blows land at once."));
    }
};

Foes find_foes(Columns<Position, Body, Foe> foes, const Terrain& terrain)
{
    return {foes.slabs, terrain};
}

Friends find_players(Columns<Position, Body, Player> players, const Terrain& terrain)
{
    return {players.slabs, terrain};
}

Grace wear_off_grace(const Grace& grace)
{
    return {grace.duration, greater(grace.left - 1, 0)};
}

Next<Health, Many<Hurt>> take_hits(Entity self, Inbox<Hit> hits, Health health, const Position& position,
                                   const Grace* grace, const Shield* shield, Without<Immortal>)
{
    Many<Hurt> hurts;
    if (grace != nullptr && grace->left > 0) return {health, hurts};
    for (const Hit& hit : hits) {
        if (health.current <= 0 || hit.amount <= 0 || (shield != nullptr && shield->blocks(hit.way)))
            continue;
        health.current = greater(health.current - hit.amount, 0);
        hurts.push_back({self, hit.side, hit.amount, health.current, hit.way, position.at});
        if (grace != nullptr && grace->duration > 0) break;
    }
    return {health, std::move(hurts)};
}

Grace grant_grace(Inbox<Hurt>, const Grace& grace)
{
    // One more, as it wears off before the next tick's hits.
    return {grace.duration, grace.duration + 1};
}

Position knock_back(Inbox<Hurt> hurts, const Knockback& knockback, const Position& position, const Body& body,
                    const Terrain& terrain)
{
    Vec2 push{};
    for (const Hurt& hurt : hurts) push += hurt.way;
    return {terrain.slide(position.at, unit(push) * knockback.distance, body.radius)};
}

Next<Maybe<Died>, Maybe<Despawn>> die(Entity self, KindOf kind, const Health& health,
                                      const Position& position, Without<Player>, Without<Twin>)
{
    const bool dead = health.current <= 0;
    return {only_if(dead, Died{self, kind.name, position.at}), only_if(dead, Despawn{self})};
}

Next<Maybe<Add<Down>>, Maybe<Remove<Down>>> fall(Entity self, const Player&, const Health& health,
                                                 const Down* down)
{
    return {only_if(health.current <= 0 && down == nullptr, Add<Down>{self}),
            only_if(health.current > 0 && down != nullptr, Remove<Down>{self})};
}

} // namespace

void add_health(Registry& registry)
{
    registry.add(make_system<find_foes>("find_foes", "Makes the grid of foes."));
    registry.add(make_system<find_players>("find_players", "Makes the grid of players."));
    registry.add(make_system<wear_off_grace>("wear_off_grace", "Counts safety down."));
    registry.add(make_system<take_hits>("take_hits", "Takes health for each hit that gets through."));
    registry.add(make_system<grant_grace>("grant_grace", "Starts the safety that follows a hurt."));
    registry.add(make_system<knock_back>("knock_back", "Pushes the hurt away from the blow."));
    registry.add(make_system<die>("die", "Removes whatever has no health left."));
    registry.add(
        make_system<fall>("fall", "Lays down players who have no health, and raises those who have."));
}

} // namespace ember
