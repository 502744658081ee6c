#pragma once

#include "devtools/panels/gui_renderer.hpp"
#include "game/media/media.hpp"
#include "platform/window.hpp"

#include <deque>

struct ImGuiContext;

namespace ember {

/// Dear ImGui in the game's window, with the game's font and colours.
class Gui {
public:
    Gui(Window& target, const Font& font);
    ~Gui();
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;

    /// Keeps the event for a coming frame.
    void give(const SDL_Event& event) { waiting.push_back(event); }

    /// Whether keys are for a text field now, or may be once the waiting clicks have been seen.
    bool wants_keys() const;

    /// Whether a point in the window's coordinates is on a panel, or a panel has hold of the pointer.
    bool wants_pointer(Vec2 at) const;

    void begin_frame();

    /// Panels that change by themselves are redrawn ten times a second, unless `is_lively`.
    void end_frame(bool is_lively = false);

private:
    void feed_events();

    Window* window;
    ImGuiContext* context;
    std::optional<GuiRenderer> renderer;
    std::deque<SDL_Event> waiting;
    std::optional<Vec2> pointer;
    Uint32 buttons = 0;
    Uint16 modifiers = 0;
    int scale = 0;
    int frames_since_input = 0;
    int frames_since_click = 100;
    Uint64 last_redraw_ms = 0;
};

} // namespace ember
