#pragma once

#include "engine/fold.hpp"
#include "screens/decoration.hpp"
#include "screens/devices.hpp"
#include "screens/lessons.hpp"
#include "screens/screens.hpp"

namespace ember {

/// How fast game ticks follow real ones.
struct Pace {
    float speed = 1;
    float progress = 0; ///< Towards the next game tick.

    /// How many game ticks this real one is worth.
    int advance();

    /// How far from the last world to the present one to draw, `since_tick` of a real tick later.
    float blend(float since_tick) const
    {
        return speed <= 0 || speed > 1 ? 1 : lesser(progress + since_tick * speed, 1.0F);
    }
};

/// Who is there to see the game.
enum class Audience {
    player,
    camera, ///< Pictures will be taken, but play never waits, pauses or gives way to a menu.
    none,   ///< The same, with no decoration.
};

/// What the menus know of the assets outside any run.
struct Almanac {
    struct Entry {
        std::string name;
        std::string title;
        std::string about;
    };

    std::vector<Entry> difficulties;
    std::vector<Region> regions;
    std::shared_ptr<const Rules> rules; ///< For the spellbook. Null while a designer's files are broken.
};

/// What goes with the session while a player has it.
struct Run {
    Outing outing;
    bool is_open = false; ///< It has been neither scored nor put away.
    Footprints trail;
    std::shared_ptr<const Ghost> ghost;
    Practice practice{};
};

/// A message that passes.
struct Toast {
    std::string text;
    Ticks left = 0;
};

/// The whole program, as one value.
struct App {
    std::vector<Screen> screens; ///< The last is on top. The program ends when there is none.
    std::optional<Session> session;
    Run run;
    Audience audience = Audience::player;
    bool piloted = false; ///< A script or the bot plays.
    std::shared_ptr<const Media> media;
    Decoration decoration;
    Devices devices;
    Pace pace;
    std::string notice;
    Toast toast;
    Settings settings;
    Profile profile;
    std::shared_ptr<const Almanac> almanac;
};

using AppFold = Fold<App, Event, Effect>;

/// Puts an app that has no screen yet at the title.
App at_title(App app);

inline Grip grip_of(const App& app, int seat = 0)
{
    return {app.devices, app.settings, seat};
}

AppFold::Updated update(App app, const Event& event, const Machine& machine);

inline bool finished(const App& app)
{
    return app.screens.empty();
}

/// False while nothing would change without input, so that the program can sleep.
bool is_moving(const App& app);

/// What should be playing.
struct Music {
    std::string tune;
    int layers = 0; ///< One for each living echo.
    float volume = 1;

    bool operator==(const Music&) const = default;
};

Music music_of(const App& app);

} // namespace ember
