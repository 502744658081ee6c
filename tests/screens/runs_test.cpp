#include "cli/outings.hpp"
#include "game/journey.hpp"
#include "support/sitting.hpp"

namespace ember::test {
namespace {

/// A campaign from its second region, which begins with offers of runes.
Sitting in_the_warren()
{
    Outing outing(Mode::campaign);
    outing.region = 1;
    Sitting game(recipe_for(outing, {}), outing);
    game.wait(1);
    return game;
}

void take_all_offers(Sitting& game)
{
    while (game.is_on<Picking>()) {
        game.wait(settling_time);
        game.tap(key::enter);
        game.tap(key::enter);
    }
}

TEST(Runs, ARuneGoesInTheChosenSlotAndTheSpellbookButNotOnAStrayPress)
{
    Sitting game = in_the_warren();
    ASSERT_TRUE(game.is_on<Picking>());
    const Name offered = game.app.session->journey.offer[1];
    for (int presses = 0; presses < 4; ++presses) game.tap(key::space);
    game.wait(40);
    EXPECT_EQ(game.app.session->journey.picks_made, 0);
    const Preview preview = std::get<Picking>(game.app.screens.back()).previews[1];
    EXPECT_EQ(preview.runes, Mixins{offered});
    EXPECT_GT(totals_of(preview.session).casts, 0);

    game.click(rune_card(1));
    game.click(wand_slot(6));
    EXPECT_EQ(wands_of(*game.app.session, 1)->runes[1][2], offered);
    EXPECT_TRUE(
        game.app.profile.journal.spells.contains(std::string(game.app.session->rules->text_of(offered))));
    EXPECT_EQ(game.asked<SuspendRun>().back().session->journey.picks_made, 1);
}

TEST(Runs, ACampaignThatEndsEarlyMayRestartAtItsRegionWithItsRunes)
{
    Sitting game = in_the_warren();
    take_all_offers(game);
    const auto runes = wands_of(*game.app.session, 1)->runes;
    game.wait(20);
    game.tap(key::escape);
    game.choose("Give up");
    game.choose("Really give up?");
    EXPECT_EQ(game.asked<RunEnded>().size(), 1);
    game.tap(key::space);
    game.wait(settling_time);
    game.choose("Retry The Warren");
    EXPECT_EQ(game.app.session->tick, 0);
    EXPECT_EQ(level_of(*game.app.session->present).name, "warren_1");
    EXPECT_EQ(wands_of(*game.app.session, 1)->runes, runes);
}

TEST(Runs, ClosingTheGameSavesTheRunAsItStands)
{
    Sitting game(yard());
    game.hold(key::right);
    game.wait(25);
    const std::uint64_t hash = hash_of(*game.app.session);
    game.send(Quit{});
    EXPECT_EQ(hash_of(*game.asked<SuspendRun>().at(0).session), hash);
}

TEST(Runs, AWinIsScoredOnceAndLeavesNothingToContinue)
{
    for (const Ticks lingering : {0, 200}) {
        Sitting game(yard({{"bunny", {200, 88}}}, {{"bunny.movement.speed", 0.0}}));
        game.hold(key::right);
        for (int tick = 0; tick < 300 && outcome_of(*game.app.session) != Outcome::won; ++tick) game.wait(1);
        game.wait(lingering);
        EXPECT_EQ(game.is_on<Ended>(), lingering > 0);
        game.send(Quit{});
        EXPECT_TRUE(game.asked<SuspendRun>().empty());
        ASSERT_EQ(game.app.profile.scores.size(), 1);
        EXPECT_TRUE(game.app.profile.scores[0].won);
        EXPECT_EQ(game.asked<RunEnded>().size(), 1);
    }
}

TEST(Runs, ADailyLeavesAFootstepForEachTick)
{
    Sitting game(yard(), Mode::daily);
    game.hold(key::letter('A'));
    game.wait(600);
    ASSERT_EQ(game.app.run.trail.size(), 600);
    EXPECT_EQ(game.app.run.trail[599].at, game.place());
    EXPECT_GT(game.app.run.trail[0].at.x, 150);
}

TEST(Runs, EachBoardKeepsItsFiveBestAndClassicIsARace)
{
    std::vector<Score> scores;
    for (const int points : {30, 10, 60, 20, 50, 40}) add_score(scores, {Mode::endless, false, points});
    add_score(scores, {Mode::classic, false, 9000, 0, 99, 10});
    add_score(scores, {Mode::classic, true, 2500, 1, 100, 900});
    add_score(scores, {Mode::classic, true, 2000, 1, 100, 800});
    const auto points_of = [&](Mode mode) {
        std::vector<std::int64_t> points;
        for (const Score& score : board_for(mode, scores)) points.push_back(score.points);
        return points;
    };
    EXPECT_THAT(points_of(Mode::endless), testing::ElementsAre(60, 50, 40, 30, 20));
    EXPECT_THAT(points_of(Mode::classic), testing::ElementsAre(2000, 2500, 9000));
}

} // namespace
} // namespace ember::test
