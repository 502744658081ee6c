#include "view/screen_views.hpp"
#include "view/widgets.hpp"

namespace ember {
namespace {

/// Under the bar, wherever the first player held rewind.
void view_rewinds(const Recording& recording, const Pen& pen)
{
    for (int x = 0; x < scrub_bar.width && !recording.entries.empty(); ++x) {
        if (recording.entries[recording.entries.size() * x / scrub_bar.width].controls[0].rewind)
            pen.fill({scrub_bar.x + x, scrub_bar.y + 11, 1, 2}, colour::ice);
    }
}

} // namespace

void view_screen(const Viewer& viewer, const App& app, const Pen& pen)
{
    if (app.audience != Audience::player) return;
    const Recording& recording = *viewer.recording;
    pen.fill({0, 318, canvas_size.x, canvas_size.y - 318}, colour::ink);
    const auto either_of = [&](Button on_desk, Button on_pad) {
        return menu_prompt(app.devices, on_desk, on_pad);
    };
    const std::array prompts{
        Prompt{either_of(key::space, pad::a), "Pause"}, Prompt{"← →", "Skip"}, Prompt{"↑ ↓", "Speed"},
        Prompt{either_of(key::comma, pad::left_shoulder) + "  " + either_of(key::period, pad::right_shoulder),
               "One tick"},
        Prompt{either_of(key::escape, pad::b), "Leave"}};
    view_prompts(prompts, {middle_x, 321}, pen);
    pen.icon(viewer.paused ? "play" : "pause", {pause_button.x + 11, pause_button.y + 11});
    const int times = static_cast<int>(viewer.speed >= 1 ? viewer.speed : 1 / viewer.speed);
    pen.text((viewer.speed >= 1 ? "×" : "×1/") + std::to_string(times), {40, 339}, {colour::cream});

    const float along = static_cast<float>(app.session->tick - recording.first_tick()) /
                        static_cast<float>(greater<std::size_t>(recording.entries.size(), 1));
    pen.bar({scrub_bar.x, scrub_bar.y + 5, scrub_bar.width, 4}, along, colour::gold);
    view_rewinds(recording, pen);
    pen.bar({scrub_bar.x + static_cast<int>(along * scrub_bar.width) - 1, scrub_bar.y + 1, 3, 12}, 1,
            colour::white);
    pen.text(clock_text(app.session->tick) + " / " + clock_text(recording.last_tick()),
             {canvas_size.x - 8, 339}, {colour::white, Align::right});
    pen.text("tick " + std::to_string(app.session->tick), {canvas_size.x - 8, 321},
             {colour::stone, Align::right});
    if (recording.has_other_rules())
        pen.text("Made under other rules: it rejoins what happened every 15 seconds", {middle_x, 6},
                 {colour::yellow, Align::centre});
    else if (!recording.complete)
        pen.text("This recording was cut short", {middle_x, 6}, {colour::yellow, Align::centre});
}

} // namespace ember
