// The search field, and the kinds and entities that it finds.

#include "devtools/changes.hpp"
#include "devtools/panels/desk.hpp"
#include "devtools/panels/theme.hpp"
#include "devtools/search.hpp"

#include <fmt/core.h>

namespace ember {
namespace {

constexpr std::size_t most_entities_listed = 12;

bool list_row(const std::string& label, const std::string& note, Pixel colour)
{
    ImGui::PushStyleColor(ImGuiCol_Text, gui_colour(colour));
    const bool is_chosen = ImGui::Selectable(label.c_str());
    ImGui::PopStyleColor();
    align_right(ImGui::CalcTextSize(note.c_str()).x + scaled(4));
    put_text(note, dim_colour);
    return is_chosen;
}

void list_entities(const Desk& desk, Name kind)
{
    for (const auto& [id, at] :
         nearest_of_kind(desk.world(), kind, desk.app.decoration.camera.now.focus, most_entities_listed)) {
        if (list_row("    " + entity_text(id), fmt::format("{:.0f}, {:.0f}", at.x, at.y), colour::ice))
            desk.choose(id);
    }
}

void list_found(const Desk& desk, const Found& found)
{
    if (found.entity != Entity::none && list_row(entity_text(found.entity), "Enter", colour::ice))
        desk.choose(found.entity);
    if (found.entity == Entity::none && found.kinds.empty())
        put_wrapped("No kind, component or entity has that name.", dim_colour);
    for (const Name kind : found.kinds) {
        const int count = count_kind(desk.world(), kind);
        if (list_row(std::string(desk.rules().text_of(kind)), count > 0 ? std::to_string(count) : "",
                     count > 0 ? colour::white : colour::stone)) {
            desk.choose(kind);
            desk.state.field_filter = found.field_filter;
        }
        if (!desk.state.search.empty() && count > 0) list_entities(desk, kind);
    }
}

} // namespace

void show_browser(Desk& desk)
{
    DeskState& state = desk.state;
    const bool has_subject = state.entity != Entity::none || state.kind != Name::none;
    const bool is_entered = text_field("##search", "Find a kind, a component, #id or kind.field",
                                       state.search, scaled(has_subject ? 275 : 300));
    desk.explain("Try bunny, health, #1 or fireball.speed. Enter opens the first that is found.");
    if (has_subject) {
        ImGui::SameLine();
        if (icon_button("close", Icon::cross)) desk.choose(Name::none);
        desk.explain("Back to the list of kinds.");
    }
    ImGui::Dummy({0, scaled(2)});
    if (has_subject && state.search.empty()) return show_inspector(desk);

    const Found found = search_for(desk.rules(), desk.world(), state.search);
    ImGui::BeginChild("found");
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {scaled(6), scaled(5)});
    list_found(desk, found);
    ImGui::PopStyleVar();
    ImGui::EndChild();
    if (!is_entered || (found.entity == Entity::none && found.kinds.empty())) return;
    found.entity != Entity::none ? desk.choose(found.entity) : desk.choose(found.kinds.front());
    state.field_filter = found.field_filter;
}

} // namespace ember
