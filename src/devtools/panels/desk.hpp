#pragma once

// What the panels work with during one frame, and each panel's one function.

#include "devtools/marks.hpp"
#include "devtools/tick_steps.hpp"
#include "devtools/workshop.hpp"

#include <bitset>

struct SDL_Renderer;

namespace ember {

enum class SideTab { inspect, systems, overlays };
enum class DrawerTab { console, why, tick, what_if, plot, frame };

/// The tick that is being stepped through.
struct SteppedTick {
    Snapshot of;
    Entity only = Entity::none;
    std::vector<TickStep> steps;
    int chosen = 0;
    bool is_narrowed = false; ///< To the chosen entity.
    std::string wanted;       ///< A system to choose once the steps are there.
};

/// What the panels remember between frames.
struct DeskState {
    SideTab side = SideTab::inspect;
    std::optional<DrawerTab> drawer = DrawerTab::console; ///< Null while it is shut.

    Entity entity = Entity::none; ///< The one being inspected, or else
    Name kind = Name::none;       ///< the kind.
    std::string search;
    std::string field_filter;
    std::string component_filter;
    Name placing = Name::none; ///< The kind that a click in the world spawns.
    Entity dragged = Entity::none;

    int gesture = 0;        ///< Numbers each drag, so that it is undone as one.
    double held_value = 0;  ///< Of the field in hand, which the world only shows a frame or two later.
    unsigned held_item = 0; ///< ImGui's id of that field.

    std::string command;
    std::vector<std::string> commands;
    std::size_t recalled = 0; ///< How many commands back the arrows have gone.
    std::vector<std::string> suggestions;
    const void* transcript_seen = nullptr;
    std::string asked_path;
    std::string plot_path;
    std::string scenario_file = "moment.toml";
    bool plots_all = false;
    bool wants_what_if = false;

    std::vector<std::string> first_scene; ///< So that a system which is switched on again finds its place.
    SteppedTick stepped;
    std::bitset<8> layers;
    RecentTimes renders;
    double systems_timed_at = -1;
};

struct Desk {
    const App& app;
    const Session& session;
    const Report& report;
    Workshop& workshop;
    DeskState& state;
    std::string hint; ///< Help for whatever the pointer is on.

    const World& world() const { return *session.present; }
    const Rules& rules() const { return *report.rules; }

    /// Gives the last item its help.
    void explain(std::string_view help);

    void edit(Edit wanted, int gesture = 0) const;
    void tweak(Tweak wanted, int gesture = 0) const;
    void go_to(Ticks tick) const;
    void ask_why(std::string path) const;
    void toggle_plot(std::string path) const;
    void choose(Entity entity) const;
    void choose(Name kind) const;

    /// The step of a tick that the inspector shows in place of the present; null once that has been edited.
    const TickStep* shown_step() const;
};

/// From map pixels to the window's coordinates.
struct Lens {
    Vec2 origin{}; ///< The map pixel at the window's top left.
    float scale = 1;

    Vec2 to_window(Vec2 at) const { return (at - origin) * scale; }
    Vec2 to_map(Vec2 at) const { return origin + at / scale; }
};

void show_browser(Desk& desk);
void show_inspector(Desk& desk);
void show_systems(Desk& desk);
void show_timeline(Desk& desk);
void show_console(Desk& desk);
void show_why(Desk& desk);
void show_tick_steps(Desk& desk);
void show_what_if(Desk& desk);
void show_plots(Desk& desk);
void show_frame(Desk& desk);

/// Lays them all out, and returns the bottom right corner of what they leave of the window.
Vec2 show_panels(Desk& desk);

/// Takes clicks in the world, and marks what the panels point to.
void work_in_world(Desk& desk, const Lens& lens, Marks& marks);

void draw_marks(SDL_Renderer* renderer, const Marks& marks, const Lens& lens);

/// The widget for a field's type. Returns a value that the designer has just given it.
std::optional<Word> field_widget(Desk& desk, FieldRef field, Word value, float width);

void save_from_desk(Workshop& workshop);

} // namespace ember
