#include "screens/settings.hpp"

namespace ember {
namespace {

template <std::size_t count>
using DialWords = std::array<std::string_view, count>;

constexpr DialWords<2> off_on{"Off", "On"};
constexpr DialWords<2> hold_toggle{"Hold", "Toggle"};
constexpr DialWords<2> scalings{"Whole pixels", "Fill"};
constexpr DialWords<frame_limits.size()> frame_rates{"Display", "30", "60", "120", "144", "240"};

// clang-format off
constexpr std::array all_dials{
    Dial{Topic::sound, &Settings::volume, "volume", "Volume", "Everything that the game plays.", {}},
    Dial{Topic::sound, &Settings::music_volume, "music_volume", "Music",
         "Each echo adds a layer to the tune.", {}},
    Dial{Topic::sound, &Settings::effects_volume, "effects_volume", "Effects",
         "Spells, bunnies and menus.", {}},

    Dial{Topic::display, &Settings::fullscreen, "fullscreen", "Fullscreen",
         "F11 or Alt+Enter switches this at any time.", off_on},
    Dial{Topic::display, &Settings::fill_window, "scaling", "Scaling",
         "Whole pixels are crisp, and may leave a border.", scalings},
    Dial{Topic::display, &Settings::frame_limit, "frame_rate", "Frame rate",
         "The game runs at the same speed at every rate.", frame_rates},
    Dial{Topic::display, &Settings::confine_mouse, "confine_mouse", "Keep mouse in window",
         "While you play, so that a wide shot cannot click away.", off_on},
    Dial{Topic::display, &Settings::hints, "hints", "Hints",
         "Shows each control when it is first needed.", off_on},

    Dial{Topic::assists, &Settings::speed, "speed", "Game speed",
         "Slows everything alike.", {}, {50, 100, 10}},
    Dial{Topic::assists, &Settings::auto_aim, "auto_aim", "Auto-aim",
         "Aims at the nearest enemy in sight.", off_on},
    Dial{Topic::assists, &Settings::auto_fire, "auto_fire", "Auto-cast",
         "Casts whenever an enemy is in sight.", off_on},
    Dial{Topic::assists, &Settings::toggle_fire, "cast_button", "Cast button",
         "With Toggle, one press starts casting and the next stops.", hold_toggle},
    Dial{Topic::assists, &Settings::toggle_rewind, "rewind_button", "Rewind button",
         "With Toggle, one press starts a rewind and the next ends it.", hold_toggle},
    Dial{Topic::assists, &Settings::shake, "shake", "Screen shake",
         "How far blasts and casts move the camera.", {}},
    Dial{Topic::assists, &Settings::flashes, "flashes", "Flashes",
         "Off, nothing blinks or flashes when it is hit.", off_on},
    Dial{Topic::assists, &Settings::outlines, "outlines", "High-contrast outlines",
         "Draws a line round you, enemies and their shots.", off_on},

    Dial{Topic::controls, &Settings::dead_zone, "dead_zone", "Stick dead zone",
         "Raise it if you drift with the sticks let go.", {}, {0, 50, 5}},
    Dial{Topic::controls, &Settings::rumble, "rumble", "Rumble", "How hard a controller shakes.", {}},
};
// clang-format on

} // namespace

std::span<const Dial> dials()
{
    return all_dials;
}

} // namespace ember
