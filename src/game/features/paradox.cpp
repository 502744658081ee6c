#include "game/features/paradox.hpp"

#include "game/features/explode.hpp"
#include "game/features/feature.hpp"
#include "game/rules.hpp"

namespace ember {
namespace {

struct Paradox {
    Ticks window = 30;
    int factor = 3;
    Name blast = Name::none;

    static constexpr auto describe()
    {
        return component(
            "paradox",
            "What happens when a player and an echo hurt one foe together. Only the `echo` kind's counts.",
            tuning<&Paradox::window>("window", seconds(0, 10), "How close together the two hits must be."),
            tuning<&Paradox::factor>("factor", amount("", 0, 100),
                                     "The blast does this many times the second hit's damage."),
            tuning<&Paradox::blast>("blast", name_of_a("kind"),
                                    "Spawned on the foe; it should `explode` at once."));
    }
};

Next<Foe, Maybe<Spawn<Position, Explode>>, Maybe<Paradoxed>>
make_paradoxes(Clock clock, Inbox<Hurt> hurts, Foe foe, const Position& position, const Kinds& kinds)
{
    for (const Hurt& hurt : hurts) {
        if (hurt.side != Side::player && hurt.side != Side::echo) continue;
        if (foe.marked_by != Side::nobody && foe.marked_by != hurt.side) {
            const auto paradox = kinds.get<Paradox>(echo_kind);
            const Ticks apart = clock.now - foe.marked_at;
            if (apart >= 0 && apart <= paradox.window) {
                auto blast = kinds.get<Explode>(paradox.blast);
                blast.damage = static_cast<int>(
                    lesser<std::int64_t>(std::int64_t{hurt.amount} * paradox.factor, most_health));
                return {Foe{}, Spawn<Position, Explode>{paradox.blast, {position, blast}},
                        Paradoxed{position.at}};
            }
        }
        foe = {clock.now, hurt.side};
    }
    return {foe, {}, {}};
}

} // namespace

void add_paradox(Registry& registry)
{
    registry.add(record_type<Paradox>());
    registry.add(make_system<make_paradoxes>(
        "make_paradoxes", "Sets off a blast on a foe that a player and an echo have both just hurt."));
}

} // namespace ember
