#pragma once

#include "platform/sdl.hpp"
#include "screens/events.hpp"

namespace ember {

/// The game's window, which shows the canvas at the largest whole scale that fits.
class Window {
public:
    /// Throws if there is no display.
    Window();

    void set_icon(const SpriteSheet& icon);

    /// Draws the canvas; `present` then shows it, with whatever was drawn over it between.
    void draw(const Image& canvas);
    void present();

    /// From the window's coordinates, as mouse events have them, to the canvas's.
    Vec2 to_canvas(int x, int y) const;

    int refresh_rate() const;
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
};

} // namespace ember
