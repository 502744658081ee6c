#include "engine/hash.hpp"
#include "engine/tidy.hpp"
#include "engine/workers.hpp"
#include "game/bot/bot.hpp"
#include "game/features/timeless.hpp"
#include "game/invariants.hpp"
#include "support/game.hpp"

#include <set>

namespace ember::test {
namespace {

Session busy_meadow(std::uint32_t seed)
{
    static const auto rules = [] {
        Recipe recipe = level("meadow");
        recipe.settings = {{"player.rewind.charges", 99.0, {}}, {"player.health.max", 1000.0, {}}};
        return load_rules(library(), recipe);
    }();
    return begin_session(rules, seed);
}

Pilot random_but_never_rewinding(std::uint32_t seed)
{
    return [inner = random_pilot(seed)](const Session& session) {
        AllControls controls = inner(session);
        controls[0].rewind = false;
        return controls;
    };
}

Session made_timeless(Session session, std::uint32_t id)
{
    return amend(std::move(session), AddComponent{Entity{id}, &record_type<Timeless>()});
}

Session standing_bunny(double health)
{
    return begin(yard(
        {{"bunny", {210, 88}}, {"bunny", {20, 180}}},
        {{"bunny.movement.speed", 0.0}, {"bunny.health.max", health}, {"bunny.knockback.distance", 0.0}}));
}

/// Plays forward and back by each step, and says where a rewind first gave another world.
std::string rewinding_fault(Session session, const Steps& steps, const Machine& machine)
{
    const Pilot pilot = random_but_never_rewinding(session.world->clock.seed);
    std::vector hashes{hash_of(*session.world)}; // of the worlds that lead to the present
    int furthest = 0;
    for (const auto& [forward, back] : steps) {
        for (int tick = 0; tick <= forward; ++tick) {
            session = play(std::move(session), pilot, 1, machine);
            hashes.push_back(hash_of(*session.world));
        }
        furthest = std::max(furthest, static_cast<int>(hashes.size()) - 1);
        for (int tick = 0; tick < back; ++tick) {
            session = play(std::move(session), rewinding, 1, machine);
            if (static_cast<int>(hashes.size()) - 1 > std::max(furthest - 240, 0)) hashes.pop_back();
            if (hash_of(*session.world) != hashes.back())
                return "another world at tick " + std::to_string(session.tick);
        }
    }
    return {};
}

TEST(Rewind, GivesExactlyTheEarlierWorldsThroughNestedRewinds)
{
    for_all_steps(24, 200, 200, [](std::uint32_t seed, const Steps& steps) {
        return rewinding_fault(busy_meadow(seed), steps, {});
    });
}

TEST(Rewind, GivesExactlyTheEarlierWorldsWhateverTheBudget)
{
    std::set<std::size_t> worlds_kept;
    for (const std::size_t megabytes : {512, 16, 8, 0}) {
        const Machine machine{{}, megabytes << 20};
        worlds_kept.insert(play(budgeted_crowd(0), Controls{}, 240, machine).past.kept().size());
        for_all_steps(4, 200, 200, [&](std::uint32_t seed, const Steps& steps) {
            return rewinding_fault(budgeted_crowd(seed), steps, machine);
        });
    }
    EXPECT_GE(worlds_kept.size(), 3U) << "the budgets must thin the past differently to show anything";
}

TEST(Rewind, NoIdIsEverIssuedTwice)
{
    for_all_steps(12, 120, 120, [](std::uint32_t seed, const Steps& steps) -> std::string {
        Session session = busy_meadow(seed);
        std::set<Entity> issued;
        for (const auto& [forward, back] : steps) {
            for (int tick = 0; tick < forward; ++tick) {
                const Snapshot before = session.present;
                session = play(std::move(session), firing_right, 1);
                std::set<Entity> born;
                for_each<>(*session.world, [&](Entity id) { born.insert(id); });
                for_each<>(*before, [&](Entity id) { born.erase(id); });
                for (const Entity id : born) {
                    if (!issued.insert(id).second) return "an id came twice";
                }
            }
            session = play(std::move(session), rewinding, back);
        }
        return {};
    });
}

TEST(Rewind, ATimelessFoeStaysHurt)
{
    const Session hurt = play(made_timeless(standing_bunny(500), 2), firing_right, 60);
    const int left = component_of<Health>(hurt, 2).current;
    ASSERT_LT(left, 500);
    const Session rewound = play(hurt, rewinding, 60);
    EXPECT_EQ(component_of<Health>(rewound, 2).current, left);
    EXPECT_EQ(component_of<Health>(play(rewound, Controls{}, 1), 2).current, left);
    EXPECT_EQ(
        component_of<Health>(play(play(standing_bunny(500), firing_right, 60), rewinding, 60), 2).current,
        500);
}

TEST(Rewind, ATimelessFoeStaysDeadAndCounted)
{
    const Session killed = play(play(made_timeless(standing_bunny(20), 2), Controls{}, 10), firing_right, 60);
    const Session later = play(play(killed, rewinding, 60), Controls{}, 1);
    EXPECT_FALSE(find_row(*later.present, Entity{2}));
    EXPECT_EQ(kills_of(later), 1);
}

TEST(Rewind, SomethingTimelessStaysBorn)
{
    Session session =
        amend(play(standing_bunny(50), Controls{}, 30), SpawnEntity{{bunny_kind, {40, 40}, {}}});
    session = play(made_timeless(std::move(session), 4), Controls{}, 30);
    session = play(play(std::move(session), rewinding, 50), Controls{}, 1);
    EXPECT_EQ(session.world->clock.now, 11);
    EXPECT_EQ(component_of<Position>(session, 4).at, Vec2(40, 40));
}

TEST(Rewind, DoesNotUndoAReload)
{
    Session session = play(standing_bunny(50), Controls{}, 30);
    auto rules = std::make_shared<Rules>(*session.rules);
    apply_setting(*rules, "bunny.health.max", 70.0);
    session = play(play(amend(std::move(session), rules), Controls{}, 10), rewinding, 35);
    EXPECT_EQ(component_of<Health>(session, 2).max, 70);
    EXPECT_EQ(component_of<Health>(play(session, Controls{}, 1), 2).max, 70);
}

TEST(Rewind, AnEchoWalksWhereThePlayerWalked)
{
    Session session = play(begin(yard()), Controls{}, 10);
    std::vector<Vec2> path;
    for (int tick = 0; tick < 40; ++tick)
        path.push_back(component_of<Position>(session = play(session, {.move = {-1, 0.5F}}, 1), 1).at);
    session = play(std::move(session), rewinding, 40);
    for (const Vec2 place : path) {
        session = play(std::move(session), Controls{}, 1);
        ASSERT_EQ(component_of<Position>(session, 2).at, place);
    }
    EXPECT_EQ(count_kind(*play(session, Controls{}, 1).present, echo_kind), 0);
}

TEST(Rewind, TheKeptWorldsFitTheBudget)
{
    const Machine machine{{}, 24 << 20};
    const Session session = play(begin(horde(2000)), Controls{}, 300, machine);
    std::size_t bytes = 0;
    for (const Snapshot& world : session.past.kept()) bytes += footprint(*world);
    EXPECT_LE(bytes, machine.history_budget);
    EXPECT_EQ(play(session, rewinding, 300, machine).world->clock.now, 60);
}

TEST(Session, ShufflingTheRowsChangesNoResult)
{
    for (const Recipe& recipe : {level("meadow"), horde(20'000)}) {
        Session session = begin(recipe, 5);
        World other = *session.world;
        const Pilot pilot = random_but_never_rewinding(5);
        for (std::uint32_t tick = 0; tick < (recipe.horde > 0 ? 70 : 300); ++tick) {
            session = play(std::move(session), pilot, 1);
            other = step(shuffled(other, tick), session.past.input_at(other.clock.now));
            ASSERT_EQ(hash_of(other), hash_of(*session.world)) << "at tick " << tick;
        }
    }
}

TEST(Session, AHordeIsKeptAtItsSizeAndIsTheSameOnAnyNumberOfThreads)
{
    Workers workers(3);
    const Session alone = play(begin(horde(20'000)), Controls{}, 100);
    EXPECT_EQ(hash_of(play(begin(horde(20'000)), Controls{}, 100, {{&workers, {}, {}}})), hash_of(alone));
    EXPECT_GT(kills_of(alone), 0);
    EXPECT_EQ(count_kind(*alone.present, bunny_kind), 20'000);
    EXPECT_EQ(count_kind(*alone.present, fireball_kind), 1000);
    EXPECT_FALSE(broken_invariant(alone));
}

TEST(Invariants, NoticeAWalkerInAWallAndANumberThatIsNotOne)
{
    const auto breach_after = [](float x) {
        const Session session = amend(
            standing_bunny(50), SetField{Entity{3}, {&record_type<Position>(), 0}, std::bit_cast<Word>(x)});
        return broken_invariant(
                   amend(session,
                         SetField{Entity{3}, {&record_type<Position>(), 1}, std::bit_cast<Word>(120.0F)}))
            .value_or(Breach{})
            .path;
    };
    EXPECT_EQ(breach_after(100), "");
    EXPECT_EQ(breach_after(230), "#3.position");
    EXPECT_EQ(breach_after(std::nanf("")), "#3.position.x");
}

} // namespace
} // namespace ember::test
