#include "devtools/bench.hpp"
#include "devtools/search.hpp"

namespace ember::test {
namespace {

using testing::ElementsAre;

TEST(Console, AnswersEachLineWithOneOfJsonAndGoesOnAfterABadOne)
{
    const Finished finished = emberwarren(
        {"console", "--level", "yard"}, {},
        "\xef\xbb\xbfspawn bunny 200 88\r\n\n# a remark\n  step   3 \nstpe 1\nget #2.position.\xff\n"
        "set player.health.max 9\nget player.health.max\nget count.bunny\nget tick");
    EXPECT_EQ(finished.status, 0);
    std::vector<nlohmann::json> answers;
    std::istringstream lines(finished.out);
    for (std::string line; std::getline(lines, line);) answers.push_back(nlohmann::json::parse(line));
    ASSERT_EQ(answers.size(), 8);
    EXPECT_EQ(answers[0]["id"], 2);
    EXPECT_THAT(answers[2]["error"], HasSubstr("did you mean 'step'"));
    EXPECT_TRUE(answers[3].contains("error"));
    EXPECT_THAT(std::span(answers).subspan(5), ElementsAre(9, 1, 3));
}

TEST(Console, PlaysTheSameGameAsSimAndItsRecordingVerifiesAfterGoingBack)
{
    const Scratch folder;
    const Finished straight =
        emberwarren({"console", "--seed", "4", "--input", "bot"}, {}, "step 90\nget hash\n");
    EXPECT_THAT(
        straight.out,
        HasSubstr(emberwarren({"sim", "--seed", "4", "--input", "bot", "--ticks", "90"}).json()["hash"]));

    const Finished edited =
        emberwarren({"console", "--input", "bot", "--record", folder / "run.ewr"}, {},
                    "step 70\nset bunny.movement.speed 5\ndelete #20\nstep 70\nback 100\ndelete #21\nundo\n"
                    "step 30\nback 1\nstep 5\nget hash\n");
    const Finished replayed = emberwarren({"replay", folder / "run.ewr", "--verify"});
    ASSERT_EQ(replayed.status, 0) << replayed.err;
    EXPECT_EQ(replayed.json()["ticks"], 74);
    EXPECT_THAT(edited.out, HasSubstr(replayed.json()["hash"]));
}

TEST(Console, EachBadCommandNamesItsCauseAndChangesNothing)
{
    TestBench bench(range_with_a_bunny());
    bench.tell({"step 5"});
    const nlohmann::json before = bench.ask("get hash");
    for (const auto& [line, cause] :
         std::vector<std::pair<std::string, std::string>>{{"get", "write: get PATH"},
                                                          {"get #9.health.max", "no entity #9"},
                                                          {"get #2.damage.amount", "#2 has no damage"},
                                                          {"set bunny.health.mx 3", "did you mean 'max'"},
                                                          {"set bunny.health.max 0", "must be from 1"},
                                                          {"set bunny.movement.speed nan", "must be from"},
                                                          {"set kills 3", "can be set"},
                                                          {"set #2.damage.amount 3", "#2 has no damage"},
                                                          {"step -1", "whole number"},
                                                          {"step 99999999999", "whole number"},
                                                          {"back 6", "only 5 ticks"},
                                                          {"spawn bunny 1e5 0", "the map runs from 0 0"},
                                                          {"spawn buny 50 50", "did you mean 'bunny'"},
                                                          {"remove bunny health", "needs 'health'"},
                                                          {"remove player player", "the player needs"},
                                                          {"off find_foes", "must come after 'find_foes'"},
                                                          {"why #77.health.max", "no entity #77"},
                                                          {"undo", "nothing to undo"},
                                                          {std::string(20000, 'x'), "at most"}}) {
        EXPECT_THAT(bench.error_of(line), HasSubstr(cause)) << line.substr(0, 40);
    }
    EXPECT_EQ(bench.ask("get hash"), before);
}

TEST(Console, BackReturnsToTheVeryMomentAndKeepsTheDefinitions)
{
    TestBench bench(range_with_a_bunny(), one_shot());
    bench.tell({"step 2"});
    const nlohmann::json early = bench.ask("get hash");
    bench.tell({"step 130"});
    const nlohmann::json late = bench.ask("get hash");
    bench.tell({"delete #2", "back 130"});
    EXPECT_EQ(bench.ask("get hash"), early);
    bench.tell({"step 130"});
    EXPECT_EQ(bench.ask("get hash"), late);

    bench.tell({"set fireball.damage.amount 30", "back 130", "step 30"});
    EXPECT_EQ(bench.ask("get #2.health.current"), 20);
}

TEST(Console, EveryChangeCanBeUndoneAndRedone)
{
    for (const std::string change :
         {"set #2.health.max 7", "set #2.position.x 180", "add #2 damage", "remove #2 hop", "delete #2",
          "set bunny.body.radius 9", "add bunny immortal", "remove bunny knockback"}) {
        TestBench bench(range_with_a_bunny());
        const nlohmann::json before = bench.ask("show #2");
        bench.tell({change});
        const nlohmann::json after = bench.ask("show #2");
        EXPECT_NE(after, before) << change;
        bench.tell({"undo"});
        EXPECT_EQ(bench.ask("show #2"), before) << change;
        bench.tell({"redo"});
        EXPECT_EQ(bench.ask("show #2"), after) << change;
    }
}

TEST(Console, AnUndoLeavesWhatHasHappenedSince)
{
    TestBench bench(range_with_a_bunny(), one_shot());
    bench.tell(
        {"set #2.body.radius 9", "spawn bunny 60 60", "step 30", "undo", "undo", "set bunny.body.radius 4"});
    EXPECT_EQ(bench.ask("find bunny"), nlohmann::json::array({2}));
    EXPECT_EQ(bench.ask("get #2.health.current"), 40);
    EXPECT_EQ(bench.ask("get #2.body.radius"), 4) << "it follows its kind again";
}

TEST(Console, ASystemThatIsOffDoesNotRun)
{
    TestBench bench(range_with_a_bunny(), one_shot());
    bench.tell({"off take_hits", "step 30"});
    EXPECT_EQ(bench.ask("get #2.health.current"), 50);
    bench.tell({"undo", "back 30", "step 30"});
    EXPECT_EQ(bench.ask("get #2.health.current"), 40);
}

TEST(Console, HasHelpHistoryAndCompletion)
{
    TestBench bench(range_with_a_bunny());
    EXPECT_TRUE(bench.ask("help").contains("spawn KIND X Y"));
    EXPECT_EQ(bench.ask("history"), nlohmann::json::array({"help", "history"}));
    const auto complete = [&](const char* line) {
        return completions(*bench.session().rules, *bench.session().present, line);
    };
    EXPECT_THAT(complete("sp"), ElementsAre("spawn"));
    EXPECT_THAT(complete("get #2.hea"),
                ElementsAre("#2.heading.x", "#2.heading.y", "#2.health.current", "#2.health.max"));
    EXPECT_THAT(complete("set fireball.damage.a"), ElementsAre("fireball.damage.amount"));
    EXPECT_THAT(complete("get #99.h"), ElementsAre());
}

TEST(Search, FindsKindsByNameOrComponentAndEntitiesById)
{
    const Session session = begin(yard({{"bunny", {200, 88}}, {"bunny", {40, 40}}, {"bunny", {190, 60}}}));
    const auto search = [&](const char* text) { return search_for(*session.rules, *session.present, text); };
    EXPECT_EQ(search(" Fireball.Speed").kinds.front(), fireball_kind);
    EXPECT_EQ(search(" Fireball.Speed").field_filter, "speed");
    EXPECT_THAT(search("knockb").kinds, testing::Contains(bunny_kind));
    EXPECT_EQ(search("#3").entity, Entity{3});
    EXPECT_EQ(search("#30").entity, Entity::none);
    EXPECT_THAT(nearest_of_kind(*session.present, bunny_kind, {152, 88}, 2),
                ElementsAre(testing::Key(Entity{2}), testing::Key(Entity{4})));
}

} // namespace
} // namespace ember::test
