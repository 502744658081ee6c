// The scene's systems, to switch off and to reorder.

#include "devtools/panels/desk.hpp"
#include "devtools/panels/theme.hpp"

namespace ember {
namespace {

void show_running_system(Desk& desk, std::vector<std::string> names, std::size_t place)
{
    const auto here = names.begin() + static_cast<std::ptrdiff_t>(place);
    bool is_on = true;
    const bool is_switched = ImGui::Checkbox(here->c_str(), &is_on);
    desk.explain(desk.rules().scene.systems[place]->help);
    ImGui::SameLine(scaled(240), 0);
    const bool goes_up = icon_button("up", Icon::up) && place > 0;
    desk.explain("Runs it earlier.");
    ImGui::SameLine(0, 0);
    const bool goes_down = icon_button("down", Icon::down) && place + 1 < names.size();
    desk.explain("Runs it later.");
    if (is_switched && desk.state.first_scene.empty()) desk.state.first_scene = names;
    if (is_switched) names.erase(here);
    if (goes_up || goes_down) std::iter_swap(here, goes_up ? here - 1 : here + 1);
    if (is_switched || goes_up || goes_down) desk.tweak(SceneOrder{std::move(names)});
}

/// After the last of the running systems that it once followed.
std::size_t place_for(const std::string& system, std::span<const std::string> names,
                      std::span<const std::string> once)
{
    const auto own = std::ranges::find(once, system);
    if (own == once.end()) return names.size();
    for (auto earlier = std::make_reverse_iterator(own); earlier != once.rend(); ++earlier) {
        if (const auto found = std::ranges::find(names, *earlier); found != names.end())
            return static_cast<std::size_t>(found - names.begin()) + 1;
    }
    return 0;
}

void show_idle_system(Desk& desk, std::vector<std::string> names, const System& system, std::size_t place)
{
    bool is_on = false;
    ImGui::PushStyleColor(ImGuiCol_Text, gui_colour(dim_colour));
    if (ImGui::Checkbox(std::string(system.name).c_str(), &is_on)) {
        names.emplace(names.begin() + static_cast<std::ptrdiff_t>(place), system.name);
        desk.tweak(SceneOrder{std::move(names)});
    }
    ImGui::PopStyleColor();
    desk.explain(system.help);
}

} // namespace

void show_systems(Desk& desk)
{
    put_wrapped("One tick, in order. An order in which a reader would come before its writer is refused.",
                dim_colour);
    const std::vector<std::string> names = desk.rules().scene.names();
    std::multimap<std::size_t, const System*> idle;
    for (const System& system : desk.rules().registry->systems()) {
        if (std::ranges::find(names, system.name) == names.end())
            idle.emplace(place_for(std::string(system.name), names, desk.state.first_scene), &system);
    }
    ImGui::BeginChild("systems");
    for (std::size_t place = 0; place <= names.size(); ++place) {
        for (auto [one, end] = idle.equal_range(place); one != end; ++one)
            show_idle_system(desk, names, *one->second, place);
        if (place == names.size()) break;
        ImGui::PushID(names[place].c_str());
        if (const ImVec2 size{1, ImGui::GetFrameHeight()}; ImGui::IsRectVisible(size))
            show_running_system(desk, names, place);
        else
            ImGui::Dummy(size);
        ImGui::PopID();
    }
    ImGui::EndChild();
}

} // namespace ember
