#pragma once

// Each screen's state. Its `show` and `update` are in the source file of its name, and its look is in view/.

#include "screens/menu.hpp"

namespace ember {

struct Title {
    Menu menu;
};

struct Play {
    Ticks since_victory = 0;
};

struct Pause {
    Menu menu;
};

/// The last seconds of a lost run, slowly.
struct LastMoments {
    Ticks world_tick = 0;
    Ticks lingered = 0;
};

struct Ended {
    Menu menu;
};

/// Shows a recording.
struct Viewer {
    std::shared_ptr<const Recording> recording;
    float speed = 1;
    bool paused = false;
    bool scrubbing = false;
    std::optional<Ticks> wanted; ///< A seek waits for the next tick, so that a dragging mouse makes only one.
};

constexpr Rect scrub_bar{96, 338, 448, 14};
constexpr Rect pause_button{12, 334, 22, 22};

using Screen = std::variant<Title, Play, Pause, LastMoments, Ended, Viewer>;

} // namespace ember
