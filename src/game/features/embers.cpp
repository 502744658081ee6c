#include "game/features/embers.hpp"

#include "game/features/echoes.hpp"
#include "game/features/feature.hpp"
#include "game/features/health.hpp"
#include "game/targets.hpp"

namespace ember {
namespace {

struct Drops {
    Name kind = Name::none;
    float chance = 0.5F;

    static constexpr auto describe()
    {
        return component("drops", "May leave something when a player beats it, unless an echo lives.",
                         tuning<&Drops::kind>("kind", name_of_a("kind"), "What it leaves."),
                         tuning<&Drops::chance>("chance", amount("", 0, 1), "How likely that is."));
    }
};

Maybe<Spawn<Position>> drop(Entity self, Clock clock, Inbox<Hurt> hurts, const Drops& drops,
                            const Position& position, Columns<Echo> echoes)
{
    const Hurt& last = hurts.back();
    if (last.left > 0 || last.side == Side::nobody || echoes.count() > 0) return {};
    return only_if(Dice(clock, self, id_of<Drops>).fraction() < drops.chance,
                   Spawn<Position>{drops.kind, {position}});
}

Next<Heading, Maybe<Gathered>, Maybe<Despawn>> gather_embers(Entity self, const Ember& ember,
                                                             const Position& position, const Body& body,
                                                             const Friends& friends)
{
    const auto player = friends.nearest(position.at, greater(ember.pull, 2 * body.radius));
    if (!player) return {{Vec2{}}, {}, {}};
    const Vec2 offset = player->at - position.at;
    const bool touches = squared(offset) <= squared(body.radius + player->radius);
    return {
        {unit(offset)}, only_if(touches, Gathered{player->id, position.at}), only_if(touches, Despawn{self})};
}

} // namespace

void add_embers(Registry& registry)
{
    registry.add(make_system<drop>("drop", "Leaves what beaten foes drop."));
    registry.add(make_system<gather_embers>("gather_embers", "Draws embers to players, who take them."));
}

} // namespace ember
