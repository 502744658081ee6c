#include "content/field_values.hpp"
#include "devtools/panels/desk.hpp"
#include "devtools/panels/theme.hpp"
#include "engine/difference.hpp"

#include <imgui_internal.h>

namespace ember {
namespace {

std::optional<Word> flag_widget(Word value)
{
    bool is_set = value != 0;
    return ImGui::Checkbox("##value", &is_set) ? std::optional<Word>(is_set ? 1 : 0) : std::nullopt;
}

std::optional<Word> list_widget(const Rules& rules, FieldRef field, Word value)
{
    const std::string now = value_text(rules, *field, value);
    if (!ImGui::BeginCombo("##value", now.empty() ? "(none)" : now.c_str(), ImGuiComboFlags_HeightLarge))
        return std::nullopt;
    std::vector<std::string_view> names = choices(*field);
    if (field->type == FieldType::name) {
        names = names_of_sort(rules, field->measure.options);
        names.emplace_back();
        std::ranges::sort(names);
        names.erase(std::ranges::unique(names).begin(), names.end());
    }
    std::optional<Word> chosen;
    for (const std::string_view name : names) {
        if (ImGui::Selectable(name.empty() ? "(none)" : std::string(name).c_str(), name == now))
            chosen = to_word(rules, field, std::string(name));
    }
    ImGui::EndCombo();
    return chosen;
}

std::optional<Word> colour_widget(DeskState& state, Word value)
{
    const ImVec4 parts = ImGui::ColorConvertU32ToFloat4(gui_colour(value));
    std::array channels{parts.x, parts.y, parts.z};
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left) && !ImGui::IsAnyItemActive()) ++state.gesture;
    if (!ImGui::ColorEdit3("##value", channels.data(),
                           ImGuiColorEditFlags_DisplayHex | ImGuiColorEditFlags_NoOptions |
                               ImGuiColorEditFlags_NoDragDrop | ImGuiColorEditFlags_NoTooltip))
        return std::nullopt;
    return gui_colour(ImGui::ColorConvertFloat4ToU32({channels[0], channels[1], channels[2], 0}));
}

/// How many decimals a drag should keep.
int decimals_for(const Field& field, double number)
{
    if (field.type == FieldType::duration) return 3;
    if (field.type != FieldType::real) return 0;
    return number == std::floor(number) && std::abs(number) >= 10 ? 0 : 2;
}

std::optional<Word> number_widget(DeskState& state, const Field& field, Word value)
{
    const ImGuiID item = ImGui::GetID("##value");
    const bool was_held = state.held_item == item;
    double number = was_held ? state.held_value : to_number(field, value);
    const Measure range = field.type == FieldType::entity ? amount("", 0, UINT32_MAX) : field.measure;
    std::string format = "%." + std::to_string(decimals_for(field, number)) + "f ";
    for (const char letter : range.unit) format += std::string(letter == '%' ? 2 : 1, letter);
    const double finest = field.type == FieldType::integer || field.type == FieldType::entity ? 0.1 : 0.005;
    const bool is_place = field.role == Role::state && range.unit == "px";
    const auto speed = static_cast<float>(is_place ? 0.5 : greater(std::abs(number) * 0.008, finest));

    const bool is_changed = ImGui::DragScalar("##value", ImGuiDataType_Double, &number, speed, &range.least,
                                              &range.most, format.c_str(), ImGuiSliderFlags_AlwaysClamp);
    if (ImGui::IsItemActivated()) ++state.gesture;
    if (ImGui::IsItemActive()) {
        state.held_item = item;
        state.held_value = number;
    } else if (was_held) {
        state.held_item = 0;
    }
    // What is typed counts when it is finished: on the way to 30 there is a 3.
    const bool is_given =
        (is_changed && !ImGui::TempInputIsActive(item)) || ImGui::IsItemDeactivatedAfterEdit();
    if (!is_given || !std::isfinite(number) || from_number(field, number) == value) return std::nullopt;
    return from_number(field, within(number, range.least, range.most));
}

} // namespace

std::optional<Word> field_widget(Desk& desk, FieldRef field, Word value, float width)
{
    ImGui::SetNextItemWidth(width);
    if (field->measure.unit == "0xRRGGBB") return colour_widget(desk.state, value);
    if (field->type != FieldType::flag && field->type != FieldType::name && field->type != FieldType::choice)
        return number_widget(desk.state, *field, value);
    const std::optional<Word> chosen =
        field->type == FieldType::flag ? flag_widget(value) : list_widget(desk.rules(), field, value);
    if (chosen) ++desk.state.gesture;
    return chosen;
}

} // namespace ember
