#include "devtools/bench.hpp"
#include "devtools/tick_steps.hpp"
#include "game/bot/bot.hpp"

namespace ember::test {
namespace {

/// Plays until the bunny is first hurt, and says when that was.
Ticks step_until_hurt(TestBench& bench)
{
    while (bench.session().tick < 60 && bench.ask("get #2.health.current") == 50) bench.tell({"step"});
    return bench.session().tick;
}

TEST(Why, AHurtBunnysHealthNamesTheSystemAndTheFireball)
{
    TestBench bench(range_with_a_bunny(), one_shot());
    const Ticks hurt_at = step_until_hurt(bench);
    // At once, on a keyframe, and when the hit is beyond any rewind.
    for (const Ticks later : {0, 60 - hurt_at, 400}) {
        bench.tell({"step " + std::to_string(later)});
        const nlohmann::json cause = bench.ask("why #2.health.current");
        EXPECT_EQ(cause["tick"], hurt_at);
        EXPECT_EQ(cause["system"], "take_hits");
        EXPECT_EQ(cause["from"], 50);
        EXPECT_EQ(cause["to"], 40);
        ASSERT_EQ(cause["events"].size(), 1);
        EXPECT_EQ(cause["events"][0]["kind"], "fireball");
        EXPECT_EQ(cause["events"][0]["by"], 3);
    }
}

TEST(Why, NamesEditsRewindsSpawnsAndDeaths)
{
    TestBench bench(range_with_a_bunny(), scripted_pilot({{0, {firing_right}}, {1, {}}, {70, {rewinding}}}));
    EXPECT_EQ(bench.ask("why #2.health.max")["unchanged_since"], 0);
    bench.tell({"step 2"});
    EXPECT_EQ(bench.ask("why #3.exists")["system"], "launch");
    bench.tell({"step 58", "set #2.health.current 0"});
    EXPECT_EQ(bench.ask("why #2.health.current")["system"], "(edit)");
    bench.tell({"step 5"});
    EXPECT_EQ(bench.ask("why #2.exists")["system"], "die");
    EXPECT_EQ(bench.ask("why count.bunny")["tick"], 61);
    bench.tell({"step 30"});
    EXPECT_EQ(bench.ask("why #2.exists")["system"], "(rewind)");
}

TEST(Why, ANewLevelIsNotARewindThoughTheWorldsClockStartsAgain)
{
    Recipe campaign =
        yard({}, {{"player.health.max", std::int64_t{1000}}, {"fireball.damage.amount", std::int64_t{1000}}});
    campaign.goal = Goal::campaign;
    TestBench bench(campaign, bot_pilot(*find_skill("no-rewind")));
    while (bench.session().fights.size() == 1 && bench.session().tick < 30000) bench.tell({"step 200"});
    EXPECT_EQ(bench.ask("why level")["system"], "(new level)");
}

TEST(TickSteps, ShowWhatEachSystemDid)
{
    TestBench bench(range_with_a_bunny(), one_shot());
    EXPECT_TRUE(steps_of_last_tick(bench.session(), Entity::none).empty());
    step_until_hurt(bench);
    for (const Entity only : {Entity::none, Entity{2}}) {
        const std::vector<TickStep> steps = steps_of_last_tick(bench.session(), only);
        const auto hurting = std::ranges::find(steps, "take_hits", &TickStep::system);
        ASSERT_NE(hurting, steps.end());
        ASSERT_EQ(hurting->changes.size(), 1);
        EXPECT_EQ(hurting->changes[0].field + " " + hurting->changes[0].first + " " +
                      hurting->changes[0].second,
                  "health.current 50 40");
        EXPECT_THAT(hurting->events, testing::ElementsAre(testing::StartsWith("hurt{to=2")));
        EXPECT_EQ(steps.front().deeds(), 0);
        EXPECT_EQ(std::ranges::find(steps, "vanish", &TickStep::system)->requests.size(),
                  only == Entity::none ? 1 : 0);
    }
}

} // namespace
} // namespace ember::test
