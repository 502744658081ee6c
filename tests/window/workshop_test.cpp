#include "devtools/panels/theme.hpp"
#include "game/features/shots.hpp"
#include "store/recorder.hpp"
#include "store/recording_reader.hpp"
#include "support/desktop.hpp"
#include "support/game.hpp"

#include <csignal>

namespace ember::test {
namespace {

// Places in a window of 1280 by 720.
constexpr glm::ivec2 search_field{1100, 83};
constexpr glm::ivec2 spawn_button{988, 148};
constexpr glm::ivec2 first_value{1140, 198};
constexpr glm::ivec2 save_button{1250, 20};
constexpr glm::ivec2 console_field{300, 705};
constexpr Rect side_panel{960, 0, 320, 720};

void click_at(const Desktop& desktop, glm::ivec2 at)
{
    desktop.act({"mousemove", std::to_string(at.x), std::to_string(at.y), "click", "1"});
}

void type_at(const Desktop& desktop, glm::ivec2 at, const std::string& text)
{
    click_at(desktop, at);
    desktop.act({"type", text});
    desktop.act({"key", "Return"});
}

bool is_lit(const Desktop& desktop, glm::ivec2 button)
{
    const Rect round_it{button.x - 15, button.y - 8, 30, 16};
    return desktop.count(colour::gold, round_it) + desktop.count(colour::yellow, round_it) > 200;
}

void open_workshop(const Desktop& desktop)
{
    desktop.act({"key", "F1"});
    ASSERT_TRUE(eventually([&] {
        return desktop.count(colour::ink, side_panel) > 120'000 &&
               desktop.count(colour::orange, side_panel) > 50;
    }));
}

/// What the game has recorded so far.
struct Witnessed {
    Session last;
    std::vector<int> hurts;
    std::map<Entity, float> shot_speeds;
};

Witnessed witness(const Desktop& desktop)
{
    const Recording recording = read_recording(read_file(newest_recording_in(desktop.user.root).value()),
                                               "run", {library().registry, {}, {}});
    Witnessed seen{seek(recording, recording.first_tick()), {}, {}};
    while (seen.last.tick < recording.last_tick()) {
        seen.last = amended(recording, played_on(recording, std::move(seen.last)));
        for (const Hurt& hurt : events_of<Hurt>(*seen.last.world)) seen.hurts.push_back(hurt.amount);
        for_each<Damage, Velocity>(*seen.last.world, [&](Entity id, Damage, Velocity velocity) {
            seen.shot_speeds[id] = std::sqrt(squared(velocity.per_second));
        });
    }
    return seen;
}

TEST(Window, TheInspectorRetunesTheFireballAndSavesOnlyThoseValues)
{
    const auto fireball_file = [](const std::string& speed, const std::string& damage) {
        return "# The plain spell.\r\n[movement]\r\nspeed   = " + speed +
               "  # brisk\r\n\r\n[damage]\r\n\tamount=" + damage +
               "\r\n\r\n[lifetime]\r\nduration = 1.20\r\n[casting]\r\ncooldown = 2 # one shot a "
               "click\r\n[sprite]\r\nsheet = 'fireball'";
    };
    const Scratch mod;
    const Path file = mod.write("entities/fireball.toml", fireball_file("360", "10"));
    const Desktop desktop;
    const auto game = desktop.launch({"play", "--dev", "--level", "yard", "--assets", mod.root, "--set",
                                      "bunny.health.max=50", "--set", "bunny.movement.speed=0"});
    open_workshop(desktop);

    // A second bunny, out of the way, keeps the level from being won.
    constexpr glm::ivec2 right_of_the_player{570, 234};
    type_at(desktop, search_field, "bunny");
    int bunnies = 0;
    for (const glm::ivec2 place : {right_of_the_player, {280, 340}}) {
        click_at(desktop, spawn_button);
        ASSERT_TRUE(eventually([&] { return is_lit(desktop, spawn_button); }));
        click_at(desktop, place);
        ++bunnies;
        ASSERT_TRUE(
            eventually([&] { return count_kind(*witness(desktop).last.present, bunny_kind) == bunnies; }));
    }

    type_at(desktop, search_field, "fireball.amount");
    type_at(desktop, first_value, "30");
    ASSERT_TRUE(eventually([&] { return is_lit(desktop, save_button); }));
    const auto cast_until = [&](const std::function<bool(const Witnessed&)>& is_done) {
        return eventually([&] {
            if (is_done(witness(desktop))) return true;
            click_at(desktop, right_of_the_player);
            return false;
        });
    };
    ASSERT_TRUE(cast_until([](const Witnessed& seen) { return kills_of(seen.last) == 1; }));
    EXPECT_THAT(witness(desktop).hurts, testing::ElementsAre(30, 30));

    type_at(desktop, search_field, "fireball.speed");
    type_at(desktop, first_value, "12");
    ASSERT_TRUE(cast_until(
        [](const Witnessed& seen) { return std::abs(seen.shot_speeds.rbegin()->second - 12) < 0.01F; }));

    EXPECT_EQ(read_file(file), fireball_file("360", "10"));
    click_at(desktop, save_button);
    ASSERT_TRUE(eventually([&] { return !is_lit(desktop, save_button); }));
    EXPECT_EQ(read_file(file), fireball_file("12", "30"));
    game->signal(SIGTERM);
    EXPECT_EQ(game->wait().status, 0);
    EXPECT_EQ(emberwarren({"replay", *newest_recording_in(desktop.user.root), "--verify"}).status, 0);
}

TEST(Window, TheWorkshopInTheViewerScrubsAndItsConsoleBranchesOff)
{
    const Desktop desktop;
    emberwarren({"sim", "--level", "yard", "--ticks", "36000", "--record", desktop.user / "run.ewr"});
    const std::string before = read_file(desktop.user / "run.ewr");
    const auto game = desktop.launch({"replay", desktop.user / "run.ewr"});
    open_workshop(desktop);
    click_at(desktop, {448, 517}); // halfway along the timeline
    // Its letters and spaces must not reach the viewer, where a space would start it playing.
    type_at(desktop, console_field, "spawn bunny 60 60");
    ASSERT_TRUE(eventually([&] {
        const std::optional<Path> file = newest_recording_in(desktop.user.root);
        return file && emberwarren({"replay", *file, "--verify"}).out.find("bunny") != std::string::npos;
    }));
    EXPECT_NEAR(witness(desktop).last.tick, 18000, 100);
    EXPECT_EQ(read_file(desktop.user / "run.ewr"), before);
}

} // namespace
} // namespace ember::test
