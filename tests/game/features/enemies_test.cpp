#include "game/features/attack.hpp"
#include "game/features/boss.hpp"
#include "game/features/counts_as.hpp"
#include "game/features/explode.hpp"
#include "game/features/shield.hpp"
#include "game/features/wands.hpp"
#include "game/invariants.hpp"
#include "support/game.hpp"

namespace ember::test {
namespace {

Session with_health(Session session, std::uint32_t id, int health)
{
    return amend(std::move(session),
                 SetField{Entity{id}, {&record_type<Health>(), 0}, static_cast<Word>(health)});
}

std::vector<std::string> foe_kinds()
{
    const auto rules = load_rules(library(), yard());
    std::vector<std::string> names;
    for (const auto& [kind, prototype] : rules->kinds.prototypes) {
        if (prototype.archetype->has<Foe>()) names.emplace_back(rules->text_of(kind));
    }
    return names;
}

/// Whoever hurt a player or cast at one in this tick, itself and not by a shot or a blast.
std::vector<Entity> aggressors(const World& world)
{
    std::vector<Entity> found;
    for (const Cast& cast : events_of<Cast>(world)) found.push_back(cast.by);
    for (const Hit& hit : events_of<Hit>(world)) {
        if (hit.to == Entity{1} && world.definitions->kinds.find(hit.kind)->archetype->has<Foe>())
            found.push_back(hit.by);
    }
    return found;
}

TEST(Enemies, EveryAttackOfEveryKindIsAnnouncedAtLeastFourTenthsOfASecondAhead)
{
    for (const std::string& kind : foe_kinds()) {
        SCOPED_TRACE(kind);
        Session session = begin(yard({{kind, {120, 88}}}, {{"player.health.max", 1000.0}}));
        std::map<Entity, Ticks> warned_at;
        int strikes = 0;
        for (Ticks tick = 1; tick <= 1200; ++tick) {
            session = play(std::move(session), Controls{}, 1);
            std::vector<Entity> attackers = aggressors(*session.world);
            for (const Announced& announced : events_of<Announced>(*session.world)) {
                if (announced.strikes)
                    attackers.push_back(announced.who);
                else
                    warned_at[announced.who] = tick - 1; // the first world that shows it
            }
            for (const Entity attacker : attackers) {
                ASSERT_TRUE(warned_at.contains(attacker));
                ASSERT_GE(tick - warned_at[attacker], 24);
                ++strikes;
            }
        }
        EXPECT_GT(strikes, 0);
        EXPECT_FALSE(broken_invariant(session));
    }
}

TEST(Enemies, AShieldStopsBlowsWithinItsArcAlone)
{
    const Shield facing_right{.arc = 120, .way = {1, 0}};
    EXPECT_TRUE(facing_right.blocks({-1, 0}));
    EXPECT_TRUE(facing_right.blocks({-0.6F, 0.8F}));       // 53 degrees off
    EXPECT_FALSE(facing_right.blocks({-0.385F, -0.923F})); // 67 degrees off
    EXPECT_FALSE(facing_right.blocks({1, 0}));
    EXPECT_FALSE(Shield({.arc = 360, .way = {1, 0}}).blocks({}));
}

TEST(Enemies, BreedingStopsAtItsLimit)
{
    const Session later = play(begin(yard({{"breeding_bunny", {40, 40}}, {"breeding_bunny", {50, 40}}},
                                          {{"bunny.movement.speed", 0.0},
                                           {"young_bunny.hunt.notice", 0.0},
                                           {"breeding_bunny.breed.period", 0.5},
                                           {"breeding_bunny.breed.limit", 7.0}})),
                               Controls{}, 240);
    EXPECT_EQ(count_having(*later.world, id_of<Foe>), 7);
}

TEST(Enemies, APlainBunnyIsNoMate)
{
    const Session later =
        play(begin(yard({{"breeding_bunny", {40, 40}}, {"bunny", {50, 40}}},
                        {{"bunny.movement.speed", 0.0}, {"breeding_bunny.breed.period", 0.5}})),
             Controls{}, 120);
    EXPECT_EQ(count_having(*later.world, id_of<Foe>), 2);
}

TEST(Enemies, APuffballBeatenAsItGoesOffBurstsOnce)
{
    // The shot lands at every moment of the swelling in turn.
    for (Ticks wait = 25; wait < 45; ++wait) {
        Session session =
            play(begin(yard({{"puffball", {172, 88}}, {"burrow", {20, 20}}})), Controls{}, wait);
        int blasts = component_of<Health>(session, 1).current < 5 ? 1 : 0;
        for (int tick = 0; tick < 70; ++tick) {
            session = play(std::move(session), tick == 0 ? firing_right : Controls{}, 1);
            blasts += static_cast<int>(events_of<Blast>(*session.world).size());
        }
        EXPECT_EQ(blasts, 1) << wait;
    }
}

TEST(Bosses, APhaseKeepsTheHealthAndTheLevelGoesOn)
{
    Session session = with_health(begin(yard({{"broodmother", {60, 88}}})), 2, 7);
    session = play(std::move(session), Controls{}, 3);
    EXPECT_EQ(count_kind(*session.world, name_of("broodmother_3")), 1);
    EXPECT_EQ(count_as(*session.world, name_of("broodmother")), 1);
    EXPECT_EQ(component_of<Health>(session, 4).current, 7);
    EXPECT_EQ(outcome_of(session), Outcome::running);
    EXPECT_EQ(kills_of(session), 0);
}

Session twins_felled(Ticks apart)
{
    Session session = begin(yard({{"twin_sun_2", {40, 40}}, {"twin_moon_2", {280, 40}}},
                                 {{"player.health.max", 1000.0}, {"twin_moon.summon.limit", 0.0}}));
    session = play(with_health(std::move(session), 2, 0), Controls{}, apart);
    return play(with_health(std::move(session), 3, 0), Controls{}, 3);
}

TEST(Bosses, TheTwinsEndOnlyIfTheyFallWithinTwoSeconds)
{
    for (const Ticks apart : {0, 1, 60, 119}) {
        const Session session = twins_felled(apart);
        EXPECT_EQ(outcome_of(session), Outcome::won) << apart;
        EXPECT_EQ(kills_of(session), 2) << apart;
    }
    for (const Ticks apart : {120, 121, 200}) {
        const Session session = twins_felled(apart);
        EXPECT_EQ(outcome_of(session), Outcome::running) << apart;
        EXPECT_EQ(count_having(*session.world, id_of<Boss>), 2) << apart;
        EXPECT_GT(component_of<Health>(session, 2).current, 0) << apart;
    }
}

TEST(Cards, EveryComponentSpellRuneEnemyAndBossHasOne)
{
    const auto rules = load_rules(library(), yard());
    std::vector<std::string_view> wanted;
    for (const RecordType* component : rules->registry->components()) wanted.push_back(component->name);
    const RecordType& pickup = *rules->registry->find_component("pickup");
    for (const auto& [kind, prototype] : rules->kinds.prototypes) {
        const Archetype& has = *prototype.archetype;
        if (prototype.has(pickup)) wanted.push_back(rules->text_of(Name{*prototype.find(pickup.id)}));
        if (has.find(name_of("rune")) >= 0) wanted.push_back(rules->text_of(kind));
        if (has.has<Foe>()) wanted.push_back(rules->text_of(counted_kind(rules->kinds, kind)));
    }
    for (const std::string_view name : wanted) {
        const Path card = Path(EMBER_SOURCE_DIR) / "assets/cards" / (std::string(name) + ".toml");
        EXPECT_TRUE(std::filesystem::exists(card)) << card;
    }
}

} // namespace
} // namespace ember::test
