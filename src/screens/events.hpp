#pragma once

// What goes into the fold, and what comes out of it for the shell to do.

#include "game/media/media.hpp"
#include "game/recording.hpp"
#include "screens/profile.hpp"
#include "screens/settings.hpp"

namespace ember {

constexpr glm::ivec2 canvas_size{640, 360};

struct Tick {
    std::optional<AllControls> piloted; ///< Where a script or the bot plays in place of the devices.
};
struct ButtonChanged {
    Button button;
    bool down = false;
    Source source = Source::desk;
};
struct AxisMoved {
    Source source{};
    int axis = 0;
    float value = 0; ///< From -1 to 1.
};
struct PadChanged {
    Source source{};
    bool connected = false;
    PadStyle style = PadStyle::xbox;
};
/// What is printed on each key, by its code.
struct KeysNamed {
    std::shared_ptr<const std::vector<std::string>> names;
};
struct PointerMoved {
    Vec2 at{}; ///< On the canvas.
};
struct WheelTurned {
    int notches = 0; ///< Away from the user.
};
struct FocusChanged {
    bool focused = false;
};
struct FullscreenToggled {};
struct Quit {};
struct RunLoaded {
    Outing outing;
    std::shared_ptr<const Session> session;
    bool is_resumed = false;
    Footprints trail{}; ///< Of a Daily, so far.
    std::shared_ptr<const Ghost> ghost{};
};
struct SavedRunsFound {
    std::vector<SavedRun> runs;
};
struct RecordingLoaded {
    std::shared_ptr<const Recording> recording;
};
struct MediaLoaded {
    std::shared_ptr<const Media> media;
};
/// The designer's tools have work for the fold's thread. They take this event themselves.
struct ToolsCalled {};
struct Amend {
    Amendment amendment;
};
/// A message that stays on the screen until the next, which may be empty.
struct Notice {
    std::string text;
};

/// A message for the player, which goes away by itself.
struct Told {
    std::string text;
};

using Event = std::variant<Tick, ButtonChanged, AxisMoved, PadChanged, KeysNamed, FullscreenToggled,
                           SavedRunsFound, Told, PointerMoved, WheelTurned, FocusChanged, Quit, RunLoaded,
                           RecordingLoaded, MediaLoaded, Amend, Notice, ToolsCalled>;

struct PlaySound {
    Name sound = Name::none;
    float volume = 1;
    float pan = 0; ///< From -1, left, to 1.
    bool reversed = false;
    bool in_tune = false; ///< A jingle, whose pitch must not vary.
};
struct Rumble {
    Source source{};
    float strength = 0; ///< Up to 1.
    int ms = 0;
};
struct LoadRun {
    Outing outing;
};
struct ResumeRun {
    std::string id;
};
struct LoadLastRecording {};

// What must be kept for the player. These hold pointers so that an effect stays small.
struct SettingsChanged {
    std::shared_ptr<const Settings> before;
    std::shared_ptr<const Settings> after;
};
struct JournalGrew {
    std::shared_ptr<const Journal> journal;
};
struct SuspendRun {
    Outing outing;
    std::shared_ptr<const Session> session;
    std::shared_ptr<const Footprints> trail;
};
struct RunEnded {
    std::shared_ptr<const Ghost> result;
};
struct DiscardRun {
    std::string id;
};

// What happened to the session, for whoever records it.
struct Began {
    bool is_resumed = false;
};
struct Advanced {
    AllControls controls{};
};
struct Amended {
    Amendment amendment;
};

using Effect = std::variant<PlaySound, Rumble, LoadRun, ResumeRun, SettingsChanged, JournalGrew, SuspendRun,
                            RunEnded, DiscardRun, LoadLastRecording, Began, Advanced, Amended>;
using Effects = std::vector<Effect>;

/// Null unless the event is a button going down.
inline const ButtonChanged* press_in(const Event& event)
{
    const auto* changed = std::get_if<ButtonChanged>(&event);
    return changed != nullptr && changed->down ? changed : nullptr;
}

inline bool is_press(const Event& event, Button button)
{
    const ButtonChanged* press = press_in(event);
    return press != nullptr && press->button == button;
}

} // namespace ember
