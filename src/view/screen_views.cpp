#include "view/screen_views.hpp"

#include "view/hud.hpp"
#include "view/pixel.hpp"

namespace ember {
namespace {

constexpr int middle_x = canvas_size.x / 2;

void view_pair(const Pen& pen, std::string_view label, const std::string& value, int y)
{
    pen.text(label, {middle_x - 66, y}, {colour::stone});
    pen.text(value, {middle_x + 66, y}, {colour::white, Align::right});
}

} // namespace

void view_menu(const Menu& menu, const Pen& pen)
{
    for (int item = 0; item < std::ssize(menu.items); ++item) {
        const Rect box = menu.box_of(item);
        const bool is_selected = item == menu.selected;
        if (is_selected)
            pen.sprite("fireball",
                       {middle_x - pen.width_of(menu.items[item]) / 2 - 12, box.y + box.height / 2});
        pen.text(menu.items[item], {middle_x, box.y + 2},
                 {is_selected ? colour::yellow : colour::stone, Align::centre});
    }
}

void view_dialog(Rect box, std::string_view heading, Pixel colour, const Pen& pen)
{
    pen.fill({0, 0, canvas_size.x, canvas_size.y}, faded(colour::ink, 130));
    pen.panel(box);
    pen.text(heading, {box.x + box.width / 2, box.y + 10}, {colour, Align::centre, 2});
}

void view_screen(const Title& title, const App&, const Pen& pen)
{
    pen.sprite("title", canvas_size / 2);
    pen.sprite("logo", {middle_x, 62});
    pen.text("The bunnies multiply, and so do you.", {middle_x, 106}, {colour::cream, Align::centre});
    view_menu(title.menu, pen);
}

void view_screen(const Play&, const App& app, const Pen& pen)
{
    if (app.audience != Audience::player) return;
    view_hints(app, pen);
    if (app.devices.pointer) pen.icon("crosshair", *app.devices.pointer);
}

void view_screen(const Pause& pause, const App&, const Pen& pen)
{
    view_dialog({middle_x - 96, 84, 192, 208}, "Paused", colour::gold, pen);
    view_menu(pause.menu, pen);
    int y = 206;
    for (const auto& [label, action] : {std::pair("Cast", Action::fire),
                                        {"Dash", Action::dash},
                                        {"Rewind (hold)", Action::rewind},
                                        {"Other wand", Action::wand},
                                        {"Pull back", Action::zoom}}) {
        view_pair(pen, label, prompt_for(action), std::exchange(y, y + line_height + 2));
    }
}

void view_screen(const LastMoments&, const App&, const Pen& pen)
{
    constexpr int bar = 44;
    pen.fill({0, 0, canvas_size.x, bar}, colour::ink);
    pen.fill({0, canvas_size.y - bar, canvas_size.x, bar}, colour::ink);
    pen.text("How it ended", {middle_x, 10}, {colour::cream, Align::centre, 2});
    pen.text("Enter to skip", {middle_x, canvas_size.y - 28}, {colour::stone, Align::centre});
}

void view_screen(const Ended& ended, const App& app, const Pen& pen)
{
    const Session& session = *app.session;
    const bool has_won = outcome_of(session) == Outcome::won;
    view_dialog({middle_x - 104, 88, 208, 184}, has_won ? "All clear!" : "Overrun!",
                has_won ? colour::gold : colour::red, pen);
    view_pair(pen, "Bunnies beaten", std::to_string(kills_of(session)), 134);
    view_pair(pen, "Rewinds", std::to_string(session.rewinds), 148);
    view_pair(pen, "Time", clock_text(session.tick), 162);
    view_menu(ended.menu, pen);
}

void view_screen(const Viewer& viewer, const App& app, const Pen& pen)
{
    if (app.audience != Audience::player) return;
    const Recording& recording = *viewer.recording;
    pen.fill({0, 318, canvas_size.x, canvas_size.y - 318}, faded(colour::ink, 235));
    pen.text("Space pause  ·  ← → skip  ·  ↑ ↓ speed  ·  , . one tick  ·  Esc leave", {middle_x, 321},
             {colour::stone, Align::centre});
    pen.icon(viewer.paused ? "play" : "pause", {pause_button.x + 11, pause_button.y + 11});
    const int times = static_cast<int>(viewer.speed >= 1 ? viewer.speed : 1 / viewer.speed);
    pen.text((viewer.speed >= 1 ? "×" : "×1/") + std::to_string(times), {40, 339}, {colour::cream});

    const float along = static_cast<float>(app.session->tick - recording.first_tick()) /
                        static_cast<float>(greater<std::size_t>(recording.entries.size(), 1));
    pen.bar({scrub_bar.x, scrub_bar.y + 5, scrub_bar.width, 4}, along, colour::gold);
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
