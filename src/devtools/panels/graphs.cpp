// Values over time, and where a frame's time goes.

#include "devtools/panels/desk.hpp"
#include "devtools/panels/theme.hpp"

#include <fmt/core.h>

#include <numeric>

namespace ember {
namespace {

constexpr std::array curve_colours{colour::gold, colour::ice, colour::violet, error_colour,
                                   Pixel{0xffaace62}};
constexpr float frame_budget_ms = 1000.0F / ticks_per_second;

/// A well to draw in, with places from 0 to 1 and y up.
struct Graph {
    explicit Graph(const char* id, ImVec2 wanted) : size(greater(wanted.x, 1.0F), greater(wanted.y, 1.0F))
    {
        ImGui::InvisibleButton(id, size);
        corner = ImGui::GetItemRectMin();
        fill({0, 0}, {1, 1}, well_colour);
    }

    ImVec2 at(Vec2 place) const
    {
        return {std::floor(corner.x + within(place.x, 0.0F, 1.0F) * size.x),
                std::floor(corner.y + (1 - within(place.y, 0.0F, 1.0F)) * size.y)};
    }

    /// At least a pixel each way.
    void fill(Vec2 one, Vec2 other, Pixel colour) const
    {
        const ImVec2 low = at({lesser(one.x, other.x), greater(one.y, other.y)});
        const ImVec2 high = at({greater(one.x, other.x), lesser(one.y, other.y)});
        ImGui::GetWindowDrawList()->AddRectFilled(
            low, {greater(high.x, low.x + scaled(1)), greater(high.y, low.y + scaled(1))},
            gui_colour(colour));
    }

    void label(Vec2 place, const std::string& text, Pixel colour) const
    {
        const ImVec2 extent = ImGui::CalcTextSize(text.c_str());
        const ImVec2 point = at(place);
        ImGui::GetWindowDrawList()->AddText(
            {within(point.x + scaled(4), corner.x, corner.x + size.x - extent.x - scaled(4)),
             within(point.y + scaled(1), corner.y, corner.y + size.y - extent.y)},
            gui_colour(colour), text.c_str());
    }

    ImVec2 corner;
    ImVec2 size;
};

std::pair<float, float> range_of(const Report::Curve& curve)
{
    std::pair range(FLT_MAX, -FLT_MAX);
    for (const std::optional<float>& sample : curve.samples) {
        if (sample) range = {lesser(range.first, *sample), greater(range.second, *sample)};
    }
    return range;
}

/// Each curve has a scale of its own.
void draw_curve(const Graph& graph, const Report::Curve& curve, Pixel colour)
{
    const std::pair<float, float> range = range_of(curve);
    const auto place = [&](std::size_t point) {
        const float part = range.second > range.first
                               ? (*curve.samples[point] - range.first) / (range.second - range.first)
                               : 0.5F;
        return Vec2(static_cast<float>(point) / static_cast<float>(curve.samples.size() - 1),
                    0.12F + 0.82F * part);
    };
    for (std::size_t point = 1; point < curve.samples.size(); ++point) {
        if (!curve.samples[point - 1] || !curve.samples[point]) continue;
        const Vec2 corner{place(point).x, place(point - 1).y};
        graph.fill(place(point - 1), corner, colour);
        graph.fill(corner, place(point), colour);
    }
}

void show_legend(Desk& desk)
{
    for (std::size_t index = 0; index < desk.report.curves.size(); ++index) {
        const Report::Curve& curve = desk.report.curves[index];
        if (icon_button(curve.path.c_str(), Icon::cross)) desk.toggle_plot(curve.path);
        ImGui::SameLine(0, scaled(2));
        ImGui::BeginGroup();
        put_text(curve.path, curve_colours[index % curve_colours.size()]);
        const auto [least, most] = range_of(curve);
        put_text(fmt::format("{}{}", curve.now ? fmt::format("{:.5g}", *curve.now) : "not there",
                             least <= most ? fmt::format("   ({:.5g} to {:.5g})", least, most) : ""),
                 colour::stone);
        ImGui::EndGroup();
    }
}

float mean_of_last_second(const RecentTimes& times)
{
    return std::accumulate(times.ms.end() - ticks_per_second, times.ms.end(), 0.0F) / ticks_per_second;
}

void show_frame_graph(const Desk& desk, float width)
{
    const RecentTimes& updates = desk.report.updates;
    const RecentTimes& renders = desk.state.renders;
    put_text(fmt::format("update {:.2f} ms", mean_of_last_second(updates)), colour::orange);
    ImGui::SameLine(scaled(110));
    put_text(fmt::format("render {:.2f} ms", mean_of_last_second(renders)), colour::blue);
    ImGui::SameLine(scaled(220));
    put_text("the line is 16.7 ms", colour::cream);
    const Graph graph("frames", {width, ImGui::GetContentRegionAvail().y - scaled(20)});
    constexpr float top_ms = frame_budget_ms * 1.25F;
    const auto frames = static_cast<float>(updates.ms.size());
    for (std::size_t frame = 0; frame < updates.ms.size(); ++frame) {
        const float left = static_cast<float>(frame) / frames;
        const float updated = updates.ms[frame] / top_ms;
        const float both = updated + renders.ms[frame] / top_ms;
        graph.fill({left, updated}, {left + 1 / frames, both},
                   both * top_ms > frame_budget_ms ? colour::red : colour::blue);
        graph.fill({left, 0}, {left + 1 / frames, updated}, colour::orange);
    }
    graph.fill({0, frame_budget_ms / top_ms}, {1, frame_budget_ms / top_ms}, colour::cream);
}

void show_memory(const Desk& desk)
{
    const std::vector<Snapshot> kept = desk.session.past.kept();
    constexpr double megabyte = 1 << 20;
    put_text(fmt::format("History, at most: {:.1f} MB in {} worlds for rewinding, {:.1f} MB for the timeline",
                         static_cast<double>(kept.size() * footprint(desk.world())) / megabyte, kept.size(),
                         static_cast<double>(desk.report.history_bytes) / megabyte),
             colour::stone);
}

void show_system_times(Desk& desk)
{
    std::vector<std::pair<std::string_view, float>> times = desk.report.system_ms;
    std::ranges::stable_sort(times, std::greater(), &std::pair<std::string_view, float>::second);
    for (const auto& [name, ms] : times) {
        put_text(name);
        ImGui::SameLine(scaled(110));
        put_text(fmt::format("{:.3f} ms", ms), colour::stone);
        ImGui::SameLine(scaled(176));
        const Graph bar(std::string(name).c_str(),
                        {ImGui::GetContentRegionAvail().x - scaled(4), ImGui::GetFontSize() - scaled(2)});
        bar.fill({0, 0}, {ms / greater(times[0].second, 1e-6F), 1}, colour::orange);
    }
    if (ImGui::GetTime() - desk.state.systems_timed_at < 0.5) return;
    desk.state.systems_timed_at = ImGui::GetTime();
    desk.workshop.post([](Workshop& shop) { shop.time_systems(); });
}

} // namespace

void show_plots(Desk& desk)
{
    DeskState& state = desk.state;
    const Report& report = desk.report;
    ImGui::BeginChild("legend", {scaled(230), 0});
    if (text_field("##path", "A path, such as count.bunny", state.plot_path, -1))
        desk.toggle_plot(std::exchange(state.plot_path, {}));
    if (ImGui::Checkbox("The whole session", &state.plots_all))
        desk.workshop.post([all = state.plots_all](Workshop& shop) { shop.plots_all = all; });
    show_legend(desk);
    ImGui::EndChild();
    ImGui::SameLine();
    const Graph graph("curves",
                      {ImGui::GetContentRegionAvail().x, ImGui::GetContentRegionAvail().y - scaled(6)});
    const auto span = static_cast<float>(greater(report.plot_last - report.plot_first, 1));
    desk.explain("Click to go to that tick.");
    if (ImGui::IsItemActivated())
        desk.go_to(report.plot_first +
                   static_cast<Ticks>(span * (ImGui::GetIO().MousePos.x - graph.corner.x) / graph.size.x));
    const float now = static_cast<float>(desk.session.tick - report.plot_first) / span;
    graph.fill({now, 0}, {now, 1}, dim_colour);
    graph.label({0, 0}, fmt::format("tick {}", report.plot_first), dim_colour);
    graph.label({1, 0}, std::to_string(report.plot_last), dim_colour);
    for (std::size_t index = 0; index < report.curves.size(); ++index)
        draw_curve(graph, report.curves[index], curve_colours[index % curve_colours.size()]);
    // The past is worked out a little with each event, and a paused viewer has none.
    if (report.is_plotting) desk.workshop.post([](Workshop&) {}, -2);
}

void show_frame(Desk& desk)
{
    const float width = std::floor(ImGui::GetContentRegionAvail().x * 0.58F);
    ImGui::BeginChild("frames", {width, 0});
    show_frame_graph(desk, width);
    show_memory(desk);
    ImGui::EndChild();
    ImGui::SameLine(0, scaled(16));
    ImGui::BeginChild("systems");
    show_system_times(desk);
    ImGui::EndChild();
}

} // namespace ember
