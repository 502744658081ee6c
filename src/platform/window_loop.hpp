#pragma once

#include "platform/event_queue.hpp"
#include "platform/window.hpp"

namespace ember {

/// Something drawn over the game at the window's full resolution, on the main thread.
class Overlay {
public:
    virtual ~Overlay() = default;

    /// True keeps the event from the game.
    virtual bool take(const SDL_Event& event) = 0;

    /// Called each frame, after the canvas is drawn. `render_ms` is what the last frame took.
    virtual void draw(const App& app, float since_tick, float render_ms) = 0;

    /// While it is, frames keep coming and the mouse pointer shows.
    virtual bool is_open() const = 0;
};

struct WindowRun {
    App app;
    AppFold::Update update;
    AppFold::Sink sink;
    Pilot pilot;
    int frames = 0; ///< Above 0, quits after so many, and never waits for an event.
    Overlay* overlay = nullptr;
    std::function<void(const SDL_Event&)> watch_sdl{}; ///< Sees each event, on the main thread.
};

struct WindowResult {
    App app; ///< The last that had a screen.
    Image last_frame;
    std::vector<float> frame_ms; ///< The work of each frame, kept only for a run of so many frames.
    double seconds = 0;
};

/// Runs the fold on a thread of its own, while this one pumps SDL and draws the latest app.
WindowResult run_in_window(Window& window, EventQueue& queue, WindowRun run);

} // namespace ember
