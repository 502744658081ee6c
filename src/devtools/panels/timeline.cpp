#include "devtools/panels/desk.hpp"
#include "devtools/panels/theme.hpp"
#include "view/pen.hpp"

#include <fmt/core.h>

namespace ember {
namespace {

void show_transport(Desk& desk)
{
    const Report& report = desk.report;
    const auto button = [&](const char* id, Icon icon, const char* help, Workshop::Errand errand) {
        if (icon_button(id, icon, icon == Icon::play)) desk.workshop.post(std::move(errand));
        desk.explain(help);
        ImGui::SameLine(0, scaled(1));
    };
    button("start", Icon::start, "To the first tick.", [](Workshop& shop) { shop.bench.go_to(0); });
    button("back", Icon::step_back, "One tick back. F3",
           [](Workshop& shop) { shop.bench.go_to(shop.bench.session().tick - 1); });
    button("hold", report.is_held ? Icon::play : Icon::pause,
           "Pauses or plays. In the past it plays under the recorded controls, and pauses where they end. F2",
           [](Workshop& shop) { shop.bench.hold(!shop.bench.is_held()); });
    button("on", Icon::step_on, "One tick on. F4", [](Workshop& shop) { shop.bench.step(1); });
    button("end", Icon::end, "To the latest tick.", [](Workshop& shop) { shop.bench.go_to(longest_run); });
}

std::string speed_text(float speed)
{
    return speed >= 1 ? fmt::format("×{}", speed) : fmt::format("×1/{}", 1 / speed);
}

void show_speed(Desk& desk)
{
    ImGui::SetNextItemWidth(scaled(44));
    const bool is_open =
        ImGui::BeginCombo("##speed", speed_text(desk.report.speed).c_str(), ImGuiComboFlags_NoArrowButton);
    if (!is_open) return desk.explain("Slows time down.");
    for (const float speed : {1.0F, 0.5F, 0.25F, 0.125F, 0.0625F}) {
        if (ImGui::Selectable(speed_text(speed).c_str(), speed == desk.report.speed))
            desk.workshop.post([speed](Workshop& shop) { shop.bench.set_speed(speed); });
    }
    ImGui::EndCombo();
}

void show_scrub_bar(Desk& desk, float width)
{
    const Report& report = desk.report;
    ImGui::InvisibleButton("scrub", {width, ImGui::GetFrameHeight()});
    desk.explain("Drag through the whole session. Violet marks are edits; blue is a future that an edit "
                 "replaced, whose controls are kept.");
    const ImVec2 corner = ImGui::GetItemRectMin();
    const auto span = static_cast<float>(greater(report.horizon - report.first, 1));
    const auto x_of = [&](Ticks tick) {
        return corner.x +
               std::floor(width * within(static_cast<float>(tick - report.first) / span, 0.0F, 1.0F));
    };
    const auto box = [&](float left, float right, float top, float bottom, Pixel colour) {
        ImGui::GetWindowDrawList()->AddRectFilled({left, corner.y + scaled(top)},
                                                  {right, corner.y + scaled(bottom)}, gui_colour(colour));
    };
    const float now = x_of(desk.session.tick);
    box(corner.x, x_of(report.last), 7, 12, colour::plum);
    box(x_of(report.last), x_of(report.horizon), 8, 11, colour::blue);
    box(corner.x, now, 7, 12, colour::orange);
    for (const Ticks tick : report.edited_at)
        box(x_of(tick) - scaled(1), x_of(tick) + scaled(1), 2, 6, colour::violet);
    box(now - scaled(2), now + scaled(2), 3, 16, ImGui::IsItemActive() ? colour::yellow : colour::white);

    const ImGuiIO& io = ImGui::GetIO();
    if (ImGui::IsItemActivated() || (ImGui::IsItemActive() && io.MouseDelta.x != 0))
        desk.go_to(report.first + static_cast<Ticks>(std::round(
                                      span * within((io.MousePos.x - corner.x) / width, 0.0F, 1.0F))));
}

} // namespace

void show_timeline(Desk& desk)
{
    show_transport(desk);
    ImGui::SameLine();
    show_speed(desk);
    ImGui::SameLine(0, scaled(12));
    show_scrub_bar(desk, greater(ImGui::GetContentRegionAvail().x - scaled(226), scaled(20)));
    ImGui::SameLine(0, scaled(12));
    put_text(fmt::format("{}  tick {}", clock_text(desk.session.tick), desk.session.tick), colour::cream);
    const char* label = "Play on from here";
    align_right(ImGui::CalcTextSize(label).x + scaled(12));
    if (action_button(label, desk.report.is_viewing || desk.session.tick < desk.report.horizon))
        desk.workshop.post([](Workshop& shop) { shop.bench.play_on(); });
    desk.explain("Gives up what came after this tick, and hands you the controls. F5");
}

} // namespace ember
