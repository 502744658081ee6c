#include "platform/pads.hpp"

#include "game/journey.hpp"
#include "screens/prompts.hpp"
#include "support/sitting.hpp"

namespace ember::test {
namespace {

/// SDL's own virtual controllers, through the game's translation and into its fold.
class Controllers : public testing::Test {
protected:
    Controllers()
    {
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        pads.emplace();
    }

    SDL_Joystick* plug_in()
    {
        SDL_VirtualJoystickDesc description{};
        description.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
        description.type = SDL_JOYSTICK_TYPE_GAMECONTROLLER;
        description.naxes = SDL_CONTROLLER_AXIS_MAX;
        description.nbuttons = SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1;
        description.userdata = &strongest_rumble;
        description.Rumble = [](void* strongest, Uint16 low, Uint16) {
            *static_cast<int*>(strongest) = std::max<int>(*static_cast<int*>(strongest), low);
            return 0;
        };
        const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(SDL_JoystickAttachVirtualEx(&description));
        pump();
        SDL_Joystick* pad = SDL_JoystickFromInstanceID(id);
        if (pad == nullptr) throw sdl_failure("the game did not open the controller");
        for (const auto trigger : {SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_CONTROLLER_AXIS_TRIGGERRIGHT})
            tilt(pad, trigger, -1);
        return pad;
    }

    void unplug(SDL_Joystick* pad)
    {
        int index = 0;
        while (SDL_JoystickGetDeviceInstanceID(index) != SDL_JoystickInstanceID(pad)) ++index;
        SDL_JoystickDetachVirtual(index);
        pump();
    }

    void press(SDL_Joystick* pad, SDL_GameControllerButton button)
    {
        for (const Uint8 state : {SDL_PRESSED, SDL_RELEASED}) {
            SDL_JoystickSetVirtualButton(pad, button, state);
            pump();
        }
    }

    void tilt(SDL_Joystick* pad, SDL_GameControllerAxis axis, float value)
    {
        SDL_JoystickSetVirtualAxis(pad, axis, static_cast<Sint16>(value * SDL_JOYSTICK_AXIS_MAX));
        pump();
    }

    void pump()
    {
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            for (const Event& translated : pads->translate(event)) game.send(translated);
        }
    }

    int strongest_rumble = 0;
    std::optional<Pads> pads;
    Sitting game;
};

TEST_F(Controllers, WorkTheMenusFromTheTitleIntoARun)
{
    SDL_Joystick* pad = plug_in();
    press(pad, SDL_CONTROLLER_BUTTON_A);
    EXPECT_EQ(game.selected(), "Normal");
    press(pad, SDL_CONTROLLER_BUTTON_B);
    // A stick that trembles about the threshold moves the selection once.
    for (const float value : {0.7F, 0.55F, 0.7F, 0.0F}) tilt(pad, SDL_CONTROLLER_AXIS_LEFTY, value);
    EXPECT_EQ(game.selected(), "Classic");
    press(pad, SDL_CONTROLLER_BUTTON_A);
    game.wait(1);
    EXPECT_FALSE(game.controls().dash);
    EXPECT_EQ(prompt_for(grip_of(game.app), Action::rewind), "LT");
    press(pad, SDL_CONTROLLER_BUTTON_START);
    press(pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    press(pad, SDL_CONTROLLER_BUTTON_A);
    press(pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    press(pad, SDL_CONTROLLER_BUTTON_DPAD_LEFT);
    EXPECT_EQ(game.app.settings.volume, 90);
    game.tap(key::escape);
    EXPECT_EQ(prompt_for(grip_of(game.app), Action::rewind), "R");
}

TEST_F(Controllers, TwinSticksMoveAndCastAndTheDeadZoneIsRound)
{
    game = Sitting(yard());
    SDL_Joystick* pad = plug_in();
    tilt(pad, SDL_CONTROLLER_AXIS_LEFTX, 0.19F);
    game.wait(1);
    EXPECT_EQ(game.controls().move, Vec2{});
    // Each axis is inside the dead zone of 0.2, and the two together are not.
    tilt(pad, SDL_CONTROLLER_AXIS_LEFTY, 0.19F);
    game.wait(1);
    EXPECT_NEAR(length(game.controls().move), (0.2687F - 0.2F) / 0.75F, 0.002F);
    game.app.settings.dead_zone = 30;
    tilt(pad, SDL_CONTROLLER_AXIS_RIGHTX, -0.6F);
    tilt(pad, SDL_CONTROLLER_AXIS_RIGHTY, 0.8F);
    game.wait(20);
    EXPECT_EQ(game.controls().move, Vec2{});
    EXPECT_NEAR(game.controls().aim.x, -0.6F, 0.001F);
    EXPECT_GT(totals_of(*game.app.session).casts, 0);
    tilt(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, 1);
    game.wait(2);
    EXPECT_EQ(game.app.session->phase, Phase::rewinding);
}

TEST_F(Controllers, LosingTheOneInUsePausesAndLetsGoOfItsStick)
{
    game = Sitting(yard());
    SDL_Joystick* pad = plug_in();
    tilt(pad, SDL_CONTROLLER_AXIS_LEFTX, 1);
    unplug(plug_in());
    game.wait(1);
    EXPECT_EQ(game.controls().move, Vec2(1, 0));
    unplug(pad);
    ASSERT_TRUE(game.is_on<Pause>());
    press(plug_in(), SDL_CONTROLLER_BUTTON_START);
    game.wait(1);
    EXPECT_EQ(game.app.session->tick, 2);
    EXPECT_EQ(game.controls().move, Vec2{});
}

TEST_F(Controllers, TwoPlayersHaveOneEachAndTheSecondCanBeReplaced)
{
    game = Sitting(yard());
    SDL_Joystick* one = plug_in();
    SDL_Joystick* two = plug_in();
    press(two, SDL_CONTROLLER_BUTTON_BACK);
    game.wait(2);
    ASSERT_TRUE(wands_of(*game.app.session, 2));
    const std::array before{game.place(1), game.place(2)};
    tilt(one, SDL_CONTROLLER_AXIS_LEFTX, -1);
    tilt(two, SDL_CONTROLLER_AXIS_LEFTY, 1);
    game.wait(15);
    EXPECT_LT(game.place(1).x, before[0].x - 20);
    EXPECT_EQ(game.place(1).y, before[0].y);
    EXPECT_GT(game.place(2).y, before[1].y + 20);

    unplug(two);
    game.wait(5);
    ASSERT_TRUE(game.is_on<Joining>());
    EXPECT_EQ(game.app.session->tick, 17);
    SDL_Joystick* spare = plug_in();
    press(spare, SDL_CONTROLLER_BUTTON_A);
    tilt(spare, SDL_CONTROLLER_AXIS_LEFTX, 1);
    game.wait(1);
    EXPECT_EQ(game.controls(1).move, Vec2(-1, 0));
    EXPECT_EQ(game.controls(2).move, Vec2(1, 0));
    EXPECT_TRUE(game.controls(2).joined);
}

TEST_F(Controllers, ABiteRumblesAsHardAsTheSettingSays)
{
    game = Sitting(yard({{"bunny", {160, 88}}}));
    game.app.settings.rumble = 50;
    press(plug_in(), SDL_CONTROLLER_BUTTON_Y);
    for (int tick = 0; tick < 600 && totals_of(*game.app.session).hearts_lost == 0; ++tick) game.wait(1);
    for (const Rumble& rumble : game.asked<Rumble>()) shake_pad(rumble);
    EXPECT_EQ(strongest_rumble, 32767);
}

} // namespace
} // namespace ember::test
