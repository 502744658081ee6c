#pragma once

#include "platform/sdl.hpp"
#include "screens/events.hpp"
#include "screens/settings.hpp"

namespace ember {

/// The game's window, which shows the canvas as large as fits, between black bars.
class Window {
public:
    /// Throws if there is no display.
    Window();

    void set_icon(const SpriteSheet& icon);

    /// Brings the window into line with the settings.
    void follow(const Settings& settings, bool is_playing);

    /// True if the event means that the window must be drawn again.
    bool notice(const SDL_Event& event);

    /// Draws the canvas; `present` then shows it, with whatever was drawn over it between.
    void draw(const Image& canvas);
    void present();

    /// From the window's coordinates, as mouse events have them, to the canvas's.
    Vec2 to_canvas(int x, int y) const;

    int refresh_rate() const;
    bool waits_for_display() const { return has_vsync; }
    bool is_hidden() const;

    SDL_Window* handle() const { return window.get(); }
    SDL_Renderer* renderer() const { return drawer.get(); }

private:
    void open();
    bool open_on_gpu();

    /// In pixels, which on a dense display are not the window's coordinates.
    SDL_Rect canvas_box() const;

    Subsystem video;
    Owned<SDL_Window, SDL_DestroyWindow> window;
    Owned<SDL_Renderer, SDL_DestroyRenderer> drawer;
    Owned<SDL_Texture, SDL_DestroyTexture> texture;
    bool has_vsync = false;
    bool is_fullscreen = false;
    bool fills = false;
};

} // namespace ember
