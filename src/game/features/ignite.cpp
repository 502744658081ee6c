#include "game/features/ignite.hpp"

#include "game/features/feature.hpp"
#include "game/features/runes.hpp"
#include "game/targets.hpp"

namespace ember {
namespace {

struct Ignite {
    float share = 0.4F;
    Ticks duration = 180;
    float spread = 20;

    using Needs = Types<Damage>;
    static constexpr auto describe()
    {
        return component(
            "ignite", "Sets a shot's victim `burning`, shield or no shield.",
            tuning<&Ignite::share>("share", amount("", 0, 100), "The flames' part of the shot's damage."),
            tuning<&Ignite::duration>("duration", seconds(0, 600), "How long they last."),
            tuning<&Ignite::spread>("spread", pixels(0, 500), "How far they leap from a victim that dies."));
    }
};

Maybe<Add<Burning>> ignite(Inbox<Impact> impacts, const Ignite& igniting, const Damage& damage)
{
    const Entity victim = impacts[0].victim;
    const Burning flames{greater(scaled(damage.amount, igniting.share), 1), igniting.duration,
                         igniting.spread};
    return only_if(victim != Entity::none, Add<Burning>{victim, flames});
}

Next<Burning, Maybe<Hit>, Maybe<Remove<Burning>>> burn(Entity self, Clock clock, Burning flames)
{
    // By the clock, so that fresh flames do not put the next lick off.
    constexpr Word period = ticks_per_second / 4;
    const bool licks = (static_cast<Word>(clock.now) + static_cast<Word>(self)) % period == 0;
    flames.left = greater(flames.left - 1, 0);
    return {flames, only_if(licks, Hit{self, Entity::none, Name::none, Side::aftermath, flames.damage, {}}),
            only_if(flames.left == 0, Remove<Burning>{self})};
}

Many<Add<Burning>> spread_flames(Inbox<Died>, const Burning& flames, const Position& position,
                                 const Foes& foes)
{
    Many<Add<Burning>> caught;
    if (flames.spread == 0) return caught;
    for (const Target& neighbour : foes.touching(position.at, flames.spread))
        caught.push_back({neighbour.id, flames});
    return caught;
}

} // namespace

void add_ignite(Registry& registry)
{
    registry.add(make_system<ignite>("ignite", "Sets the victims of igniting shots alight."));
    registry.add(make_system<burn>("burn", "Hits whatever is burning, and puts old flames out."));
    registry.add(make_system<spread_flames>("spread_flames", "Passes flames on from those who die burning."));
}

} // namespace ember
