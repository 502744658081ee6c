#include "support/desktop.hpp"
#include "support/game.hpp"
#include "support/studio.hpp"

#include <csignal>

namespace ember::test {
namespace {

constexpr Pixel first_paint = 0xff00ff00;
constexpr Pixel second_paint = 0xffff00ff;

/// A 16-pixel square at the window's scale of two.
constexpr int square_on_screen = 32 * 32;

/// The column of the first pixel of a colour, or -1.
int left_edge_of(const Desktop& desktop, Pixel colour)
{
    const Image screen = desktop.screen();
    const auto found = std::ranges::find(screen.pixels, colour & 0xffffffU);
    return found == screen.pixels.end() ? -1 : static_cast<int>(found - screen.pixels.begin()) % screen.width;
}

/// A notice is a band across the top, where otherwise there is only the dark round the level.
bool shows_a_notice(const Desktop& desktop)
{
    const Image screen = desktop.screen();
    return (screen.row(2)[400] >> 16) > 0x40;
}

TEST(Window, ADesignerEditsANumberAPictureAndAMapWhileTheGameRuns)
{
    const Studio studio;
    const Desktop desktop;
    const std::string recording = desktop.user / "run.ewr";
    const auto game = desktop.launch({"play", "--dev", "--assets", studio.folder.root, "--level", "studio",
                                      "--record", recording, "--dump", desktop.user / "last.json"});
    const auto shows = [&](Pixel colour, int squares) {
        return eventually([&] { return desktop.count(colour) > squares * square_on_screen * 9 / 10; });
    };
    ASSERT_TRUE(shows(first_paint, 1));
    ASSERT_LT(desktop.count(Studio::floor_colour), 101 * square_on_screen);

    studio.save("sprites/marker.png", Studio::square(second_paint));
    ASSERT_TRUE(shows(second_paint, 1));
    EXPECT_EQ(desktop.count(first_paint), 0);

    studio.folder.write("levels/studio.tmx", Studio::level(200));
    ASSERT_TRUE(shows(Studio::floor_colour, 200));

    ASSERT_FALSE(shows_a_notice(desktop));
    studio.save("entities/marker.toml", "[movement]\nsped = 60");
    ASSERT_TRUE(eventually([&] { return shows_a_notice(desktop); }));
    EXPECT_THAT(game->err(), HasSubstr("marker.toml:2: unknown movement field 'sped'"));
    const int resting = left_edge_of(desktop, second_paint);
    ASSERT_GT(resting, 0);

    studio.save("entities/marker.toml", Studio::marker(60));
    ASSERT_TRUE(eventually([&] { return left_edge_of(desktop, second_paint) > resting + 60; }));
    EXPECT_FALSE(shows_a_notice(desktop));

    const auto rewinds = [&] {
        const Finished replayed = emberwarren({"replay", recording, "--verify"});
        return replayed.status == 0 ? replayed.json()["rewinds"].get<int>() : -1;
    };
    desktop.act({"keydown", "r"});
    ASSERT_TRUE(eventually([&] { return rewinds() == 1; }));
    game->signal(SIGTERM);
    ASSERT_EQ(game->wait().status, 0);
    EXPECT_EQ(rewinds(), 1);
    EXPECT_EQ(
        nlohmann::json::parse(read_file(desktop.user / "last.json"))["entities"][1]["movement"]["speed"], 60);
}

TEST(Window, AFileThatWasBrokenAtTheStartCanBeMended)
{
    const Studio studio;
    studio.save("entities/marker.toml", "[sprite");
    studio.save("sprites/marker.png", "");
    const Desktop desktop;
    const auto game = desktop.launch({"play", "--dev", "--assets", studio.folder.root, "--level", "studio"});
    ASSERT_TRUE(eventually([&] { return game->err().find("marker.toml:1") != std::string::npos; }));
    studio.save("entities/marker.toml", Studio::marker(0));
    ASSERT_TRUE(eventually([&] { return desktop.count(Studio::floor_colour) > 0; }));
    EXPECT_TRUE(shows_a_notice(desktop));
    studio.save("sprites/marker.png", Studio::square(first_paint));
    EXPECT_TRUE(eventually([&] { return desktop.count(first_paint) > 0 && !shows_a_notice(desktop); }));
}

} // namespace
} // namespace ember::test
