#include "devtools/panels/desk.hpp"
#include "devtools/panels/theme.hpp"

#include <fmt/format.h>
#include <imgui_stdlib.h>

namespace ember {
namespace {

void replace_typed(ImGuiInputTextCallbackData& field, const std::string& text)
{
    field.DeleteChars(0, field.BufTextLen);
    field.InsertChars(0, text.c_str());
}

void recall_command(DeskState& state, ImGuiInputTextCallbackData& field)
{
    if (field.EventKey == ImGuiKey_UpArrow)
        state.recalled = lesser(state.recalled + 1, state.commands.size());
    else if (state.recalled > 0)
        --state.recalled;
    replace_typed(field, state.recalled == 0 ? "" : state.commands[state.commands.size() - state.recalled]);
}

void complete_command(Desk& desk, ImGuiInputTextCallbackData& field)
{
    const std::string typed = field.Buf;
    std::vector<std::string>& found = desk.state.suggestions = completions(desk.rules(), desk.world(), typed);
    if (found.empty()) return;
    // They are sorted, so what the first and the last share, all do.
    const std::string shared(found.front().begin(), std::ranges::mismatch(found.front(), found.back()).in1);
    replace_typed(field, typed.substr(0, typed.find_last_of(' ') + 1) + shared);
    if (found.size() == 1) found.clear();
}

int on_console_key(ImGuiInputTextCallbackData* field)
{
    Desk& desk = *static_cast<Desk*>(field->UserData);
    if (field->EventFlag == ImGuiInputTextFlags_CallbackHistory) recall_command(desk.state, *field);
    if (field->EventFlag == ImGuiInputTextFlags_CallbackCompletion) complete_command(desk, *field);
    return 0;
}

void show_commands()
{
    for (const auto& [usage, help] : console_help()) {
        put_text(usage, colour::cream);
        ImGui::SameLine(scaled(190));
        put_text(help, colour::stone);
    }
}

void show_transcript(Desk& desk)
{
    using Sort = Report::Line::Sort;
    const std::vector<Report::Line>& lines = *desk.report.transcript;
    if (lines.empty())
        put_text("Try  get count.bunny,  set fireball.damage.amount 30,  why #1.position.x  or  help.",
                 dim_colour);
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const Report::Line& line = lines[index];
        if (line.sort == Sort::command)
            put_wrapped("» " + line.text, colour::gold);
        else if (lines[index - 1].text == "help")
            show_commands();
        else
            put_wrapped(line.text, line.sort == Sort::error ? error_colour : colour::white);
    }
    if (std::exchange(desk.state.transcript_seen, &lines) != &lines) ImGui::SetScrollHereY(1);
}

void submit(const Desk& desk, const std::string& line)
{
    desk.workshop.post([line](Workshop& shop) { shop.run_command(line); });
}

void show_scenario_button(Desk& desk)
{
    if (action_button("Save as scenario")) ImGui::OpenPopup("scenario");
    desk.explain("Writes the run up to this tick as a test, which expects the counts, the kills and the "
                 "inspected entity to be as they are now.");
    if (!ImGui::BeginPopup("scenario")) return;
    DeskState& state = desk.state;
    if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
    const bool is_entered = text_field("##file", "A new file", state.scenario_file, scaled(240));
    ImGui::SameLine();
    if (action_button("Write", true, true) || is_entered) {
        const auto id = static_cast<std::uint32_t>(state.entity);
        submit(desk,
               fmt::format("scenario \"{}\"{}", state.scenario_file, id != 0 ? fmt::format(" #{}", id) : ""));
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}

} // namespace

void show_console(Desk& desk)
{
    DeskState& state = desk.state;
    ImGui::BeginChild("transcript", {0, -ImGui::GetFrameHeightWithSpacing() - scaled(4)});
    show_transcript(desk);
    ImGui::EndChild();
    ImGui::SetNextItemWidth(-scaled(108));
    constexpr ImGuiInputTextFlags keys = ImGuiInputTextFlags_EnterReturnsTrue |
                                         ImGuiInputTextFlags_CallbackHistory |
                                         ImGuiInputTextFlags_CallbackCompletion;
    if (ImGui::InputTextWithHint(
            "##command",
            "A command. Tab completes it, the arrows recall earlier ones, and Escape returns to the game.",
            &state.command, keys, on_console_key, &desk)) {
        if (!state.command.empty())
            submit(desk, state.commands.emplace_back(std::exchange(state.command, {})));
        state.recalled = 0;
        state.suggestions.clear();
        ImGui::SetKeyboardFocusHere(-1);
    }
    if (ImGui::IsItemActive() && !state.suggestions.empty())
        desk.hint = fmt::format("{}", fmt::join(state.suggestions, "   "));
    ImGui::SameLine();
    show_scenario_button(desk);
}

} // namespace ember
