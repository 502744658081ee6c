#include "game/journey.hpp"
#include "support/campaign.hpp"

namespace ember::test {
namespace {

int wave_after(const Session& session, Ticks ticks)
{
    return wave_status(*play(session, Controls{}, ticks).world).wave;
}

TEST(Waves, FoesComeEvenlyOverAWaveAndEachAfterAWarning)
{
    SmallCampaign campaign("[[wave]]\nfoes = { bunny = 10 }\nover = 10\nhealth = 2.5\n");
    campaign.recipe.settings.push_back({"arrival.arrival.warning", 0.5, {}});
    Session session = play(campaign.begin(), Controls{}, 30);
    EXPECT_EQ(count_kind(*session.world, arrival_kind), 1);
    EXPECT_EQ(count_kind(*session.world, bunny_kind), 0);
    session = play(session, Controls{}, 270);
    EXPECT_EQ(count_kind(*session.world, bunny_kind), 5);
    session = play(session, Controls{}, 600);
    EXPECT_EQ(count_kind(*session.world, bunny_kind), 10);
    for_each<Foe, Health>(*session.world,
                          [](Entity, const Foe&, const Health& health) { EXPECT_EQ(health.current, 25); });
}

TEST(Waves, TheNextComesAfterItsWaitOrOnceFewAreLeft)
{
    const std::string first = "[[wave]]\nfoes = { bunny = 3 }\nover = 1\n[[wave]]\nfoes = { bunny = 1 }\n";
    const Session waits = SmallCampaign(first + "left = 2\nwait = 5\n").begin();
    EXPECT_EQ(wave_after(waits, 300), 1);
    EXPECT_EQ(wave_after(waits, 301), 2);
    const Session hurries = SmallCampaign(first + "left = 3\nwait = 5\n").begin();
    EXPECT_EQ(wave_after(hurries, 60), 1);
    EXPECT_EQ(wave_after(hurries, 61), 2);
}

TEST(Waves, RepeatedOnesGrowEachTimeRound)
{
    const SmallCampaign campaign(
        "repeat = 2\ngrowth = 2\ntoughening = 3\nwave = [{ wait = 0, foes = { bunny = 1 } },"
        "{ wait = 2, foes = { bunny = 2 } }, { wait = 2, foes = { bunny = 3 } }]\n");
    const Session session = play(campaign.begin(), Controls{}, 7 * 120);
    EXPECT_EQ(count_kind(*session.world, bunny_kind), 1 + 2 + 3 + 4 + 6 + 8 + 12);
    EXPECT_EQ(rows_by_id(*session.world, id_of<Foe>).back().get<Health>()->max, 10 * 3 * 3);
}

TEST(Waves, KeepToTheirGroupOfGatesAndAwayFromThePlayer)
{
    SmallCampaign campaign("[[wave]]\nfoes = { bunny = 12 }\nover = 0.1\ngroup = 2\n");
    const Recipe::Setting second{"gate.group", std::int64_t{2}, {}};
    campaign.mod.write("levels/yard.tmx",
                       R"(<map orientation="orthogonal" width="20" height="12" tilewidth="16" tileheight="16">
<objectgroup><object id="1" class="player" x="152" y="88"/>
<object id="2" class="gate" x="40" y="40"><properties><property name="gate.group" value="2"/></properties></object>
</objectgroup></map>)");
    campaign.recipe.spawns = {{"gate", {280, 40}, {}, {}}, {"gate", {160, 100}, {second}, {}}};
    const Session session = play(campaign.begin(), Controls{}, 10);
    ASSERT_EQ(count_kind(*session.world, arrival_kind), 12);
    for_each<Arrival, Position>(*session.world, [](Entity, const Arrival&, const Position& position) {
        EXPECT_LE(length(position.at - Vec2(40, 40)), Wave{}.scatter + 0.1F);
    });
}

TEST(Waves, ARewindNeitherDoublesNorLosesTimelessFoes)
{
    SmallCampaign campaign("[[wave]]\nwait = 0\nfoes = { clock_hare = 4, bunny = 4 }\nover = 2\n");
    campaign.recipe.settings.push_back({"player.health.max", 1000.0, {}});
    for (const Ticks when : {10, 50, 100, 200}) {
        const Session session =
            play(play(play(campaign.begin(), Controls{}, when), rewinding, when), Controls{}, 240);
        EXPECT_EQ(count_kind(*session.world, name_of("clock_hare")), 4) << when;
        EXPECT_EQ(count_kind(*session.world, bunny_kind), 4) << when;
    }
}

TEST(Waves, StopAtTwoHundredThousandFoesHoweverManyAreAskedFor)
{
    const SmallCampaign campaign(
        "repeat = 1\n[[wave]]\nwait = 0\nover = 0\nfoes = { bunny = 1000000, kit = 1000000 }\n");
    EXPECT_EQ(count_kind(*play(campaign.begin(), Controls{}, 3).world, arrival_kind), 200'000);
}

TEST(Waves, ADifficultyScalesTheCrowdAndItsHealth)
{
    SmallCampaign campaign("[[wave]]\nfoes = { bunny = 4 }\n");
    campaign.mod.write("difficulties/cruel.toml", "crowd = 1.5\nhealth = 2\n");
    campaign.recipe.difficulty = "cruel";
    campaign.recipe.goal = Goal::level;
    campaign.recipe.level = "yard";
    const Session session = play(campaign.begin(), Controls{}, 120);
    const Kinds usual = begin(yard()).rules->kinds;
    EXPECT_EQ(count_kind(*session.world, bunny_kind), 6);
    EXPECT_EQ(session.rules->kinds.get<Health>(bunny_kind).max, 2 * usual.get<Health>(bunny_kind).max);
    EXPECT_EQ(session.rules->kinds.get<Health>(player_kind).max, usual.get<Health>(player_kind).max);
}

TEST(Waves, TheWhiteRabbitEndsWithTwoThousandBunniesAndFreeRewindsAndTakesThemWithIt)
{
    const auto boss_of = [](const Session& session) {
        return rows_by_id(*session.present, name_of("boss")).at(0);
    };
    Session session = begin(level("clockworks_boss"));
    session = with_field<Grace>(session, Entity{1}, "left", 99'999);
    session =
        with_field<Health>(session, boss_of(session).id, "current", boss_of(session).get<Health>()->max / 3);
    session = play_until(session, scripted_pilot({}),
                         [](const Session& now) { return totals_of(now).most_foes >= 2000; });
    const int charges = session.charges;
    for (int rewind = 0; rewind < charges + 2; ++rewind)
        session = play(play(session, rewinding, 2), Controls{}, 2);
    EXPECT_EQ(session.rewinds, charges + 2);
    EXPECT_EQ(session.charges, charges);

    session = play(with_field<Health>(session, boss_of(session).id, "current", 0), Controls{}, 60);
    EXPECT_EQ(outcome_of(session), Outcome::won);
}

} // namespace
} // namespace ember::test
