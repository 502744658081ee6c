#include "game/journey.hpp"

#include "game/bot/bot.hpp"
#include "game/preview.hpp"
#include "game/seats.hpp"
#include "support/campaign.hpp"

#include <set>

namespace ember::test {
namespace {

using testing::ElementsAre;

Health health_of_first(const Session& session)
{
    return component_of<Health>(session, static_cast<Word>(player_in_seat(*session.present, 1)));
}

TEST(Journey, AClearedArenaWaitsForAPickAndIsNotYetAWin)
{
    const Session offered = play_to_offer(SmallCampaign().begin());
    const Session waited = play(offered, rewinding, 300);
    EXPECT_EQ(waited.phase, Phase::picking);
    EXPECT_EQ(outcome_of(waited), Outcome::running);
    EXPECT_EQ(waited.world, offered.world);
    EXPECT_EQ(totals_of(waited).ticks, offered.tick);
    EXPECT_EQ(std::set(offered.journey.offer.begin(), offered.journey.offer.end()).size(), 3U);
}

TEST(Journey, ThePickGoesToItsSlotAndOnToLaterArenas)
{
    Session session = play_to_offer(SmallCampaign().begin());
    const Name first = session.journey.offer[1];
    session = play_to_offer(pick(session, 2));
    EXPECT_THAT(session.journey.offer, testing::Not(testing::Contains(first)));
    const Name second = session.journey.offer[2];
    session = pick(session, 3, 6);

    EXPECT_EQ(arena_of(session), 2);
    EXPECT_EQ(region_of(session), 1);
    EXPECT_THAT(wands_of(session, 1)->runes, ElementsAre(Mixins{first}, Mixins{Name::none, second}));
    EXPECT_EQ(kills_of(session), 4);
}

TEST(Journey, ANewArenaHealsByTheDifficultyIssuesNewIdsAndHasNoPast)
{
    const Session offered =
        play_to_offer(with_field<Health>(SmallCampaign().begin(), Entity{1}, "current", 1));
    const Session next = pick(offered, 1);
    EXPECT_EQ(health_of_first(next).current, 3);
    EXPECT_EQ(player_in_seat(*next.world, 1), Entity{offered.world->next_id});
    EXPECT_FALSE(can_rewind(next));
}

TEST(Journey, TheLastArenaEndsTheRunWithItsFiguresAndScore)
{
    const Session session = play_until(SmallCampaign().begin(), bot_pilot(skills[0]), has_reached_ending);
    const Fight total = totals_of(session);
    EXPECT_EQ(session.journey.picks_made, 3);
    EXPECT_EQ(total.cleared, 4);
    EXPECT_EQ(total.kills, 8);
    EXPECT_EQ(session.fights[3].kills, 2);
    EXPECT_EQ(total.ticks, session.tick - 3);
    EXPECT_EQ(score_of(session), (8 * 10 + 4 * 1500) * 3);
}

TEST(Journey, ALostRunRestartsAtItsRegionWithTheRunesThatEnteredIt)
{
    Session session = pick(play_to_offer(pick(play_to_offer(SmallCampaign().begin()), 1)), 1);
    const auto entered_with = wands_of(session, 1)->runes;
    session = pick(play_to_offer(session), 1);
    ASSERT_NE(wands_of(session, 1)->runes, entered_with);
    session =
        play(with_field<Health>(session, player_in_seat(*session.world, 1), "current", 0), Controls{}, 200);
    ASSERT_EQ(outcome_of(session), Outcome::lost);

    const Session again = restart_at_region(restart_at_region(session));
    EXPECT_EQ(arena_of(again), 2);
    EXPECT_EQ(wands_of(again, 1)->runes, entered_with);
    EXPECT_EQ(health_of_first(again).current, 5);
    EXPECT_EQ(score_of(again), 0);
}

TEST(Journey, ALaterStartOffersEachPlayerARuneForEachArenaSkipped)
{
    SmallCampaign campaign;
    campaign.recipe.region = 2;
    campaign.recipe.players = 2;
    Session session = campaign.begin();
    std::vector<int> pickers;
    for (; session.phase == Phase::picking; session = pick(session, 1))
        pickers.push_back(session.journey.picker);
    EXPECT_THAT(pickers, ElementsAre(1, 2, 1, 2));
    EXPECT_EQ(arena_of(session), 2);
    EXPECT_EQ(std::ranges::count(wands_of(restart_at_region(session), 2)->runes[0], Name::none), 2);
}

TEST(Journey, ARewardInMidLevelCannotBeRewoundAway)
{
    Session session = play_to_offer(SmallCampaign("[[wave]]\nfoes = { bunny = 1 }\n"
                                                  "[[wave]]\nfoes = { bunny = 1 }\nreward = true\n")
                                        .begin());
    const Name rune = session.journey.offer[0];
    session = play(play(play(pick(session, 1), Controls{}, 30), rewinding, 200), Controls{}, 60);
    EXPECT_EQ(arena_of(session), 0);
    EXPECT_EQ(session.rewinds, 1);
    EXPECT_EQ(session.phase, Phase::playing);
    EXPECT_EQ(wands_of(session, 1)->runes[0], Mixins{rune});
}

TEST(Journey, ShadesReplayAnEarlierArenasFightOnceHoweverOftenTimeGoesBack)
{
    const SmallCampaign campaign(
        "[[wave]]\nwait = 0\nfoes = { bunny = 1 }\n[[wave]]\nwait = 2\nfoes = { bunny = 1 }\nshades = 2\n");
    Session session = campaign.begin();
    for (int arena = 0; arena < 2; ++arena)
        session = pick(
            play_to_offer(with_field<Grace>(session, player_in_seat(*session.world, 1), "left", 9999)), 1);
    ASSERT_EQ(session.memories.size(), 2U);

    session = play(play(play(session, Controls{}, 140), rewinding, 60), Controls{}, 70);
    EXPECT_EQ(count_kind(*session.world, shade_kind), 2);
    // Nobody has cast in this arena, so these casts can only be remembered ones.
    session = play_until(session, scripted_pilot({}),
                         [](const Session& now) { return !events_of<Cast>(*now.world).empty(); });
    EXPECT_EQ(events_of<Cast>(*session.world)[0].side, Side::foe);
    EXPECT_EQ(count_kind(*play(session, Controls{}, 300).world, shade_kind), 0);
}

TEST(Preview, ShowsWhatARuneAdds)
{
    const auto kills_with = [rules = begin(yard()).rules](const Mixins& runes) {
        const Pilot pilot = [](const Session& now) { return preview_controls(now.tick); };
        return kills_of(play(preview_session(rules, runes), pilot, 100));
    };
    EXPECT_EQ(kills_with({}), 1);
    EXPECT_EQ(kills_with({name_of("rune_pierce")}), 2);
}

} // namespace
} // namespace ember::test
