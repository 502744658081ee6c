#include "devtools/panels/workshop_overlay.hpp"

#include "devtools/panels/desk.hpp"
#include "devtools/panels/gui.hpp"
#include "devtools/panels/theme.hpp"

namespace ember {
namespace {

/// Null for a key that is not one of the workshop's.
Workshop::Errand errand_for(const SDL_Keysym& key, bool is_typing)
{
    switch (key.sym) {
    case SDLK_F2: return [](Workshop& shop) { shop.bench.hold(!shop.bench.is_held()); };
    case SDLK_F3: return [](Workshop& shop) { shop.bench.go_to(shop.bench.session().tick - 1); };
    case SDLK_F4: return [](Workshop& shop) { shop.bench.step(1); };
    case SDLK_F5: return [](Workshop& shop) { shop.bench.play_on(); };
    default: break;
    }
    if ((key.mod & (KMOD_CTRL | KMOD_GUI)) == 0) return {};
    if (key.sym == SDLK_s) return save_from_desk;
    if (is_typing || (key.sym != SDLK_z && key.sym != SDLK_y)) return {};
    if (key.sym == SDLK_y || (key.mod & KMOD_SHIFT) != 0) return [](Workshop& shop) { shop.bench.redo(); };
    return [](Workshop& shop) { shop.bench.undo(); };
}

void set_draw_colour(SDL_Renderer* renderer, Pixel colour)
{
    const auto channel = [&](int shift) { return static_cast<Uint8>(colour >> shift); };
    SDL_SetRenderDrawBlendMode(renderer, channel(24) == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(renderer, channel(16), channel(8), channel(0), channel(24));
}

/// Straight through SDL, whose lines are many times cheaper than ImGui's triangles where there is no GPU.
void draw_shapes(SDL_Renderer* renderer, const Marks& marks, const Lens& lens)
{
    const float density = ImGui::GetIO().DisplayFramebufferScale.x;
    const auto pixel_at = [&](Vec2 at) {
        const Vec2 point = lens.to_window(at) * density;
        return SDL_Point{static_cast<int>(within(point.x, -1e4F, 2e4F)), static_cast<int>(within(point.y, -1e4F, 2e4F))};
    };
    for (const Marks::Patch& patch : marks.patches) {
        const SDL_Point low = pixel_at(patch.low);
        const SDL_Point high = pixel_at(patch.high);
        const SDL_Rect box{low.x, low.y, high.x - low.x, high.y - low.y};
        set_draw_colour(renderer, patch.colour);
        SDL_RenderFillRect(renderer, &box);
    }
    std::vector<SDL_Point> points;
    for (const Marks::Stroke& stroke : marks.strokes) {
        points.clear();
        std::ranges::transform(stroke.points, std::back_inserter(points), pixel_at);
        set_draw_colour(renderer, stroke.colour);
        for (int pass = 0; pass < (stroke.is_bold ? 3 : 1); ++pass) {
            SDL_RenderDrawLines(renderer, points.data(), static_cast<int>(points.size()));
            for (SDL_Point& point : points) ++(pass == 0 ? point.x : point.y);
        }
    }
    SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_NONE);
}

void draw_labels(const Marks& marks, const Lens& lens)
{
    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    for (const Marks::Label& label : marks.labels) {
        const ImVec2 size = ImGui::CalcTextSize(label.text.c_str());
        const Vec2 centre = lens.to_window(label.at);
        const ImVec2 corner{std::floor(centre.x - size.x / 2), std::floor(centre.y - size.y / 2)};
        list.AddRectFilled({corner.x - scaled(3), corner.y}, {corner.x + size.x + scaled(2), corner.y + size.y}, gui_colour(colour::ink));
        list.AddText(corner, gui_colour(label.colour), label.text.c_str());
    }
}

class WorkshopOverlay final : public Overlay {
public:
    WorkshopOverlay(Window& target, std::shared_ptr<Workshop> shop) : window(&target), workshop(std::move(shop)) {}

    bool is_open() const override { return open; }

    bool take(const SDL_Event& event) override
    {
        if (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_F1) {
            if (event.key.repeat == 0) set_open(!open);
            return true;
        }
        if (!open) return false;
        if (event.type == SDL_KEYDOWN) return take_key(event);
        if (!gui) return false;
        // The game must see every release, or it would hold the button for ever.
        const bool is_ours = event.type == SDL_TEXTINPUT || (event.type == SDL_MOUSEWHEEL && gui->wants_pointer(pointer)) ||
                             (event.type == SDL_MOUSEBUTTONDOWN && takes_click({event.button.x, event.button.y}));
        if (event.type == SDL_MOUSEMOTION) pointer = {event.motion.x, event.motion.y};
        if (is_ours || event.type == SDL_MOUSEMOTION || event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP || event.type == SDL_KEYUP)
            gui->give(event);
        return is_ours;
    }

    void draw(const App& app, float since_tick, float render_ms) override
    {
        state.renders.add(render_ms);
        if (!open) return;
        if (!gui) gui.emplace(*window, app.media->font);
        const std::shared_ptr<const Report> report = workshop->report();
        is_held = report->is_held;
        gui->begin_frame();
        if (app.session && report->has_run) {
            Desk desk{app, *app.session, *report, *workshop, state, {}};
            show_panels(desk);
            show_world(desk, is_moving(app) ? app.pace.blend(since_tick) : 1);
        } else {
            begin_panel("waiting", {0, 0}, {scaled(250), scaled(29)});
            put_text("The workshop opens once a run has begun.", colour::cream);
            ImGui::End();
        }
        gui->end_frame();
    }

private:
    void set_open(bool wanted)
    {
        open = wanted;
        open ? SDL_StartTextInput() : SDL_StopTextInput();
        workshop->post([wanted](Workshop& shop) {
            shop.is_watched = wanted;
            // Nothing on the screen would say why the game stands still or plays itself.
            if (!wanted && shop.bench.has_run() && !shop.bench.is_viewing()) {
                shop.bench.hold(false);
                shop.bench.set_speed(1);
            }
        });
    }

    bool take_key(const SDL_Event& event)
    {
        const bool is_typing = gui && gui->wants_keys();
        if (Workshop::Errand errand = errand_for(event.key.keysym, is_typing)) {
            const bool repeats = event.key.keysym.sym == SDLK_F3 || event.key.keysym.sym == SDLK_F4;
            if (event.key.repeat == 0 || repeats) workshop->post(std::move(errand));
            return true;
        }
        if (gui) gui->give(event);
        return is_typing;
    }

    /// While time runs, a click in the world casts as well as inspects.
    bool takes_click(Vec2 at) const { return gui->wants_pointer(at) || is_held || state.placing != Name::none; }

    void show_world(Desk& desk, float blend)
    {
        const Camera& camera = desk.app.decoration.camera;
        const auto zoom = static_cast<float>(1 << camera.zoom);
        const Vec2 corner = window->to_canvas(0, 0);
        constexpr int far = 1000;
        const Vec2 origin = camera_origin(camera, level_of(desk.world()).terrain, blend);
        const Lens lens{origin + corner * zoom, far / ((window->to_canvas(far, 0).x - corner.x) * zoom)};
        Marks marks{origin, origin + Vec2(canvas_size) * zoom, {}, {}, {}};
        work_in_world(desk, lens, marks);
        draw_shapes(window->renderer(), marks, lens);
        draw_labels(marks, lens);
    }

    Window* window;
    std::shared_ptr<Workshop> workshop;
    std::optional<Gui> gui; ///< Made when it is first opened, so that it costs nothing before.
    DeskState state;
    Vec2 pointer{};
    bool open = false;
    bool is_held = false;
};

} // namespace

std::unique_ptr<Overlay> make_workshop_overlay(Window& window, std::shared_ptr<Workshop> workshop)
{
    return std::make_unique<WorkshopOverlay>(window, std::move(workshop));
}

} // namespace ember
