#include "devtools/panels/desk.hpp"

#include "devtools/panels/theme.hpp"
#include "devtools/save_assets.hpp"

#include <fmt/core.h>

namespace ember {
namespace {

constexpr float side_width = 320;
constexpr float header_height = 66;
constexpr float footer_height = 62;
constexpr float timeline_height = 35;
constexpr float drawer_height = 150;

struct DrawerPage {
    DrawerTab tab;
    const char* name;
    void (*show)(Desk&);
    const char* help;
};

constexpr std::array drawer_pages{
    DrawerPage{DrawerTab::console, "Console", show_console, "The commands of `emberwarren console`."},
    DrawerPage{DrawerTab::why, "Why", show_why, "What last changed a value."},
    DrawerPage{DrawerTab::tick, "Tick", show_tick_steps, "The last tick, a system at a time."},
    DrawerPage{DrawerTab::what_if, "What if", show_what_if,
               "The next five seconds, before and after your changes."},
    DrawerPage{DrawerTab::plot, "Plot", show_plots, "Values over time."},
    DrawerPage{DrawerTab::frame, "Frame", show_frame, "Where the time and the memory go."},
};

void show_header(Desk& desk)
{
    const Report& report = desk.report;
    put_heading("Workshop");
    const std::string save = report.unsaved.empty() ? "Save" : fmt::format("Save {}", report.unsaved.size());
    align_right(ImGui::CalcTextSize(("UndoRedo" + save).c_str()).x + scaled(48));
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() + scaled(3));
    ImGui::BeginGroup();
    if (action_button("Undo", report.can_undo)) desk.workshop.post([](Workshop& shop) { shop.bench.undo(); });
    desk.explain("Takes back the last change. Ctrl+Z");
    ImGui::SameLine();
    if (action_button("Redo", report.can_redo)) desk.workshop.post([](Workshop& shop) { shop.bench.redo(); });
    desk.explain("Makes it again. Ctrl+Y");
    ImGui::SameLine();
    if (action_button((save + "###save").c_str(), !report.unsaved.empty(), true))
        desk.workshop.post(save_from_desk);
    desk.explain(
        "Writes the changed kinds and scene to their files, and leaves comments and layout alone. Ctrl+S");
    ImGui::EndGroup();
    ImGui::SetCursorPosY(scaled(42));
    for (const auto& [tab, name] : {std::pair(SideTab::inspect, "Inspect"),
                                    {SideTab::systems, "Systems"},
                                    {SideTab::overlays, "Overlays"}}) {
        if (tab_button(name, desk.state.side == tab)) desk.state.side = tab;
        ImGui::SameLine();
    }
}

void show_overlays(Desk& desk)
{
    for (std::size_t index = 0; index < mark_layers().size(); ++index) {
        bool is_on = desk.state.layers[index];
        ImGui::Checkbox(mark_layers()[index].name, &is_on);
        desk.state.layers[index] = is_on;
        put_wrapped(mark_layers()[index].help, dim_colour);
        ImGui::Dummy({0, scaled(4)});
    }
}

void show_side(Desk& desk)
{
    DeskState& state = desk.state;
    if (state.side == SideTab::systems) return show_systems(desk);
    if (state.side == SideTab::overlays) return show_overlays(desk);
    show_browser(desk);
}

void show_footer(const Desk& desk)
{
    const Report::Line& message = desk.report.message;
    if (!desk.hint.empty()) return put_wrapped(desk.hint, colour::cream);
    if (message.text.empty())
        return put_wrapped("F1 hides the workshop and F2 pauses. While it is paused, click an entity to "
                           "inspect it, or drag it.",
                           dim_colour);
    put_wrapped(message.text, message.sort == Report::Line::Sort::error ? error_colour : colour::ice);
}

void show_drawer_tabs(Desk& desk)
{
    std::optional<DrawerTab>& open = desk.state.drawer;
    for (const DrawerPage& page : drawer_pages) {
        if (tab_button(page.name, open == page.tab))
            open = open == page.tab ? std::nullopt : std::optional(page.tab);
        desk.explain(std::string(page.help) + " Click the open tab to shut the drawer.");
        ImGui::SameLine();
    }
}

} // namespace

void Desk::explain(std::string_view help)
{
    if (ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled)) hint = help;
}

void Desk::edit(Edit wanted, int gesture) const
{
    workshop.post([change = std::move(wanted), gesture](Workshop& shop) { shop.bench.edit(change, gesture); },
                  gesture);
}

void Desk::tweak(Tweak wanted, int gesture) const
{
    workshop.post(
        [change = std::move(wanted), gesture](Workshop& shop) { shop.bench.tweak(change, gesture); },
        gesture);
}

void Desk::go_to(Ticks tick) const
{
    constexpr int any_scrub = -1;
    workshop.post([tick](Workshop& shop) { shop.bench.go_to(tick); }, any_scrub);
}

void Desk::ask_why(std::string path) const
{
    state.drawer = DrawerTab::why;
    state.asked_path = path;
    workshop.post([asked = std::move(path)](Workshop& shop) { shop.ask_why(asked); });
}

void Desk::toggle_plot(std::string path) const
{
    state.drawer = DrawerTab::plot;
    workshop.post([asked = std::move(path)](Workshop& shop) { shop.toggle_plot(asked); });
}

void Desk::choose(Entity entity) const
{
    choose(Name::none);
    state.entity = entity;
}

void Desk::choose(Name kind) const
{
    state.side = SideTab::inspect;
    state.entity = Entity::none;
    state.kind = kind;
    state.search.clear();
    state.field_filter.clear();
}

const TickStep* Desk::shown_step() const
{
    const SteppedTick& tick = state.stepped;
    const bool is_shown =
        state.drawer == DrawerTab::tick && tick.of == session.present && !tick.steps.empty();
    return is_shown ? &tick.steps[tick.chosen] : nullptr;
}

void save_from_desk(Workshop& workshop)
{
    std::string names;
    for (const Path& file : save_to_assets(workshop.bench, workshop.console.library->assets))
        names += (names.empty() ? "Saved " : ", ") + file.string();
    workshop.tell(names.empty() ? "No kind or scene has been changed." : names);
}

Vec2 show_panels(Desk& desk)
{
    const ImVec2 window = ImGui::GetIO().DisplaySize;
    const float side = window.x - scaled(side_width);
    const float tabs_top = window.y - scaled(desk.state.drawer ? drawer_height : 0) - scaled(timeline_height);
    const auto panel = [&](const char* name, ImVec2 at, ImVec2 end, auto show) {
        begin_panel(name, at, {end.x - at.x, end.y - at.y});
        show(desk);
        ImGui::End();
    };
    // Several small panels, since each is redrawn only when it changes.
    panel("header", {side, 0}, {window.x, scaled(header_height)}, show_header);
    panel("side", {side, scaled(header_height)}, {window.x, window.y - scaled(footer_height)}, show_side);
    ImGui::PushStyleColor(ImGuiCol_WindowBg, gui_colour(well_colour));
    panel("timeline", {0, tabs_top - scaled(timeline_height)}, {side, tabs_top}, show_timeline);
    ImGui::PopStyleColor();
    panel("tabs", {0, tabs_top}, {side, tabs_top + scaled(timeline_height)}, show_drawer_tabs);
    if (desk.state.drawer) {
        ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {scaled(10), scaled(4)});
        begin_panel("drawer", {0, window.y - scaled(drawer_height)}, {side, scaled(drawer_height)});
        ImGui::PopStyleVar();
        drawer_pages[static_cast<std::size_t>(*desk.state.drawer)].show(desk);
        ImGui::End();
    }
    ImGui::PushStyleColor(ImGuiCol_WindowBg, gui_colour(well_colour));
    panel("footer", {side, window.y - scaled(footer_height)}, window, show_footer);
    ImGui::PopStyleColor();

    const bool wants_what_if = desk.state.drawer == DrawerTab::what_if;
    if (std::exchange(desk.state.wants_what_if, wants_what_if) != wants_what_if)
        desk.workshop.post([wants_what_if](Workshop& shop) { shop.wants_what_if = wants_what_if; });
    return {side, tabs_top - scaled(timeline_height)};
}

} // namespace ember
