#include "store/recorder.hpp"
#include "support/desktop.hpp"
#include "support/game.hpp"
#include "view/palette.hpp"

#include <csignal>

namespace ember::test {
namespace {

constexpr Rect hearts{0, 0, 160, 40};
constexpr Rect dialog_heading{440, 180, 400, 60};

/// How the run that the game is recording stands, to within a second.
nlohmann::json recorded_so_far(const Desktop& desktop)
{
    const std::optional<Path> file = newest_recording_in(desktop.user.root);
    const Finished replayed = file ? emberwarren({"replay", *file, "--verify"}) : Finished{};
    return replayed.status == 0 ? replayed.json()
                                : nlohmann::json{{"kills", 0}, {"ticks", 0}, {"rewinds", 0}};
}

TEST(Window, FromTheTitleToAKilledBunnyAndOutAgain)
{
    const Desktop desktop;
    // Bunnies that come at once and cannot win, so that the test holds however slowly it runs.
    const auto game = desktop.launch({"--seed", "1", "--set", "player.health.max=9", "--set",
                                      "bunny.bite.damage=0", "--dump", desktop.user / "last.json"});
    EXPECT_EQ(desktop.count(colour::red, hearts), 0);
    desktop.act({"mousemove", "640", "436", "click", "1"});
    ASSERT_TRUE(eventually([&] { return desktop.count(colour::red, hearts) > 200; }));

    desktop.act({"keydown", "d", "sleep", "0.4", "keyup", "d", "mousemove", "900", "360", "mousedown", "1"});
    int sweep = 0;
    ASSERT_TRUE(eventually(
        [&] {
            desktop.act({"mousemove", sweep++ % 2 == 0 ? "400" : "900", "360", "sleep", "0.8"});
            return recorded_so_far(desktop)["kills"] > 0;
        },
        std::chrono::seconds(120)));

    desktop.act({"mouseup", "1", "mousemove", "5", "700", "key", "Escape"});
    ASSERT_TRUE(eventually([&] { return desktop.count(colour::gold, dialog_heading) > 500; }));
    desktop.act({"key", "Up", "key", "Return"});
    const Finished finished = game->wait();
    EXPECT_EQ(finished.status, 0);
    EXPECT_THAT(finished.err, HasSubstr("renderer: "));

    const auto entities = nlohmann::json::parse(read_file(desktop.user / "last.json"))["entities"];
    EXPECT_GT(entities[0]["position"]["x"], 525);
    EXPECT_LT(std::ranges::count_if(entities, [](const auto& entity) { return entity["kind"] == "bunny"; }),
              100);
}

TEST(Window, SignalsEndItCleanlyAsleepOrPlaying)
{
    const Desktop desktop;
    for (const auto& [signal, arguments] :
         {std::pair(SIGINT, std::vector<std::string>{}), {SIGTERM, {"play", "--level", "meadow"}}}) {
        const auto game = desktop.launch(arguments);
        game->signal(signal);
        EXPECT_EQ(game->wait().status, 0);
        ASSERT_TRUE(eventually([&] { return desktop.count(0) > 900'000; }));
    }
    EXPECT_THAT(emberwarren({"replay", *newest_recording_in(desktop.user.root), "--verify"}).err,
                testing::Not(HasSubstr("cut short")));
}

TEST(Window, ACrashLeavesARecordingThatOpens)
{
    const Desktop desktop;
    const auto game = desktop.launch({"play", "--level", "yard"});
    ASSERT_TRUE(eventually([&] { return recorded_so_far(desktop)["ticks"] >= 60; }));
    desktop.act({"keydown", "r", "sleep", "0.3", "keyup", "r"});
    ASSERT_TRUE(eventually([&] { return recorded_so_far(desktop)["rewinds"] == 1; }));
    game->signal(SIGKILL);
    game->wait();
    const Finished replayed = emberwarren({"replay", *newest_recording_in(desktop.user.root), "--verify"});
    EXPECT_EQ(replayed.status, 0);
    EXPECT_THAT(replayed.err, HasSubstr("cut short"));
}

TEST(Window, WithNoSoundDeviceItPlaysTheSameGameAsHeadless)
{
    const Desktop desktop;
    const Finished finished =
        desktop
            .launch({"play", "--level", "meadow", "--seed", "3", "--input", "bot", "--frames", "240"},
                    {{"SDL_AUDIODRIVER", "none"}})
            ->wait();
    ASSERT_EQ(finished.status, 0) << finished.err;
    const auto summary = finished.json();
    EXPECT_TRUE(summary["fps"].is_number() && summary["frame_ms"]["p99"].is_number());
    ASSERT_GT(summary["ticks"], 0);
    EXPECT_EQ(summary["hash"],
              emberwarren({"sim", "--seed", "3", "--input", "bot", "--ticks", summary["ticks"].dump()})
                  .json()["hash"]);
}

TEST(Window, TheViewerPausesScrubsAndSteps)
{
    const Desktop desktop;
    emberwarren({"sim", "--input", "bot", "--ticks", "896", "--record", desktop.user / "run.ewr"});
    const auto game =
        desktop.launch({"replay", desktop.user / "run.ewr", "--dump", desktop.user / "shown.json"});
    // The bar is 448 pixels of the canvas, so each is two ticks.
    desktop.act({"key", "space", "mousemove", "640", "690", "click", "1"});
    ASSERT_TRUE(eventually([&] { return desktop.count(colour::gold, {192, 688, 896, 1}) > 430; }));
    desktop.act({"key", "period", "key", "period", "key", "period", "key", "Escape"});
    EXPECT_EQ(game->wait().status, 0);
    EXPECT_EQ(nlohmann::json::parse(read_file(desktop.user / "shown.json"))["tick"], 451);
}

TEST(NoWindow, WithNoDisplayItSaysSo)
{
    const Finished finished =
        emberwarren({"play"}, {{"DISPLAY", ""}, {"WAYLAND_DISPLAY", ""}, {"SDL_VIDEODRIVER", "x11"}});
    EXPECT_EQ(finished.status, 2);
    EXPECT_THAT(finished.err, HasSubstr("no display"));
}

} // namespace
} // namespace ember::test
