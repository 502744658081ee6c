#include "devtools/panels/workshop_overlay.hpp"

#include "devtools/panels/desk.hpp"
#include "devtools/panels/gui.hpp"
#include "devtools/panels/theme.hpp"

#include <glm/common.hpp>

namespace ember {
namespace {

/// Null for a key that is not one of the workshop's.
Workshop::Errand errand_for(const SDL_Keysym& key, bool is_open, bool is_typing)
{
    switch (key.sym) {
    case SDLK_F2: return [](Workshop& shop) { shop.bench.hold(!shop.bench.is_held()); };
    case SDLK_F3: return [](Workshop& shop) { shop.bench.go_to(shop.bench.session().tick - 1); };
    case SDLK_F4: return [](Workshop& shop) { shop.bench.step(1); };
    case SDLK_F5: return [](Workshop& shop) { shop.bench.play_on(); };
    default: break;
    }
    if (!is_open || (key.mod & (KMOD_CTRL | KMOD_GUI)) == 0) return {};
    if (key.sym == SDLK_s) return save_from_desk;
    if (is_typing || (key.sym != SDLK_z && key.sym != SDLK_y)) return {};
    if (key.sym == SDLK_y || (key.mod & KMOD_SHIFT) != 0) return [](Workshop& shop) { shop.bench.redo(); };
    return [](Workshop& shop) { shop.bench.undo(); };
}

/// With the panels shut, nothing else would say why the game stands still or plays itself.
std::string badge_for(const App& app, const Report& report)
{
    if (!report.has_run || !app.session) return {};
    if (report.is_viewing)
        return app.session->tick < report.first + 2 * ticks_per_second ? "F1 opens the workshop." : "";
    if (report.is_held) return "Paused.  F2 plays, F1 opens the workshop.";
    if (app.session->tick < report.horizon) return "Replaying your controls.  F5 takes over.";
    return report.speed < 1 ? "Slowed down.  F1 opens the workshop." : "";
}

void show_badge(const std::string& text)
{
    const float width = ImGui::CalcTextSize(text.c_str()).x + scaled(20);
    begin_panel("badge", {std::floor((ImGui::GetIO().DisplaySize.x - width) / 2), scaled(40)},
                {width, scaled(29)});
    put_text(text, colour::gold);
    ImGui::End();
}

class WorkshopOverlay final : public Overlay {
public:
    WorkshopOverlay(Window& target, std::shared_ptr<Workshop> shop)
        : window(&target), workshop(std::move(shop))
    {
    }

    bool is_open() const override { return open; }

    bool take(const SDL_Event& event) override
    {
        if (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_F1) {
            if (event.key.repeat == 0) set_open(!open);
            return true;
        }
        if (event.type == SDL_KEYDOWN) return take_key(event);
        if (!open || !gui) return false;
        // The game must see every release, or it would hold the button for ever.
        const bool is_ours =
            event.type == SDL_TEXTINPUT || (event.type == SDL_MOUSEWHEEL && gui->wants_pointer(pointer)) ||
            (event.type == SDL_MOUSEBUTTONDOWN && takes_click({event.button.x, event.button.y}));
        if (event.type == SDL_MOUSEMOTION) pointer = {event.motion.x, event.motion.y};
        if (is_ours || event.type == SDL_MOUSEMOTION || event.type == SDL_MOUSEBUTTONDOWN ||
            event.type == SDL_MOUSEBUTTONUP || event.type == SDL_KEYUP)
            gui->give(event);
        return is_ours;
    }

    void draw(const App& app, float since_tick, float render_ms) override
    {
        state.renders.add(render_ms);
        const std::shared_ptr<const Report> report = workshop->report();
        const bool has_panels = open && app.session && report->has_run;
        const std::string badge = has_panels ? ""
                                  : open     ? "The workshop opens once a run has begun."
                                             : badge_for(app, *report);
        is_held = report->is_held;
        if (!has_panels) cover({});
        if (!has_panels && badge.empty()) return;
        if (!gui) gui.emplace(*window, app.media->font);
        gui->begin_frame();
        if (has_panels) {
            Desk desk{app, *app.session, *report, *workshop, state, {}};
            const glm::ivec2 corner = show_panels(desk);
            cover(glm::max(Vec2(canvas_size) - window->to_canvas(corner.x, corner.y), Vec2{}));
            show_world(desk, is_moving(app) ? app.pace.blend(since_tick) : 1);
        } else {
            show_badge(badge);
        }
        gui->end_frame();
    }

private:
    void set_open(bool wanted)
    {
        open = wanted;
        open ? SDL_StartTextInput() : SDL_StopTextInput();
        workshop->post([wanted](Workshop& shop) { shop.is_watched = wanted; });
    }

    void cover(Vec2 canvas_pixels)
    {
        if (std::exchange(covered, canvas_pixels) != canvas_pixels)
            workshop->post([canvas_pixels](Workshop& shop) { shop.covered = canvas_pixels; });
    }

    bool take_key(const SDL_Event& event)
    {
        const bool is_typing = open && gui && gui->wants_keys();
        if (Workshop::Errand errand = errand_for(event.key.keysym, open, is_typing)) {
            const bool repeats = event.key.keysym.sym == SDLK_F3 || event.key.keysym.sym == SDLK_F4;
            if (event.key.repeat == 0 || repeats) workshop->post(std::move(errand));
            return true;
        }
        if (open && gui) gui->give(event);
        return is_typing;
    }

    /// While time runs, a click in the world casts as well as inspects.
    bool takes_click(Vec2 at) const
    {
        return gui->wants_pointer(at) || is_held || state.placing != Name::none;
    }

    void show_world(Desk& desk, float blend)
    {
        const Camera& camera = desk.app.decoration.camera;
        const auto zoom = static_cast<float>(1 << camera.zoom);
        const Vec2 corner = window->to_canvas(0, 0);
        constexpr int far = 1000;
        const Vec2 origin = camera_origin(camera, level_of(desk.world()).terrain, blend);
        const Lens lens{origin + corner * zoom, far / ((window->to_canvas(far, 0).x - corner.x) * zoom)};
        Marks marks{origin, origin + (Vec2(canvas_size) - camera.covered) * zoom, {}, {}, {}};
        work_in_world(desk, lens, marks);
        draw_marks(window->renderer(), marks, lens);
    }

    Window* window;
    std::shared_ptr<Workshop> workshop;
    std::optional<Gui> gui; ///< Made when it is first opened, so that it costs nothing before.
    DeskState state;
    Vec2 pointer{};
    Vec2 covered{};
    bool open = false;
    bool is_held = false;
};

} // namespace

std::unique_ptr<Overlay> make_workshop_overlay(Window& window, std::shared_ptr<Workshop> workshop)
{
    return std::make_unique<WorkshopOverlay>(window, std::move(workshop));
}

} // namespace ember
