#include "devtools/bench.hpp"
#include "devtools/toml_patch.hpp"

namespace ember::test {
namespace {

TEST(TomlPatch, ChangesOneValueHoweverTheFileIsLaidOut)
{
    for (const auto& [before, after] : std::vector<std::pair<std::string, std::string>>{
             {"# née\n[damage] # a\namount   = 10   # b\n", "# née\n[damage] # a\namount   = 30   # b\n"},
             {"\xef\xbb\xbf"
              "damage.amount=1_000\r\n",
              "\xef\xbb\xbf"
              "damage.amount=30\r\n"},
             {"[damage]\r\n\tamount = 0x0a", "[damage]\r\n\tamount = 30"},
             {"damage = { \"é☃\" = 1, amount = 1e1 }", "damage = { \"é☃\" = 1, amount = 30 }"},
             {"[other]\namount = 1\n[damage]\n'amount' = -2.5\n",
              "[other]\namount = 1\n[damage]\n'amount' = 30\n"},
             // The key is new.
             {"[damage]\r\n  other = 1 # c\r\n\r\n# d\r\n[body]\r\n",
              "[damage]\r\n  other = 1 # c\r\n  amount = 30\r\n\r\n# d\r\n[body]\r\n"},
             {"[damage] # e", "[damage] # e\namount = 30\n"},
             {"damage = {}\n", "damage = { amount = 30 }\n"},
             {"damage = {other = 1}\n", "damage = {other = 1, amount = 30}\n"},
             {"damage.other = 1\n[body]\n", "damage.other = 1\ndamage.amount = 30\n[body]\n"},
             // So is the table.
             {"extends = \"fireball\"", "extends = \"fireball\"\n\n[damage]\namount = 30\n"},
             {"", "[damage]\namount = 30\n"}}) {
        EXPECT_EQ(with_value(before, "damage", "amount", "30"), after);
    }
    EXPECT_THROW(with_value("[damage", "damage", "amount", "30"), BadInput);
    EXPECT_THROW(with_value("damage = 1", "damage", "amount", "30"), BadInput);
}

TEST(TomlPatch, RemovesATableAndKeepsTheCommentsRoundIt)
{
    EXPECT_EQ(without_table("# a\n[hop]\nx = 1\ny = 2\n\n# b\n[body]\nx = 3\n", "hop"),
              "# a\n# b\n[body]\nx = 3\n");
    EXPECT_EQ(without_table("hop = { x = 1 }\nbody.x = 3\n", "hop"), "body.x = 3\n");
    EXPECT_EQ(without_table("hop.x = 1\nbody.x = 3\nhop.y = 1", "hop"), "body.x = 3\n");
}

TEST(TomlPatch, ReordersAListAndKeepsItsComments)
{
    const std::string scene =
        "systems = [\n    # First\n    \"a\",\n    \"long\", # why\n\n    # Then\n    \"c\",\n]\n";
    const auto listed = [&](const std::vector<std::string>& names) {
        return with_names(scene, "systems", names);
    };
    EXPECT_EQ(listed({"a", "long", "c"}), scene);
    EXPECT_EQ(listed({"long", "a", "c", "d"}), "systems = [\n    # First\n    \"long\",\n    \"a\", # "
                                               "why\n\n    # Then\n    \"c\",\n    \"d\",\n]\n");
    EXPECT_EQ(listed({"z", "long"}),
              "systems = [\n    # First\n    \"z\",\n    \"long\", # why\n\n    # Then\n]\n");
    EXPECT_EQ(with_name("extends = \"a\"\n[hop]\n", "without", "b", true),
              "extends = \"a\"\nwithout = [\"b\"]\n[hop]\n");
    EXPECT_EQ(with_name("without = [\"a\", \"b\"]", "without", "a", false), "without = [\"b\"]");
}

TEST(SaveToAsset, WhatIsSavedLoadsAsWhatWasPlayedAndTheGamesOwnFilesStay)
{
    TestBench bench(yard());
    const std::string own = edited_asset("entities/fireball.toml");
    bench.tell({"set fireball.casting.cooldown 0.35", "set fireball.glow.colour 0x00ff10",
                "set fireball.glow.sparks false", "set fireball.ending.effect puff",
                "set fireball.body.radius 2.3", "add fireball immortal", "remove seeker glow",
                "set seeker.damage.amount 7", "remove bunny knockback", "off wander", "save"});
    EXPECT_THAT(read_file(bench.mod / "entities/fireball.toml"),
                testing::AllOf(HasSubstr("cooldown = 0.35"), HasSubstr("0x00ff10")));
    EXPECT_EQ(edited_asset("entities/fireball.toml"), own);

    const Rules& played = *bench.session().rules;
    const std::shared_ptr<const Rules> loaded = load_rules(bench.assets, yard());
    EXPECT_EQ(loaded->scene.names(), played.scene.names());
    for (const auto& [kind, prototype] : played.kinds.prototypes) {
        EXPECT_EQ(loaded->kinds.find(kind)->archetype->set, prototype.archetype->set) << played.text_of(kind);
        EXPECT_EQ(loaded->kinds.find(kind)->words, prototype.words) << played.text_of(kind);
    }
    EXPECT_TRUE(bench.ask("save")["saved"].empty());
}

TEST(SaveToAsset, ABrokenFileIsNamedAndNothingIsLost)
{
    TestBench bench(yard());
    bench.tell({"set bunny.health.max 7", "set fireball.damage.amount 30"});
    bench.mod.write("entities/fireball.toml", "# half typed\n[damage");
    EXPECT_THAT(bench.error_of("save"), HasSubstr("fireball.toml:2:"));
    EXPECT_FALSE(std::filesystem::exists(bench.mod / "entities/bunny.toml"));
    EXPECT_EQ(bench.shop.report()->unsaved.size(), 2);
}

TEST(SaveToAsset, ItFollowsALinkWithinTheModAndRefusesAReadOnlyFile)
{
    TestBench bench(yard());
    const Path real = bench.mod.write("elsewhere.txt", "[damage]\namount = 1\n");
    std::filesystem::create_directory(bench.mod / "entities");
    std::filesystem::create_symlink(real, bench.mod / "entities/fireball.toml");
    bench.tell({"set fireball.damage.amount 31", "save", "set fireball.damage.amount 32"});
    std::filesystem::permissions(real, std::filesystem::perms::owner_read);
    EXPECT_THAT(bench.error_of("save"), HasSubstr("read-only"));
    EXPECT_EQ(read_file(real), "[damage]\namount = 31\n");
}

TEST(SaveToAsset, UnsavedChangesOutliveAReloadAndARestartUnlessTheFileChangesThemToo)
{
    TestBench bench(yard());
    bench.tell({"set bunny.health.max 7", "set fireball.damage.amount 31"});
    const Recipe edited = yard({}, {{"fireball.damage.amount", std::int64_t{99}}});
    bench.send(Amend{load_rules(library(), edited)});
    EXPECT_EQ(bench.ask("get fireball.damage.amount"), 99);
    EXPECT_EQ(bench.ask("get bunny.health.max"), 7);
    bench.send(
        RunLoaded{Mode::as_launched, std::make_shared<const Session>(begin(yard({{"bunny", {60, 60}}})))});
    EXPECT_EQ(bench.ask("get #2.health.current"), 7);
}

TEST(SaveAsScenario, TheMomentBecomesATestThatPassesUntilTheGameChanges)
{
    TestBench bench(yard(),
                    scripted_pilot({{0, {Controls{.move = {0.3F, -0.1F}}}}, {10, {firing_right}}, {25, {}}}));
    const std::string file = bench.mod / "a moment.toml";
    bench.tell({"step 5", "spawn bunny 200 88", "set bunny.health.max 500", "set #2.health.current 300",
                "set #2.body.radius 20", "undo", "off wander", "step 60", "set #2.hop.period 0.25",
                "scenario \"" + file + "\" #2"});
    ASSERT_LT(bench.ask("get #2.health.current"), 300);
    const Finished passed = emberwarren({"test", file});
    EXPECT_EQ(passed.status, 0) << passed.out << passed.err;

    const Scratch other;
    other.write("entities/fireball.toml", edited_asset("entities/fireball.toml", "amount = ", "amount = 1"));
    const Finished failed =
        emberwarren({"test", file, "--assets", other.root, "--failures", other / "failures"});
    EXPECT_EQ(failed.status, 1);
    EXPECT_THAT(failed.out, HasSubstr("#2.health.current"));
    EXPECT_EQ(emberwarren({"replay", other / "failures/a moment.ewr", "--verify"}).status, 0);

    EXPECT_THAT(bench.error_of("scenario '" + file + "'"), HasSubstr("exists already"));
    bench.tell({"delete #2", "undo"});
    EXPECT_THAT(bench.error_of("scenario " + bench.mod / "b.toml"), HasSubstr("cannot bring back"));
}

TEST(ScenarioTests, AnEditCanOnlyChangeTheGame)
{
    const Scratch folder;
    for (const std::string command : {"save", "scenario out.toml", "set #9.health.max 1"}) {
        const Finished finished = emberwarren(
            {"test", folder.write("edit.toml", "level = 'yard'\n[[edit]]\ndo = '" + command +
                                                   "'\n[[expect]]\npath = 'kills'\nequals = 0\n")});
        EXPECT_EQ(finished.status, 2);
        EXPECT_THAT(finished.err, HasSubstr("edit.toml:3: "));
    }
}

} // namespace
} // namespace ember::test
