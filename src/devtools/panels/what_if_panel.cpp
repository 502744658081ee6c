#include "devtools/panels/desk.hpp"
#include "devtools/panels/theme.hpp"
#include "game/features/health.hpp"
#include "game/features/player.hpp"

#include <fmt/core.h>

namespace ember {
namespace {

int hearts_in(const Session& session)
{
    int hearts = 0;
    for_each<Player, Health>(*session.present,
                             [&](Entity, const Player&, const Health& health) { hearts += health.current; });
    return hearts;
}

int foes_in(const Session& session)
{
    return count_having(*session.present, id_of<Foe>);
}

void show_outcome(const char* title, const Future& future, Pixel colour)
{
    ImGui::BeginGroup();
    put_text(title, colour);
    for (const int figure : {kills_of(future.end), foes_in(future.end), hearts_in(future.end)})
        put_heading(std::to_string(figure), colour);
    ImGui::EndGroup();
}

void show_comparison(const Report& report)
{
    const float top = ImGui::GetCursorPosY();
    const float left = ImGui::GetCursorPosX();
    put_text(fmt::format("At tick {}", report.new_future->end.tick), dim_colour);
    float row = 0;
    for (const char* label : {"Kills", "Foes left", "Hearts"}) {
        ImGui::SetCursorPos({left, top + scaled(24 + 29 * row++)});
        put_text(label, colour::stone);
    }
    ImGui::SetCursorPos({left + scaled(100), top});
    show_outcome("As it was", *report.old_future, colour::ice);
    if (report.new_future == report.old_future) return;
    ImGui::SetCursorPos({left + scaled(190), top});
    show_outcome("With your changes", *report.new_future, colour::orange);
}

} // namespace

void show_what_if(Desk& desk)
{
    const Report& report = desk.report;
    ImGui::BeginChild("advice", {ImGui::GetContentRegionAvail().x - scaled(350), 0});
    put_wrapped("Go back, then drag any value, or an entity. The trails show the next five seconds under the "
                "controls that "
                "were recorded: blue as it was, orange with your changes, white where both agree. A cross is "
                "where something ends.");
    ImGui::Dummy({0, scaled(4)});
    if (action_button("Back 5 seconds", desk.session.tick > report.first, !report.is_held))
        desk.go_to(desk.session.tick - what_if_span);
    ImGui::SameLine();
    if (action_button("Watch it happen", report.is_held && desk.session.tick < report.horizon))
        desk.workshop.post([](Workshop& shop) { shop.bench.hold(false); });
    ImGui::Dummy({0, scaled(4)});
    if (report.new_future) {
        put_text(fmt::format("Worked out in {:.1f} ms.", report.foresight_ms), dim_colour);
        if (report.horizon < report.new_future->end.tick)
            put_wrapped(
                fmt::format("No controls are recorded after tick {}, so the player stands still from there.",
                            report.horizon),
                colour::cream);
    }
    ImGui::EndChild();
    ImGui::SameLine(0, scaled(30));
    if (report.new_future) show_comparison(report);
}

} // namespace ember
