#include "cli/sim.hpp"
#include "content/image_file.hpp"
#include "content/scenario.hpp"
#include "engine/make_system.hpp"
#include "game/features/dash.hpp"
#include "support/files.hpp"
#include "support/game.hpp"

#include <set>

namespace ember::test {
namespace {

std::vector<nlohmann::json> lines_of(const Finished& finished)
{
    std::vector<nlohmann::json> lines;
    std::istringstream text(finished.out);
    for (std::string line; std::getline(text, line);) lines.push_back(nlohmann::json::parse(line));
    return lines;
}

int wins(const std::string& input)
{
    const auto runs =
        lines_of(emberwarren({"sim", "--level", "meadow", "--input", input, "--seeds", "0..9"}));
    EXPECT_EQ(runs.size(), 10U);
    return static_cast<int>(
        std::ranges::count_if(runs, [](const auto& run) { return run["outcome"] == "won"; }));
}

/// The game with one more system at the end of its scene.
Library with_system(const Scratch& mod, System system)
{
    mod.write("scenes/main.toml", edited_asset("scenes/main.toml", "\"judge\",",
                                               "\"judge\", \"" + std::string(system.name) + "\","));
    Registry registry = game_registry();
    registry.add(std::move(system));
    return {{{mod.root, library().assets.roots[0]}}, std::make_shared<const Registry>(std::move(registry))};
}

Finished sim_here(const Options& options, const Library& modded)
{
    testing::internal::CaptureStderr();
    const int status = run_sim_with(options, modded);
    return {status, {}, testing::internal::GetCapturedStderr()};
}

TEST(Sim, TheBotWinsTheMeadowAndIdleLosesIt)
{
    EXPECT_GE(wins("bot"), 9);
    for (const auto& run : lines_of(emberwarren({"sim", "--seeds", "0..9"})))
        EXPECT_EQ(run["outcome"], "lost");
}

TEST(Sim, TheMeadowBeginsWithAHundredBunnies)
{
    const Scratch scratch;
    const auto summary =
        emberwarren({"sim", "--level", "meadow", "--ticks", "0", "--dump", scratch / "world.json"}).json();
    EXPECT_EQ(summary["count"]["bunny"], 100);
    EXPECT_EQ(summary["outcome"], "running");
    const auto player = nlohmann::json::parse(read_file(scratch / "world.json"))["entities"][0];
    EXPECT_EQ(player["id"], 1);
    EXPECT_EQ(player["kind"], "player");
    EXPECT_EQ(player["health"], nlohmann::json({{"current", 5}, {"max", 5}}));
}

TEST(Sim, OneSeedGivesOneHashAloneInARangeOrInAShard)
{
    const auto all = lines_of(emberwarren({"sim", "--input", "bot", "--ticks", "400", "--seeds", "3..7"}));
    const auto share = lines_of(emberwarren(
        {"sim", "--input", "bot", "--ticks", "400", "--seeds", "3..7", "--shard", "2/3", "--threads", "1"}));
    ASSERT_EQ(share.size(), 2U);
    EXPECT_EQ(share[0]["hash"], all.at(1)["hash"]);
    EXPECT_EQ(share[1]["hash"], all.at(4)["hash"]);
    EXPECT_EQ(emberwarren({"sim", "--input", "bot", "--ticks", "400", "--seed", "7"}).json()["hash"],
              all[4]["hash"]);
    EXPECT_NE(all[0]["hash"], all[1]["hash"]);
}

TEST(Sim, AScreenshotShowsTheMeadowAndChangesNothing)
{
    const Scratch scratch;
    const Finished pictured =
        emberwarren({"sim", "--input", "bot", "--ticks", "200", "--screenshot", scratch / "last.png"});
    EXPECT_EQ(pictured.json()["hash"],
              emberwarren({"sim", "--input", "bot", "--ticks", "200"}).json()["hash"]);
    const Image image = load_image(scratch / "last.png", read_file);
    EXPECT_EQ(std::pair(image.width, image.height), std::pair(640, 360));
    EXPECT_GT(std::set(image.pixels.begin(), image.pixels.end()).size(), 32U);
}

TEST(Sim, UnusableInputGetsOneLineAndStatusTwo)
{
    const Scratch mod;
    mod.write("entities/bunny.toml", "[health]\nmax = 50\n\n[movement]\nsped = 3\n");
    const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
        {{"--level", "medow"}, "did you mean 'meadow'"},
        {{"--level", "nowhere.tmx"}, "nowhere.tmx"},
        {{"--seed", "-1"}, "--seed"},
        {{"--seed", "99999999999"}, "--seed"},
        {{"--ticks", "ten"}, "--ticks"},
        {{"--set", "fireball.damage.amount"}, "PATH=VALUE"},
        {{"--set", "fireball.damage.amont=3"}, "did you mean 'amount'"},
        {{"--set", "fireball.damage.amount=1.5"}, "whole number"},
        {{"--set", "bunny.movement.speed=nan"}, "movement.speed must be from 0"},
        {{"--input", "nobody"}, "--input nobody"},
        {{"--seeds", "9..2"}, "--seeds"},
        {{"--seeds", "0..9", "--shard", "0/2"}, "--shard"},
        {{"--dump", mod / "no/such/folder.json"}, "cannot be written"},
        {{"--assets", mod / "absent"}, "absent"},
        {{"--assets", mod.root}, "bunny.toml:5: unknown movement field 'sped'; did you mean 'speed'?"},
    };
    for (auto [arguments, cause] : cases) {
        arguments.insert(arguments.begin(), "sim");
        const Finished finished = emberwarren(arguments);
        EXPECT_EQ(finished.status, 2) << cause;
        EXPECT_THAT(finished.err, HasSubstr(cause));
        EXPECT_EQ(std::ranges::count(finished.err, '\n'), 1) << finished.err;
        EXPECT_EQ(finished.out, "");
    }
}

TEST(Sim, ParanoiaFindsNothingInTheGame)
{
    const Finished finished = emberwarren({"sim", "--input", "bot", "--ticks", "1500", "--paranoid"});
    EXPECT_EQ(finished.status, 0) << finished.err;
}

/// Wrong on purpose: it takes whichever foe is stored first.
Heading face_the_first_foe(const Player&, const Position& position, Columns<Position, Foe> foes)
{
    std::optional<Vec2> first;
    foes.each([&](Entity, const Position& there, const Foe&) { first = first.value_or(there.at); });
    return {unit(first.value_or(position.at) - position.at)};
}

TEST(Sim, ParanoiaNamesASystemThatDependsOnRowOrder)
{
    const Scratch mod;
    Options options;
    options.paranoid = true;
    const Finished finished =
        sim_here(options, with_system(mod, make_system<face_the_first_foe>("face_the_first_foe", "")));
    EXPECT_EQ(finished.status, 1);
    EXPECT_THAT(finished.err,
                testing::AllOf(HasSubstr("tick 1 "),
                               HasSubstr("system face_the_first_foe, entity #1 (player), field heading.x")));
}

/// Wrong on purpose: a dash to the left while casting heals without limit.
Health overheal(const Dash& dash, const Intent& intent, Health health)
{
    health.current += dash.left == 1 && dash.way.x < -0.9F && intent.fire ? 9 : 0;
    return health;
}

TEST(Sim, RandomPlayShrinksABrokenInvariantToAShortScenario)
{
    const Scratch mod;
    const Library modded = with_system(mod, make_system<overheal>("overheal", ""));
    Options options;
    options.level = "yard";
    options.input = "random";
    options.failures = mod / "failures";
    const Finished finished = sim_here(options, modded);
    EXPECT_EQ(finished.status, 1);
    EXPECT_THAT(finished.err, HasSubstr("#1.health.current is above its maximum"));

    Problems problems;
    const Scenario scenario = load_scenario(options.failures / "random-seed-0.toml", read_file, problems);
    EXPECT_EQ(problems, Problems{});
    EXPECT_LE(scenario.script.size(), 3U);
    EXPECT_GT(
        component_of<Health>(
            play(begin_session(load_rules(modded, scenario.recipe), 0), scenario.pilot(), scenario.ticks), 1)
            .current,
        5);
}

TEST(Sim, RandomPlayBreaksNoInvariant)
{
    const Finished finished = emberwarren({"sim", "--input", "random", "--seeds", "0..39"});
    EXPECT_EQ(finished.status, 0) << finished.err;
}

} // namespace
} // namespace ember::test
