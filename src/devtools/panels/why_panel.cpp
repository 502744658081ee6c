// The two views of causes: what last changed a value, and a tick a system at a time.

#include "content/field_values.hpp"
#include "devtools/changes.hpp"
#include "devtools/panels/desk.hpp"
#include "devtools/panels/theme.hpp"

#include <fmt/core.h>

namespace ember {
namespace {

void put_change(std::string_view from, std::string_view to)
{
    put_text(from, colour::ice);
    ImGui::SameLine();
    put_text("→", dim_colour);
    ImGui::SameLine();
    put_text(to, colour::orange);
}

std::string_view culprit_help(const Registry& registry, const std::string& name)
{
    if (const System* system = registry.find_system(name)) return system->help;
    if (name == "(edit)") return "A live edit or a reload.";
    if (name == "(rewind)") return "Time ran backwards.";
    if (name == "(new level)") return "The run went on to its next level.";
    if (name == "(input)") return "The edits, reloads and survivors of a rewind that came in with this tick.";
    if (name == "(requests)") return "Spawns, removals and changes of components, as the systems asked.";
    return "The run itself, outside any system.";
}

void show_cause(Desk& desk, const Cause& cause)
{
    const auto text_of = [](const std::optional<Property>& value) {
        return value ? literal(*value) : "nothing";
    };
    if (cause.system.empty()) {
        put_heading(text_of(cause.to), colour::cream);
        return put_text(fmt::format("{} has not changed since tick {}.", cause.path, cause.tick),
                        colour::stone);
    }
    put_heading(cause.system, colour::gold);
    ImGui::SameLine(0, scaled(16));
    ImGui::SetWindowFontScale(2);
    put_change(text_of(cause.from), text_of(cause.to));
    ImGui::SetWindowFontScale(1);
    put_text(fmt::format("changed {} at tick {}.  {}", cause.path, cause.tick,
                         culprit_help(*desk.rules().registry, cause.system)),
             colour::stone);
    for (const Received& event : cause.events) {
        put_text("It received", dim_colour);
        ImGui::SameLine();
        put_text(record_text(desk.rules(), *event.type, event.words.data()), colour::cream);
    }
    ImGui::Dummy({0, scaled(2)});
    if (action_button("Go to that tick")) desk.go_to(cause.tick);
    ImGui::SameLine();
    if (action_button("Step through it", cause.system[0] != '(')) {
        desk.go_to(cause.tick);
        desk.state.drawer = DrawerTab::tick;
        desk.state.stepped.wanted = cause.system;
    }
}

void refresh_steps(const Desk& desk)
{
    SteppedTick& tick = desk.state.stepped;
    const bool is_crowded = count_entities(desk.world()) > most_entities_stepped;
    const Entity player{1};
    const Entity chosen = is_crowded && desk.state.entity == Entity::none ? player : desk.state.entity;
    const Entity only = tick.is_narrowed || is_crowded ? chosen : Entity::none;
    if (tick.of == desk.session.world && tick.only == only) return;
    tick.of = desk.session.world;
    tick.only = only;
    tick.steps = steps_of_last_tick(desk.session, only);
    tick.chosen = within(tick.chosen, 0, greater(static_cast<int>(tick.steps.size()) - 1, 0));
}

/// True if the choice has moved.
bool show_step_buttons(Desk& desk)
{
    SteppedTick& tick = desk.state.stepped;
    const int before = tick.chosen;
    for (const int way : {-1, 1}) {
        const bool is_pressed = icon_button(way < 0 ? "earlier" : "later", way < 0 ? Icon::up : Icon::down);
        desk.explain(way < 0 ? "The last system before this one that did anything."
                             : "The next system that did anything.");
        ImGui::SameLine(0, 0);
        for (int step = before + way;
             is_pressed && tick.chosen == before && step >= 0 && step < std::ssize(tick.steps); step += way) {
            if (tick.steps[step].deeds() > 0) tick.chosen = step;
        }
    }
    ImGui::SameLine();
    ImGui::Checkbox("Inspected entity only", &tick.is_narrowed);
    const auto wanted = std::ranges::find(tick.steps, tick.wanted, &TickStep::system);
    if (wanted == tick.steps.end()) return tick.chosen != before;
    tick.chosen = static_cast<int>(wanted - tick.steps.begin());
    tick.wanted.clear();
    return true;
}

void show_step_list(SteppedTick& tick, bool scrolls_to_choice)
{
    for (int index = 0; index < std::ssize(tick.steps); ++index) {
        const TickStep& step = tick.steps[index];
        const Pixel ink = index == tick.chosen ? colour::gold : step.deeds() > 0 ? colour::white : dim_colour;
        ImGui::PushStyleColor(ImGuiCol_Text, gui_colour(ink));
        if (ImGui::Selectable(std::string(step.system).c_str(), index == tick.chosen)) tick.chosen = index;
        ImGui::PopStyleColor();
        if (index == tick.chosen && scrolls_to_choice) ImGui::SetScrollHereY();
        if (step.deeds() == 0) continue;
        const std::string count =
            std::to_string(step.deeds()) + (step.changes.size() >= most_deeds_told ? "+" : "");
        align_right(ImGui::CalcTextSize(count.c_str()).x + scaled(4));
        put_text(count, colour::orange);
    }
}

void show_deeds(const Desk& desk, const TickStep& step)
{
    put_text(culprit_help(*desk.rules().registry, std::string(step.system)), colour::stone);
    if (step.deeds() == 0) put_text("It changed nothing in this tick.", dim_colour);
    for (const std::string& event : step.events) put_text("sent  " + event, colour::cream);
    for (const std::string& request : step.requests) put_text("asked to  " + request, colour::violet);
    for (const Difference& change : step.changes) {
        const std::string who =
            change.entity == Entity::none
                ? "the world"
                : fmt::format("{} {}", desk.rules().text_of(change.kind), entity_text(change.entity));
        ImGui::PushID(&change);
        if (ImGui::Selectable(who.c_str()) && change.entity != Entity::none) desk.choose(change.entity);
        ImGui::PopID();
        ImGui::SameLine(scaled(130));
        put_text(change.field);
        ImGui::SameLine(scaled(270));
        put_change(change.first, change.second);
    }
}

} // namespace

void show_why(Desk& desk)
{
    if (text_field("##path", "A path, such as #1.health.current or count.bunny; or click ? beside a field",
                   desk.state.asked_path, -1))
        desk.ask_why(desk.state.asked_path);
    ImGui::Dummy({0, scaled(2)});
    ImGui::BeginChild("cause");
    if (desk.report.cause) show_cause(desk, *desk.report.cause);
    ImGui::EndChild();
}

void show_tick_steps(Desk& desk)
{
    if (!desk.report.is_held) {
        if (action_button("Pause", true, true))
            desk.workshop.post([](Workshop& shop) { shop.bench.hold(true); });
        ImGui::SameLine();
        return put_text("to step through the last tick, a system at a time.", colour::stone);
    }
    refresh_steps(desk);
    SteppedTick& tick = desk.state.stepped;
    if (tick.steps.empty()) return put_text("No tick has led to this world.", colour::stone);
    ImGui::BeginGroup();
    const bool has_moved = show_step_buttons(desk);
    ImGui::BeginChild("steps", {scaled(200), 0});
    show_step_list(tick, has_moved);
    ImGui::EndChild();
    ImGui::EndGroup();
    ImGui::SameLine(0, scaled(16));
    ImGui::BeginChild("deeds");
    show_deeds(desk, tick.steps[tick.chosen]);
    ImGui::EndChild();
}

} // namespace ember
