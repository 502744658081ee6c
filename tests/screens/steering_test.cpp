#include "game/journey.hpp"
#include "support/sitting.hpp"

namespace ember::test {
namespace {

TEST(Steering, LosingFocusPausesAndLetsGoOfKeys)
{
    Sitting game(yard());
    game.hold(key::letter('D'));
    game.wait(1);
    game.send(FocusChanged{false});
    EXPECT_FALSE(is_moving(game.app));
    game.send(FocusChanged{true});
    game.tap(key::escape);
    game.wait(1);
    EXPECT_EQ(game.controls().move, Vec2{});
}

TEST(Steering, AutoAimPassesOverAFoeBehindAWall)
{
    // The nearer is behind the hedge.
    Sitting game(yard({{"bunny", {250, 130}}, {"bunny", {32, 88}}}, {{"bunny.movement.speed", 0.0}}));
    game.app.settings.auto_aim = 1;
    game.wait(1);
    EXPECT_NEAR(game.controls().aim.x, -1, 0.001);
    EXPECT_FALSE(game.controls().fire);
    game.app.settings.auto_fire = 1;
    game.wait(150);
    EXPECT_EQ(kills_of(*game.app.session), 1);
    EXPECT_FALSE(game.controls().fire);
}

TEST(Steering, TogglesLastFromOnePressToTheNext)
{
    Sitting game(yard());
    game.app.settings.toggle_fire = game.app.settings.toggle_rewind = 1;
    for (const bool is_on : {true, false}) {
        game.tap(mouse::left);
        game.wait(30);
        EXPECT_EQ(game.controls().fire, is_on);
    }
    for (const Phase phase : {Phase::rewinding, Phase::playing}) {
        game.tap(key::letter('R'));
        game.wait(10);
        EXPECT_EQ(game.app.session->phase, phase);
    }
}

TEST(Steering, WithNoShakeTheCameraKeepsStillThroughCasts)
{
    for (const int shake : {0, 100}) {
        Sitting game(yard());
        game.app.settings.shake = shake;
        game.hold(key::right);
        game.wait(1);
        const Camera& camera = game.app.decoration.camera;
        EXPECT_EQ(camera.now.offset == camera.lead, shake == 0);
    }
}

TEST(Steering, TheCameraHoldsBothPlayersHoweverFarTheyPart)
{
    Recipe recipe = level("meadow");
    recipe.settings = {{"bunny.bite.damage", 0.0, {}}, {"bunny.movement.speed", 0.0, {}}};
    Sitting game(recipe);
    constexpr Source second{7};
    game.send(PadChanged{second, true});
    game.tap(pad::back, second);
    int furthest = 0;
    for (const bool parting : {true, false}) {
        game.app.devices.held.clear();
        game.hold(key::letter(parting ? 'A' : 'D'));
        game.hold(parting ? pad::right : pad::left, true, second);
        for (int tick = 0; tick < 170; ++tick) {
            game.wait(1);
            const Camera& camera = game.app.decoration.camera;
            const glm::ivec2 origin = camera_origin(camera, level_of(*game.app.session->present).terrain);
            const Rect view{origin.x, origin.y, canvas_size.x << camera.zoom, canvas_size.y << camera.zoom};
            ASSERT_TRUE(contains(view, game.place(1)) && contains(view, game.place(2))) << tick;
            furthest = greater(furthest, camera.zoom);
        }
    }
    EXPECT_EQ(furthest, 1);
    EXPECT_EQ(game.app.decoration.camera.zoom, 0);
}

TEST(Steering, AHintStaysUntilItsControlHasBeenUsed)
{
    Sitting game(yard());
    const auto due = [&] { return lessons_due(*game.app.session, game.app.profile.journal); };
    game.wait(60);
    EXPECT_EQ(due(), (std::vector{Lesson::move, Lesson::cast}));
    game.hold(key::letter('A'));
    game.wait(60);
    EXPECT_EQ(due(), std::vector{Lesson::cast});
    EXPECT_EQ(game.asked<JournalGrew>().back().journal->lessons, std::set<std::string>{"move"});
}

} // namespace
} // namespace ember::test
