#pragma once

// What goes into the fold, and what comes out of it for the shell to do.

#include "game/media/media.hpp"
#include "game/recording.hpp"
#include "screens/buttons.hpp"

namespace ember {

constexpr glm::ivec2 canvas_size{640, 360};

/// Something that can be played from the title.
enum class Mode { classic, as_launched };

struct Tick {
    std::optional<AllControls> piloted; ///< Where a script or the bot plays in place of the devices.
};
struct ButtonChanged {
    Button button;
    bool down = false;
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
struct Quit {};
struct RunLoaded {
    Mode mode = Mode::classic;
    std::shared_ptr<const Session> session;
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

using Event = std::variant<Tick, ButtonChanged, PointerMoved, WheelTurned, FocusChanged, Quit, RunLoaded,
                           RecordingLoaded, MediaLoaded, Amend, Notice, ToolsCalled>;

struct PlaySound {
    Name sound = Name::none;
    float volume = 1;
    float pan = 0; ///< From -1, left, to 1.
    bool reversed = false;
    bool in_tune = false; ///< A jingle, whose pitch must not vary.
};
struct LoadRun {
    Mode mode = Mode::classic;
};
struct LoadLastRecording {};

// What happened to the session, for whoever records it.
struct Began {};
struct Advanced {
    AllControls controls{};
};
struct Amended {
    Amendment amendment;
};

using Effect = std::variant<PlaySound, LoadRun, LoadLastRecording, Began, Advanced, Amended>;
using Effects = std::vector<Effect>;

inline bool is_press(const Event& event, Button button)
{
    const auto* changed = std::get_if<ButtonChanged>(&event);
    return changed != nullptr && changed->down && changed->button == button;
}

} // namespace ember
