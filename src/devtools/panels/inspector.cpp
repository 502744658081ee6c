// An entity's or a kind's fields, from their descriptions alone.

#include "content/field_values.hpp"
#include "devtools/changes.hpp"
#include "devtools/panels/desk.hpp"
#include "devtools/panels/theme.hpp"

#include <fmt/core.h>

namespace ember {
namespace {

constexpr float label_width = 104;
constexpr float value_width = 136;

/// What is being inspected: an entity, or a kind's prototype.
struct Subject {
    Row row;
    std::string path; ///< `#12` or `bunny`.

    bool is_kind() const { return row.id == Entity::none; }
    Name kind() const { return row.archetype->kind; }
};

std::string field_help(FieldRef field)
{
    const Measure& measure = field->measure;
    const bool has_range = field->type == FieldType::integer || field->type == FieldType::real ||
                           field->type == FieldType::duration;
    const std::string range =
        has_range ? fmt::format("{} to {} {}", measure.least, measure.most, measure.unit) : "";
    return fmt::format("{}  ·  {}{}{}\n{}", path_of(field), field->role == Role::tuning ? "tuning" : "state",
                       has_range ? "  ·  " : "", range, field->help);
}

bool is_unsaved(const Desk& desk, Name kind, FieldRef field)
{
    return std::ranges::any_of(desk.report.unsaved, [&](const Tweak& tweak) {
        const auto* one = std::get_if<KindField>(&tweak);
        return one != nullptr && one->kind == kind && one->field == field;
    });
}

bool is_own(const Subject& subject, FieldRef field)
{
    const std::vector<FieldRef>& own = subject.row.archetype->overridden;
    return field->role == Role::tuning && std::ranges::find(own, field) != own.end();
}

Pixel label_colour(const Desk& desk, const Subject& subject, FieldRef field)
{
    if (const TickStep* step = desk.shown_step(); step != nullptr && !subject.is_kind()) {
        const auto is_it = [&](const Difference& one) {
            return one.entity == subject.row.id && one.field == path_of(field);
        };
        if (std::ranges::any_of(step->changes, is_it)) return colour::orange;
    }
    if (subject.is_kind() ? is_unsaved(desk, subject.kind(), field) : is_own(subject, field))
        return colour::gold;
    return field->role == Role::tuning ? colour::white : colour::stone;
}

void show_field_buttons(Desk& desk, const Subject& subject, FieldRef field, Word value)
{
    const std::string path = subject.path + "." + path_of(field);
    ImGui::SameLine(scaled(label_width + value_width + 3), 0);
    if (icon_button("why", Icon::why)) desk.ask_why(path);
    desk.explain("Why: the tick, the system and the events that last changed it.");
    ImGui::SameLine(0, 0);
    if (!subject.is_kind() && is_own(subject, field) &&
        kind_value(desk.rules(), subject.kind(), field) != value &&
        desk.rules().kinds.find(subject.kind()) != nullptr) {
        if (icon_button("share", Icon::up, true)) desk.tweak(KindField{subject.kind(), field, value});
        return desk.explain("Gives this value to the whole kind, which Save can then write to its file.");
    }
    if (field->type == FieldType::name || field->type == FieldType::choice) return ImGui::NewLine();
    const auto& curves = desk.report.curves;
    if (icon_button("plot", Icon::plot,
                    std::ranges::find(curves, path, &Report::Curve::path) != curves.end()))
        desk.toggle_plot(path);
    desk.explain("Plots it over time.");
}

void show_field(Desk& desk, const Subject& subject, FieldRef field)
{
    // Rows out of view cost nothing.
    const ImVec2 size{1, ImGui::GetFrameHeight()};
    if (!ImGui::IsRectVisible(size)) return ImGui::Dummy(size);
    const Word value = subject.row.find(field.component->id)[field.field];
    ImGui::PushID(field.field);
    ImGui::SetCursorPosX(scaled(8));
    ImGui::AlignTextToFramePadding();
    put_text(field->name, label_colour(desk, subject, field));
    if (ImGui::IsItemHovered()) desk.hint = field_help(field);
    ImGui::SameLine(scaled(label_width), 0);
    const std::optional<Word> given = field_widget(desk, field, value, scaled(value_width));
    if (ImGui::IsItemHovered() || ImGui::IsItemActive()) desk.hint = field_help(field);
    if (given && subject.is_kind()) desk.tweak(KindField{subject.kind(), field, *given}, desk.state.gesture);
    if (given && !subject.is_kind()) desk.edit(SetField{subject.row.id, field, *given}, desk.state.gesture);
    show_field_buttons(desk, subject, field, value);
    ImGui::PopID();
}

void set_presence(const Desk& desk, const Subject& subject, const RecordType* type, bool present)
{
    if (subject.is_kind()) return desk.tweak(KindComponent{subject.kind(), type, present});
    desk.edit(present ? Edit(AddComponent{subject.row.id, type}) : RemoveComponent{subject.row.id, type});
}

void show_component_heading(Desk& desk, const Subject& subject, const RecordType& type)
{
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 size{scaled(label_width + value_width + 41), ImGui::GetFrameHeight()};
    if (!ImGui::IsRectVisible(size)) return ImGui::Dummy(size);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(corner, {corner.x + size.x, corner.y + size.y}, gui_colour(well_colour));
    list.AddRectFilled(corner, {corner.x + scaled(2), corner.y + size.y}, gui_colour(colour::violet));
    ImGui::SetCursorPosX(scaled(8));
    ImGui::AlignTextToFramePadding();
    put_text(type.name, colour::violet);
    desk.explain(type.help);
    ImGui::SameLine(size.x - size.y, 0);
    if (icon_button("remove", Icon::cross)) set_presence(desk, subject, &type, false);
    desk.explain("Removes the component.");
}

void show_component(Desk& desk, const Subject& subject, const RecordType& type)
{
    const std::string& filter = desk.state.field_filter;
    std::vector<FieldRef> shown;
    for (int index = 0; index < type.words(); ++index) {
        const FieldRef field{&type, index};
        // A kind's state is only what its entities begin with, which is seldom what is wanted.
        const bool is_wanted = filter.empty() ? !subject.is_kind() || field->role == Role::tuning
                                              : path_of(field).find(filter) != std::string::npos;
        if (is_wanted) shown.push_back(field);
    }
    const bool is_only_state =
        subject.is_kind() && std::ranges::any_of(subject.row.archetype->columns, [&](const auto& column) {
            return std::ranges::find(column.type->needs, &type) != column.type->needs.end();
        });
    if (shown.empty() && (!filter.empty() || is_only_state)) return;
    ImGui::PushID(&type);
    show_component_heading(desk, subject, type);
    for (const FieldRef field : shown) show_field(desk, subject, field);
    ImGui::PopID();
}

void show_component_menu(Desk& desk, const Subject& subject)
{
    std::string& filter = desk.state.component_filter;
    if (action_button("Add component")) {
        ImGui::OpenPopup("components");
        filter.clear();
    }
    ImGui::SetNextWindowSize({scaled(190), scaled(320)});
    if (!ImGui::BeginPopup("components")) return;
    if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
    bool takes_first = text_field("##filter", "Find", filter, -1);
    std::vector<const RecordType*> types = desk.rules().registry->components();
    std::ranges::sort(types, {}, [&](const RecordType* type) {
        return std::pair(!type->name.starts_with(filter), type->name);
    });
    for (const RecordType* type : types) {
        if (subject.row.has(*type) || type->name.find(filter) == std::string_view::npos) continue;
        if (ImGui::Selectable(std::string(type->name).c_str()) || std::exchange(takes_first, false)) {
            set_presence(desk, subject, type, true);
            ImGui::CloseCurrentPopup();
        }
        desk.explain(type->help);
    }
    ImGui::EndPopup();
}

void show_kind_actions(Desk& desk, Name kind)
{
    DeskState& state = desk.state;
    if (action_button("Spawn", true, state.placing == kind))
        state.placing = state.placing == kind ? Name::none : kind;
    desk.explain("Then click in the world. Hold Shift to place several.");
    ImGui::SameLine();
    const int count = count_kind(desk.world(), kind);
    if (action_button(fmt::format("List ({})###list", count).c_str(), count > 0))
        state.search = desk.rules().text_of(kind);
    desk.explain("Lists the nearest of its entities.");
}

void show_entity_actions(Desk& desk, const Subject& subject)
{
    if (action_button("Edit its kind", desk.rules().kinds.find(subject.kind()) != nullptr))
        desk.choose(subject.kind());
    desk.explain("A change to the kind reaches all its entities, and can be saved.");
    ImGui::SameLine();
    if (action_button("Delete")) desk.edit(DeleteEntity{subject.row.id});
}

std::optional<Subject> subject_of(const Desk& desk)
{
    const DeskState& state = desk.state;
    if (const Row* prototype = desk.rules().kinds.find(state.kind)) {
        Subject subject{*prototype, std::string(desk.rules().text_of(state.kind))};
        settle(subject.row);
        return subject;
    }
    const TickStep* step = desk.shown_step();
    std::optional<Row> row = find_row(step != nullptr ? step->world : desk.world(), state.entity);
    return row ? std::optional(Subject{std::move(*row), entity_text(state.entity)}) : std::nullopt;
}

void show_absence(Desk& desk)
{
    const std::string name = entity_text(desk.state.entity);
    if (desk.state.entity == Entity::none) return desk.choose(Name::none);
    put_heading(name, dim_colour);
    put_wrapped("It is not here at this tick.");
    if (action_button("Why not?")) desk.ask_why(name + ".exists");
}

} // namespace

void show_inspector(Desk& desk)
{
    const std::optional<Subject> subject = subject_of(desk);
    if (!subject) return show_absence(desk);
    put_heading(desk.rules().text_of(subject->kind()), colour::cream);
    ImGui::SameLine();
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() + scaled(9));
    const TickStep* step = subject->is_kind() ? nullptr : desk.shown_step();
    put_text(subject->is_kind()
                 ? "the kind"
                 : subject->path + (step != nullptr ? ", after " + std::string(step->system) : ""),
             colour::ice);
    subject->is_kind() ? show_kind_actions(desk, subject->kind()) : show_entity_actions(desk, *subject);
    ImGui::SameLine();
    show_component_menu(desk, *subject);
    ImGui::Dummy({0, scaled(2)});

    ImGui::BeginChild(subject->path.c_str());
    for (const Archetype::Column& column : subject->row.archetype->columns)
        show_component(desk, *subject, *column.type);
    if (!desk.state.field_filter.empty() && action_button("Show every field"))
        desk.state.field_filter.clear();
    ImGui::EndChild();
}

} // namespace ember
