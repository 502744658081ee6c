#include "platform/window.hpp"

#include <SDL_opengl.h>
#include <spdlog/spdlog.h>

#include <filesystem>

namespace ember {
namespace {

/// Asking OpenGL loads a software driver where there is no GPU, which takes longer than the rest of start-up.
bool may_have_gpu()
{
#ifdef __linux__
    return std::ranges::any_of(std::array{"/dev/dri", "/dev/nvidiactl", "/dev/dxg"}, [](const char* device) {
        std::error_code ignored;
        return std::filesystem::exists(device, ignored);
    });
#else
    return true;
#endif
}

std::string gl_renderer_name()
{
    const auto get_string =
        reinterpret_cast<const GLubyte* (*)(GLenum)>(SDL_GL_GetProcAddress("glGetString"));
    const GLubyte* name = get_string != nullptr ? get_string(GL_RENDERER) : nullptr;
    return name != nullptr ? reinterpret_cast<const char*>(name) : "";
}

Uint32 video_subsystem()
{
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_MINIMIZE_ON_FOCUS_LOSS, "0");
    return SDL_INIT_VIDEO;
}

} // namespace

Window::Window() : video(video_subsystem())
{
    if (!video.started()) throw sdl_failure("no display can be opened");
    // With no display, SDL falls back on a driver whose windows nobody can see.
    if (SDL_GetCurrentVideoDriver() == std::string_view("offscreen") &&
        SDL_GetHint(SDL_HINT_VIDEODRIVER) == nullptr) {
        throw std::runtime_error("no display can be opened; `sim` plays without one");
    }
    if (!may_have_gpu() || !open_on_gpu()) {
        // SDL calls llvmpipe accelerated, but its own software renderer is many times faster.
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
        open();
        drawer.reset(SDL_CreateRenderer(window.get(), -1, SDL_RENDERER_SOFTWARE));
        if (!drawer) throw sdl_failure("no renderer can be made");
        spdlog::info("renderer: software, as there is no GPU ({})", SDL_GetCurrentVideoDriver());
    }
    SDL_StopTextInput();
}

void Window::open()
{
    drawer.reset();
    window.reset();
    SDL_Rect screen{0, 0, 2 * canvas_size.x, 2 * canvas_size.y};
    SDL_GetDisplayUsableBounds(0, &screen);
    const int scale = screen.w >= 2 * canvas_size.x && screen.h >= 2 * canvas_size.y
                          ? greater(2, screen.h * 3 / 4 / canvas_size.y)
                          : 1;
    window.reset(SDL_CreateWindow("Emberwarren", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                  canvas_size.x * scale, canvas_size.y * scale,
                                  SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI));
    if (!window) throw sdl_failure("no window can be opened");
    SDL_SetWindowMinimumSize(window.get(), canvas_size.x, canvas_size.y);
}

bool Window::open_on_gpu()
{
    open();
    drawer.reset(SDL_CreateRenderer(window.get(), -1, SDL_RENDERER_ACCELERATED | SDL_RENDERER_PRESENTVSYNC));
    SDL_RendererInfo info{};
    if (!drawer || SDL_GetRendererInfo(drawer.get(), &info) != 0) return false;
    const std::string name =
        std::string_view(info.name).starts_with("opengl") ? gl_renderer_name() : info.name;
    for (const char* imitation : {"llvmpipe", "softpipe", "swrast", "Software Rasterizer"}) {
        if (name.find(imitation) != std::string::npos) return false;
    }
    spdlog::info("renderer: {} on {} ({})", info.name, name, SDL_GetCurrentVideoDriver());
    has_vsync = (info.flags & SDL_RENDERER_PRESENTVSYNC) != 0;
    return true;
}

void Window::set_icon(const SpriteSheet& icon)
{
    Image image = *icon.image;
    const Owned<SDL_Surface, SDL_FreeSurface> surface(SDL_CreateRGBSurfaceWithFormatFrom(
        image.pixels.data(), image.width, image.height, 32, image.width * 4, SDL_PIXELFORMAT_ARGB8888));
    if (surface) SDL_SetWindowIcon(window.get(), surface.get());
}

void Window::follow(const Settings& settings, bool is_playing)
{
    fills = settings.fill_window != 0;
    const bool wanted = settings.fullscreen != 0;
    if (std::exchange(is_fullscreen, wanted) != wanted &&
        SDL_SetWindowFullscreen(window.get(), wanted ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0) != 0)
        spdlog::warn("fullscreen cannot be switched: {}", SDL_GetError());
    SDL_SetWindowMouseGrab(window.get(), is_playing && settings.confine_mouse != 0 ? SDL_TRUE : SDL_FALSE);
}

bool Window::notice(const SDL_Event& event)
{
    const bool is_reset = event.type == SDL_RENDER_DEVICE_RESET || event.type == SDL_RENDER_TARGETS_RESET;
    if (is_reset) texture.reset();
    return is_reset || event.type == SDL_WINDOWEVENT;
}

SDL_Rect Window::canvas_box() const
{
    glm::ivec2 output{};
    SDL_GetRendererOutputSize(drawer.get(), &output.x, &output.y);
    // A tiling window manager may make the window smaller than its minimum.
    const Vec2 room = Vec2(output) / Vec2(canvas_size);
    const float most = lesser(room.x, room.y);
    const float scale = fills || most < 1 ? most : std::floor(most);
    const glm::ivec2 size(greater(std::lround(canvas_size.x * scale), 1L),
                          greater(std::lround(canvas_size.y * scale), 1L));
    return {(output.x - size.x) / 2, (output.y - size.y) / 2, size.x, size.y};
}

void Window::draw(const Image& canvas)
{
    // The window's own format, with no alpha, lets the software renderer copy without converting.
    if (!texture)
        texture.reset(SDL_CreateTexture(drawer.get(), SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING,
                                        canvas.width, canvas.height));
    SDL_UpdateTexture(texture.get(), nullptr, canvas.pixels.data(),
                      canvas.width * static_cast<int>(sizeof(Pixel)));
    const SDL_Rect box = canvas_box();
    glm::ivec2 output{};
    SDL_GetRendererOutputSize(drawer.get(), &output.x, &output.y);
    if (output != glm::ivec2(box.w, box.h)) {
        SDL_SetRenderDrawColor(drawer.get(), 0, 0, 0, 255);
        SDL_RenderClear(drawer.get());
    }
    SDL_RenderCopy(drawer.get(), texture.get(), nullptr, &box);
}

void Window::present()
{
    SDL_RenderPresent(drawer.get());
}

Vec2 Window::to_canvas(int x, int y) const
{
    glm::ivec2 output{};
    glm::ivec2 size{};
    SDL_GetRendererOutputSize(drawer.get(), &output.x, &output.y);
    SDL_GetWindowSize(window.get(), &size.x, &size.y);
    const SDL_Rect box = canvas_box();
    const Vec2 pixel = Vec2(x, y) * Vec2(output) / Vec2(greater(size.x, 1), greater(size.y, 1));
    return (pixel - Vec2(box.x, box.y)) * Vec2(canvas_size) / Vec2(box.w, box.h);
}

int Window::refresh_rate() const
{
    SDL_DisplayMode mode{};
    const bool is_known = SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window.get()), &mode) == 0 &&
                          mode.refresh_rate > 0;
    return is_known ? mode.refresh_rate : ticks_per_second;
}

bool Window::is_hidden() const
{
    return (SDL_GetWindowFlags(window.get()) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) != 0;
}

} // namespace ember
