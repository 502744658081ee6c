#include "devtools/panels/gui.hpp"

#include "devtools/panels/theme.hpp"

#if __has_include(<backends/imgui_impl_sdl2.h>)
#include <backends/imgui_impl_sdl2.h>
#else
#include <backends/imgui_impl_sdl.h>
#endif

namespace ember {
namespace {

/// A click takes ImGui this long to turn into an active text field.
constexpr int frames_to_settle = 3;
constexpr Uint64 idle_redraw_ms = 100;

bool is_button_event(const SDL_Event& event)
{
    return event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP;
}

} // namespace

Gui::Gui(Window& target, const Font& font) : window(&target), context(ImGui::CreateContext())
{
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.LogFilename = nullptr;
    io.ConfigDragClickToInputText = true;
    io.ConfigInputTextCursorBlink = false;
    io.ConfigFlags |= ImGuiConfigFlags_NoMouseCursorChange;
    // Of the backend only the keyboard and the clipboard matter, which are the same for every renderer.
    ImGui_ImplSDL2_InitForOpenGL(target.handle(), nullptr);
    renderer.emplace(target.renderer(), install_font(font));
}

Gui::~Gui()
{
    ImGui_ImplSDL2_Shutdown();
    ImGui::DestroyContext(context);
}

bool Gui::wants_keys() const
{
    const auto is_click_on_panel = [&](const SDL_Event& event) {
        return is_button_event(event) && renderer->covers({event.button.x, event.button.y});
    };
    return ImGui::GetIO().WantTextInput || frames_since_click < frames_to_settle ||
           std::ranges::any_of(waiting, is_click_on_panel);
}

bool Gui::wants_pointer(Vec2 at) const
{
    return renderer->covers(at) || ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
}

/// ImGui sees the state of each button once a frame, so a frame gets only one change: a quick tap is not
/// lost.
void Gui::feed_events()
{
    for (bool has_fed = false; !waiting.empty(); waiting.pop_front(), has_fed = true) {
        const SDL_Event& event = waiting.front();
        const bool is_change = is_button_event(event) || event.type == SDL_KEYDOWN || event.type == SDL_KEYUP;
        const bool is_typing = event.type == SDL_TEXTINPUT || event.type == SDL_KEYDOWN;
        if ((is_change && has_fed) || (is_typing && frames_since_click < frames_to_settle)) return;
        frames_since_input = 0;
        if (event.type == SDL_MOUSEMOTION) pointer = Vec2(event.motion.x, event.motion.y);
        if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) modifiers = event.key.keysym.mod;
        if (is_button_event(event)) {
            const Uint32 bit = 1U << (event.button.button - 1U);
            buttons = event.type == SDL_MOUSEBUTTONDOWN ? buttons | bit : buttons & ~bit;
            pointer = Vec2(event.button.x, event.button.y);
            if (renderer->covers(*pointer)) frames_since_click = 0;
        }
        ImGui_ImplSDL2_ProcessEvent(&event);
        if (is_change) return waiting.pop_front();
    }
}

void Gui::begin_frame()
{
    frames_since_input = lesser(frames_since_input + 1, 1000);
    frames_since_click = lesser(frames_since_click + 1, 1000);
    feed_events();
    ImGui_ImplSDL2_NewFrame();
    ImGuiIO& io = ImGui::GetIO();
#if IMGUI_VERSION_NUM < 18700
    // This backend asks for the devices' present state, which is ahead of the events that it has been given.
    io.MousePos = pointer ? ImVec2(pointer->x, pointer->y) : ImVec2(-FLT_MAX, -FLT_MAX);
    io.MouseDown[0] = (buttons & SDL_BUTTON_LMASK) != 0;
    io.MouseDown[1] = (buttons & SDL_BUTTON_RMASK) != 0;
    io.KeyCtrl = (modifiers & KMOD_CTRL) != 0;
    io.KeyShift = (modifiers & KMOD_SHIFT) != 0;
    io.KeyAlt = (modifiers & KMOD_ALT) != 0;
#endif
    glm::ivec2 output{};
    SDL_GetRendererOutputSize(window->renderer(), &output.x, &output.y);
    const float density = static_cast<float>(output.x) / greater(io.DisplaySize.x, 1.0F);
    io.DisplayFramebufferScale = {density, density};
    const int wanted_scale =
        greater(static_cast<int>(lesser(io.DisplaySize.x / 950, io.DisplaySize.y / 520)), 1);
    if (std::exchange(scale, wanted_scale) != wanted_scale) apply_theme(scale);
    ImGui::NewFrame();
}

void Gui::end_frame(bool is_lively)
{
    constexpr int frames_of_attention = 12;
    ImGui::Render();
    const Uint64 now = SDL_GetTicks64();
    const bool is_due =
        is_lively || frames_since_input < frames_of_attention || now - last_redraw_ms >= idle_redraw_ms;
    if (is_due) last_redraw_ms = now;
    renderer->draw(*ImGui::GetDrawData(), is_due);
}

} // namespace ember
