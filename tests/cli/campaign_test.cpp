#include "game/bot/bot.hpp"
#include "game/journey.hpp"
#include "support/campaign.hpp"

namespace ember::test {
namespace {

TEST(Campaign, TheBotFinishesItInTwentyFiveToFortyFiveMinutes)
{
    // It does not win with every seed, so a change of balance may cost it the first few.
    nlohmann::json summary;
    for (int seed = 0; seed < 4 && summary["outcome"] != "won"; ++seed) {
        summary = emberwarren({"sim", "--campaign", "--input", "bot", "--seed", std::to_string(seed)}).json();
        ASSERT_NE(summary["outcome"], "running") << "it stalled: " << summary;
    }
    EXPECT_EQ(summary["outcome"], "won");
    EXPECT_EQ(summary["arenas"].size(), 15U);
    EXPECT_THAT(summary["ticks"].get<int>(), testing::AllOf(testing::Ge(25 * 3600), testing::Le(45 * 3600)));
}

TEST(Campaign, IdleLosesInTheFirstArena)
{
    const nlohmann::json summary = emberwarren({"sim", "--campaign"}).json();
    EXPECT_EQ(summary["outcome"], "lost");
    EXPECT_EQ(summary["level"], "orchard_1");
}

TEST(Campaign, TheOpeningCallsForAFireballWithinTenSecondsAndAnEchoWithinNinety)
{
    Recipe recipe;
    recipe.goal = Goal::campaign;
    const Pilot novice = bot_pilot(*find_skill("clumsy"));
    Session session =
        play_until(begin(recipe), novice, [](const Session& now) { return totals_of(now).casts > 0; });
    EXPECT_LT(session.tick, 10 * ticks_per_second);
    session = play_until(session, bot_pilot(*find_skill("no-rewind")), is_teaching_rewind);
    EXPECT_LT(session.tick, 60 * ticks_per_second);
}

TEST(Campaign, RandomPlayForTwoBreaksNoInvariantAndRaisesNoDoubt)
{
    const SmallCampaign small;
    const Finished finished = emberwarren({"sim", "--campaign", "--assets", small.mod.root, "--players", "2",
                                           "--region", "2", "--input", "random", "--paranoid", "--ticks",
                                           "2200", "--failures", small.mod / "failures"});
    EXPECT_EQ(finished.status, 0) << finished.err;
    EXPECT_EQ(finished.json()["count"]["player"], 2);
}

TEST(Campaign, ASkillIsANameOrItsNumbers)
{
    const auto hash_with = [](const std::string& skill) {
        return emberwarren({"sim", "--skill", skill, "--ticks", "600"}).json()["hash"];
    };
    EXPECT_EQ(hash_with("no-rewind"), hash_with("normal, rewind=false"));
    EXPECT_NE(hash_with("normal"), hash_with("aim=30"));
    EXPECT_NE(hash_with("normal"), hash_with("reaction=0.5"));
}

TEST(Campaign, UnusableOptionsNameTheirCause)
{
    const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
        {{"sim", "--campaign", "--difficulty", "hrad"}, "did you mean 'hard'"},
        {{"sim", "--campaign", "--region", "4"}, "the campaign has 3"},
        {{"sim", "--region", "2"}, "--campaign"},
        {{"sim", "--skill", "aim=-1"}, "'aim=-1' is not"},
        {{"sim", "--skill", "expert", "--input", "idle"}, "is for the bot"},
    };
    for (const auto& [arguments, message] : cases) {
        const Finished finished = emberwarren(arguments);
        EXPECT_EQ(finished.status, 2) << message;
        EXPECT_THAT(finished.err, HasSubstr(message));
    }
}

TEST(Campaign, TheBalanceToolFailsAMissedTargetAndKeepsNamesAsText)
{
    const SmallCampaign small;
    small.mod.write("levels/<b>.tmx", edited_asset("levels/yard.tmx"));
    small.mod.write("waves/<b>.toml", "[[wave]]\nfoes = { kit = 1 }\n");
    small.mod.write("modes/campaign.toml", "[[region]]\ntitle = \"A\"\nlevels = [\"<b>\"]\n");
    const Finished finished =
        Process({EMBER_SOURCE_DIR "/tools/balance", "campaign", "--seeds", "1", "--game", EMBER_EXECUTABLE,
                 "--assets", small.mod.root, "-o", small.mod / "page.html"})
            .wait();
    EXPECT_EQ(finished.status, 1) << finished.err;
    EXPECT_THAT(finished.out, HasSubstr("MISSED Each win takes 25 to 45 minutes"));
    EXPECT_THAT(finished.out, HasSubstr("met    Every arena and boss is won on normal: 1 of 1"));
    EXPECT_THAT(read_file(small.mod / "page.html"), HasSubstr("&lt;b&gt; (1)"));
}

} // namespace
} // namespace ember::test
