#include "platform/window.hpp"
#include "store/recorder.hpp"
#include "store/recording_reader.hpp"
#include "support/desktop.hpp"
#include "support/game.hpp"
#include "view/palette.hpp"

#include <csignal>
#include <fstream>
#include <thread>

namespace ember::test {
namespace {

constexpr Rect pause_heading{560, 176, 160, 50};

bool shows_pause(const Desktop& desktop)
{
    return desktop.count(colour::gold, pause_heading) > 500;
}

/// What the newest recording holds so far.
Recording so_far(const Desktop& desktop)
{
    Recording recording;
    const auto opens = [&] {
        try {
            recording = read_recording(read_file(newest_recording_in(desktop.user.root).value_or("")), "",
                                       {library().registry, {}, {}});
            return !recording.entries.empty();
        } catch (const BadInput&) {
            return false;
        }
    };
    if (!eventually(opens)) throw std::runtime_error("nothing was recorded");
    return recording;
}

Controls latest_controls(const Desktop& desktop)
{
    return so_far(desktop).entries.back().controls[0];
}

/// In hundredths of a second.
long processor_time(const Process& process)
{
    std::ifstream status("/proc/" + std::to_string(process.id) + "/stat");
    const std::vector<std::string> fields(std::istream_iterator<std::string>(status), {});
    return std::stol(fields.at(13)) + std::stol(fields.at(14));
}

TEST(Window, TheMouseAimsTrueAtEverySizeAndTheBarsAreBlack)
{
    struct Size {
        glm::ivec2 window;
        const char* scaling;
        Rect picture;
    };
    const Desktop desktop(1400, 900);
    for (const Size& size : {Size{{700, 500}, "Whole pixels", {30, 70, 640, 360}},
                             Size{{1400, 800}, "Whole pixels", {60, 40, 1280, 720}},
                             Size{{960, 800}, "Fill", {0, 130, 960, 540}}}) {
        SCOPED_TRACE(size.window.x);
        desktop.user.write("settings.json", nlohmann::json{{"format", 1}, {"scaling", size.scaling}}.dump());
        const auto game = desktop.launch({"play", "--level", "yard"});
        desktop.act({"windowmove", desktop.window(), "0", "0", "windowsize", "--sync", desktop.window(),
                     std::to_string(size.window.x), std::to_string(size.window.y)});
        const Rect picture = size.picture;
        ASSERT_TRUE(eventually([&] {
            return desktop.count(0, picture) == 0 &&
                   desktop.count(0, {0, 0, 1400, 900}) == 1400 * 900 - picture.width * picture.height;
        }));

        // The yard is smaller than the canvas, so it is in the middle. The mouse goes 80 left of the mage, 60
        // down.
        const Vec2 mage =
            (Vec2(canvas_size) - level_of(*begin(yard()).present).terrain.extent()) * 0.5F + Vec2(152, 88);
        const glm::ivec2 at =
            Vec2(picture.x, picture.y) + (mage + Vec2(-80, 60)) * (static_cast<float>(picture.width) / 640);
        desktop.act({"mousemove", std::to_string(at.x), std::to_string(at.y)});
        EXPECT_TRUE(
            eventually([&] { return length(latest_controls(desktop).aim - Vec2(-0.8, 0.6)) < 0.01F; }));
        game->signal(SIGTERM);
        game->wait();
    }
}

TEST(Window, LosingFocusPausesLetsGoOfKeysAndThenSleeps)
{
    const Desktop desktop;
    const auto game = desktop.launch({"play", "--level", "yard"}, {{"SDL_AUDIODRIVER", "none"}});
    desktop.act({"keydown", "d"});
    ASSERT_TRUE(eventually([&] { return latest_controls(desktop).move == Vec2(1, 0); }));
    // Window 0 is none, so the key comes up where the game cannot hear it.
    desktop.act({"windowfocus", "0"});
    ASSERT_TRUE(eventually([&] { return shows_pause(desktop); }));
    desktop.act({"keyup", "d"});
    EXPECT_TRUE(eventually([&] {
        const long before = processor_time(*game);
        std::this_thread::sleep_for(std::chrono::seconds(1));
        return processor_time(*game) == before;
    }));
    desktop.act({"windowfocus", "--sync", desktop.window(), "key", "Escape"});
    EXPECT_TRUE(eventually([&] { return latest_controls(desktop).move == Vec2{}; }));
}

TEST(Window, AFrenchKeyboardMovesByZqsdAndThePromptSaysSo)
{
    const Desktop desktop;
    const auto paused_picture = [&](const std::string& keys) {
        const auto game = desktop.launch({"play", "--level", "yard"});
        desktop.act({"keydown", keys.substr(0, 1), "keydown", keys.substr(1)});
        EXPECT_TRUE(eventually([&] {
            return length(latest_controls(desktop).move - unit({-1, -1})) < 0.001F;
        }));
        desktop.act({"keyup", keys.substr(0, 1), "keyup", keys.substr(1), "key", "Escape"});
        EXPECT_TRUE(eventually([&] { return shows_pause(desktop); }));
        const Image screen = desktop.screen();
        game->signal(SIGTERM);
        game->wait();
        std::filesystem::remove_all(desktop.user / "recordings");
        std::vector<Pixel> cap;
        for (int y = 282; y < 306; ++y) cap.insert(cap.end(), screen.row(y) + 800, screen.row(y) + 960);
        return cap;
    };
    // Prompts are known by their look: ZQSD bound on a US keyboard must give the same key cap.
    const std::vector<Pixel> wasd = paused_picture("wa");
    desktop.user.write(
        "settings.json",
        R"({"format": 1, "bindings": {"up": ["key 29", null, null, null], "left": ["key 20", null, null, null]}})");
    const std::vector<Pixel> zqsd = paused_picture("zq");
    std::filesystem::remove(desktop.user / "settings.json");
    ASSERT_EQ(desktop.run({"setxkbmap", "fr"}).status, 0);
    EXPECT_TRUE(paused_picture("zq") == zqsd);
    EXPECT_FALSE(zqsd == wasd);
}

TEST(Window, ARunThatWasClosedGoesOnFromTheTitleWhereItStopped)
{
    const Desktop desktop;
    auto game = desktop.launch(
        {"play", "--level", "meadow", "--set", "bunny.bite.damage=0", "--dump", desktop.user / "left.json"});
    desktop.act({"keydown", "Right"});
    ASSERT_TRUE(eventually([&] { return bool{latest_controls(desktop).fire}; }));
    game->signal(SIGTERM);
    ASSERT_EQ(game->wait().status, 0);
    desktop.act({"keyup", "Right", "mousemove", "5", "5"});

    game = desktop.launch({"--dump", desktop.user / "found.json"});
    desktop.act({"key", "Return"});
    ASSERT_TRUE(eventually([&] { return shows_pause(desktop); }));
    desktop.act({"key", "Up", "key", "Return"});
    EXPECT_EQ(game->wait().status, 0);
    EXPECT_TRUE(read_file(desktop.user / "found.json") == read_file(desktop.user / "left.json"));
}

TEST(Window, ASoundDeviceThatFailsDoesNotStopTheGame)
{
    const Desktop desktop;
    const auto game = desktop.launch({"play", "--level", "yard"},
                                     {{"SDL_AUDIODRIVER", "disk"}, {"SDL_DISKAUDIOFILE", "/dev/full"}});
    ASSERT_TRUE(eventually([&] { return game->err().find("the device has gone") != std::string::npos; }));
    desktop.act({"keydown", "Left"});
    EXPECT_TRUE(eventually([&] { return bool{latest_controls(desktop).fire}; }));
    game->signal(SIGINT);
    EXPECT_EQ(game->wait().status, 0);
}

TEST(Display, ThePictureComesBackAfterTheRendererLosesItsTextures)
{
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
    Window window;
    SDL_ResetHint(SDL_HINT_VIDEODRIVER);
    window.draw(Image(canvas_size.x, canvas_size.y, colour::red));
    SDL_Event lost{};
    lost.type = SDL_RENDER_DEVICE_RESET;
    EXPECT_TRUE(window.notice(lost));
    window.draw(Image(canvas_size.x, canvas_size.y, colour::gold));
    const SDL_Rect spot{canvas_size.x / 2, canvas_size.y / 2, 1, 1};
    Pixel shown = 0;
    SDL_RenderReadPixels(window.renderer(), &spot, SDL_PIXELFORMAT_ARGB8888, &shown, sizeof(shown));
    EXPECT_EQ(shown, colour::gold);
}

} // namespace
} // namespace ember::test
