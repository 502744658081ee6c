#include "store/blocks.hpp"
#include "store/recorder.hpp"
#include "support/files.hpp"
#include "support/game.hpp"

#include <pugixml.hpp>

namespace ember::test {
namespace {

constexpr std::string_view shooting_gallery = R"(level = "yard"
ticks = 60
[set]
"bunny.movement.speed" = 0
[[spawn]]
kind = "bunny"
at = [200, 88]
[[input]]
tick = 0
aim = [1, 0]
fire = true
)";

Finished record(const std::string& file, std::vector<std::string> more = {})
{
    more.insert(more.begin(), {"sim", "--input", "bot", "--ticks", "1000", "--record", file});
    return emberwarren(more);
}

TEST(Replay, VerifiesAndSeeksEvenAfterTheAssetsChange)
{
    const Scratch scratch;
    scratch.write("mod/entities/fireball.toml",
                  edited_asset("entities/fireball.toml", "amount = 10", "amount = 25"));
    const Finished played = record(scratch / "run.ewr", {"--assets", scratch / "mod"});
    const auto half_way =
        emberwarren({"sim", "--input", "bot", "--ticks", "950", "--assets", scratch / "mod"}).json();
    scratch.write("mod/entities/fireball.toml", "broken [");

    const Finished verified =
        emberwarren({"replay", scratch / "run.ewr", "--verify", "--assets", scratch / "mod"});
    EXPECT_EQ(verified.status, 0) << verified.err;
    EXPECT_EQ(verified.json()["hash"], played.json()["hash"]);
    EXPECT_EQ(emberwarren({"replay", scratch / "run.ewr", "--seek", "950"}).json()["hash"], half_way["hash"]);
    EXPECT_EQ(emberwarren({"replay", scratch / "run.ewr", "--seek", "1001"}).status, 2);
}

TEST(Replay, CarriesTheLookOfItsMap)
{
    const Scratch scratch;
    std::filesystem::copy(EMBER_SOURCE_DIR "/assets/tiles", scratch / "tiles");
    const std::string map = scratch.write("levels/own.tmx", edited_asset("levels/yard.tmx"));
    emberwarren({"sim", "--level", map, "--ticks", "9", "--record", scratch / "run.ewr", "--screenshot",
                 scratch / "played.png"});
    std::filesystem::remove_all(scratch / "tiles");
    std::filesystem::remove_all(scratch / "levels");
    EXPECT_EQ(
        emberwarren({"replay", scratch / "run.ewr", "--seek", "9", "--screenshot", scratch / "replayed.png"})
            .status,
        0);
    EXPECT_TRUE(read_file(scratch / "played.png") == read_file(scratch / "replayed.png"));
}

TEST(Replay, OtherRulesAreToldAndGiveStatusThree)
{
    const Scratch scratch;
    const Finished played = record(scratch / "run.ewr");
    const std::string header = file_header(rules_version - 1);
    const std::string old =
        scratch.write("old.ewr", header + read_file(scratch / "run.ewr").substr(header.size()));
    const Finished verified = emberwarren({"replay", old, "--verify"});
    EXPECT_EQ(verified.status, 3);
    EXPECT_THAT(verified.err, HasSubstr("of the game's rules"));
    EXPECT_EQ(emberwarren({"replay", old, "--seek", "1000"}).json()["kills"], played.json()["kills"]);
}

std::array<std::string, 2> fixtures_of(int version)
{
    const std::string stem = EMBER_SOURCE_DIR "/tests/fixtures/rules-" + std::to_string(version);
    return {stem + ".ewr", stem + "-campaign.ewr"};
}

/// If this fails, the same inputs now give another result. Raise `rules_version`, keep the old recording
/// under its name, and record the new one with tools/record-fixture.
TEST(Replay, TheRulesHaveNotChangedWithoutTheirVersion)
{
    for (const std::string& fixture : fixtures_of(rules_version)) {
        const Finished verified = emberwarren({"replay", fixture, "--verify"});
        ASSERT_EQ(verified.status, 0) << verified.err;
        EXPECT_GE(verified.json()["rewinds"], 3);
        EXPECT_GT(verified.json()["kills"], 50);
    }
}

TEST(Replay, EveryCommittedRecordingReachesItsEnd)
{
    for (int version = 1; version <= rules_version; ++version) {
        for (const std::string& fixture : fixtures_of(version)) {
            const Finished played = emberwarren({"replay", fixture, "--verify"});
            EXPECT_EQ(played.status, version == rules_version ? 0 : 3) << played.err;
            EXPECT_EQ(played.json()["outcome"], "won");
        }
    }
}

TEST(Scenarios, TakeSetFromTheCommandLineOverTheirOwn)
{
    const Scratch scratch;
    const std::string scenario =
        scratch.write("a.toml", "level = 'yard'\n[set]\n'player.health.max' = 2\n"
                                "[[expect]]\npath = '#1.health.current'\nequals = 9");
    EXPECT_EQ(emberwarren({"test", scenario, "--failures", scratch.root}).status, 1);
    EXPECT_EQ(emberwarren({"test", scenario, "--set", "player.health.max=9"}).status, 0);
}

TEST(Replay, MakesAVideoOrSaysThatFfmpegIsMissing)
{
    const Scratch scratch;
    record(scratch / "run.ewr");
    const Finished missing = emberwarren({"replay", scratch / "run.ewr", "--video", scratch / "run.gif"},
                                         {{"PATH", scratch.root}});
    EXPECT_EQ(missing.status, 2);
    EXPECT_THAT(missing.err, HasSubstr("ffmpeg, which is missing"));
    for (const auto& [name, frames] : {std::pair("a b; c.gif", "11"), {"-d.mp4", "31"}}) {
        const Finished made = emberwarren(
            {"replay", scratch / "run.ewr", "--video", scratch / name, "--from", "100", "--until", "130"});
        if (made.err.find("is missing") != std::string::npos) GTEST_SKIP() << "ffmpeg is not installed";
        EXPECT_EQ(made.status, 0) << made.err;
        const Finished probed = Process({"ffprobe", "-v", "error", "-count_frames", "-show_entries",
                                         "stream=nb_read_frames", "-of", "csv=p=0", scratch / name})
                                    .wait();
        EXPECT_EQ(probed.out, std::string(frames) + "\n");
    }
}

TEST(Replay, OnlyTheLastTwentyRunsAreKept)
{
    const Scratch user;
    const std::string renamed = user.write("recordings/my best.ewr", "");
    std::vector<Path> made;
    for (int run = 0; run < 25; ++run)
        write_file(made.emplace_back(next_recording_in(user.root, "../meadow")), "");
    for (std::size_t run = 0; run < made.size(); ++run) EXPECT_EQ(exists(made[run]), run >= 5) << run;
    EXPECT_TRUE(std::filesystem::exists(renamed));
    EXPECT_EQ(newest_recording_in(user.root), made.back());
}

TEST(Diff, NamesTheTickSystemEntityAndField)
{
    const Scratch scratch;
    const auto recorded = [&](const std::string& name, const std::string& script,
                              std::vector<std::string> more = {}) {
        more.insert(more.begin(), {"sim", "--ticks", "90", "--input", scratch.write(name + ".toml", script),
                                   "--record", scratch / name});
        emberwarren(more);
        return scratch / name;
    };
    const std::string fires = "[[input]]\ntick = 40\naim = [1, 0]\nfire = true\n";
    const std::string first = recorded("first", fires);
    EXPECT_EQ(emberwarren({"diff", first, recorded("same", fires)}).status, 0);

    const Finished walked =
        emberwarren({"diff", first, recorded("walks", fires + "[[input]]\ntick = 70\nmove = [0, 1]\n")});
    EXPECT_EQ(walked.status, 1);
    EXPECT_EQ(walked.out,
              "tick 71: system read_controls, entity #1 (player), field intent.move_y: 0 against 1\n");
    EXPECT_EQ(
        emberwarren({"diff", first, recorded("harder", fires, {"--set", "fireball.damage.amount=30"})}).out,
        "tick 41: system launch, entity #107 (fireball), field damage.amount: 10 against 30\n");
    EXPECT_THAT(emberwarren({"diff", first, recorded("seeded", fires, {"--seed", "4"})}).out,
                testing::StartsWith("tick 0:"));
}

TEST(ScenarioTests, AFailureShowsBothValuesAndLeavesEvidenceAndAReport)
{
    const Scratch scratch;
    scratch.write("all/good.toml",
                  std::string(shooting_gallery) + "[[expect]]\npath = 'count.bunny'\nequals = 0\n");
    scratch.write("all/<bad> & \x01.toml",
                  std::string(shooting_gallery) + "[[expect]]\ntick = 1\npath = 'kills'\nat_least = 3\n");
    const Finished finished = emberwarren(
        {"test", scratch / "all", "--junit", scratch / "report.xml", "--failures", scratch / "left"});
    EXPECT_EQ(finished.status, 1);
    EXPECT_THAT(finished.out,
                testing::AllOf(HasSubstr(":14: at tick 1, kills: expected at least 3, actual 0"),
                               HasSubstr("1 passed, 1 failed")));
    EXPECT_TRUE(std::filesystem::exists(scratch / "left/<bad> & \x01.png"));
    EXPECT_EQ(emberwarren({"replay", scratch / "left/<bad> & \x01.ewr", "--verify"}).status, 0);

    pugi::xml_document report;
    ASSERT_TRUE(report.load_file((scratch / "report.xml").c_str()));
    EXPECT_EQ(report.select_nodes("//testcase").size(), 2U);
    EXPECT_STREQ(report.select_node("//testcase[failure]").node().attribute("name").value(),
                 "<bad> & \ufffd");
}

TEST(ScenarioTests, ExpectingNothingOrAnUnknownPathIsAnError)
{
    const Scratch scratch;
    for (const auto& [ending, cause] :
         {std::pair("", "expects nothing"),
          {"[[expect]]\npath = 'count.buny'\nequals = 0\n", ":13: unknown kind 'buny'"},
          {"[[expect]]\npath = '#2.health.curent'\nequals = 0\n", "did you mean 'current'"},
          {"[[expect]]\npath = 'kills'\n", "needs 'equals'"},
          {"[[expect]]\ntick = 61\npath = 'kills'\nequals = 0\n", "after the scenario's last"}}) {
        const Finished finished =
            emberwarren({"test", scratch.write("one.toml", std::string(shooting_gallery) + ending)});
        EXPECT_EQ(finished.status, 2);
        EXPECT_THAT(finished.err, HasSubstr(cause));
    }
}

} // namespace
} // namespace ember::test
