#include "game/journey.hpp"
#include "screens/runs.hpp"
#include "view/hints.hpp"
#include "view/screen_views.hpp"
#include "view/widgets.hpp"

namespace ember {
namespace {

void view_controls(const Grip& grip, Rect box, const Pen& pen)
{
    const bool aims_by_stick = uses_pad(grip.devices);
    const std::array prompts{
        Prompt{stick_prompt(grip, Action::up), "Move"},
        Prompt{aims_by_stick ? stick_prompt(grip, Action::aim_up) : prompt_for(grip, Action::fire), "Cast"},
        Prompt{prompt_for(grip, Action::dash), "Dash"},
        Prompt{prompt_for(grip, Action::rewind), "Rewind"},
        Prompt{prompt_for(grip, Action::wand), "Other wand"},
        Prompt{prompt_for(grip, Action::zoom), "Zoom out"}};
    int y = box.y;
    for (const Prompt& prompt : prompts) {
        pen.text(prompt.meaning, {box.x, y + 1}, {colour::stone});
        view_key(prompt.button, {box.x + 76, std::exchange(y, y + 19)}, pen);
    }
}

std::string verdict_on(const App& app)
{
    const Session& session = *app.session;
    if (has_reached_ending(session)) return "The warren sleeps";
    if (outcome_of(session) == Outcome::won) return "All clear!";
    return outcome_of(session) == Outcome::lost ? "Overrun!" : "Another time";
}

/// Where the run stands among the player's best.
std::string standing_of(const Score& score, const App& app)
{
    if (!score.outing.ranked) return "Not on the board";
    const std::vector<Score> board = board_for(score.outing, app.profile.scores);
    const auto place = std::ranges::find(board, score) - board.begin();
    if (place == 0) return "A new best!";
    const bool is_race = score.outing.mode == Mode::classic && board[0].won;
    const std::string best = "Best: " + (is_race ? clock_text(board[0].time) : grouped(board[0].points));
    return place < std::ssize(board) ? "Number " + std::to_string(place + 1) + "  ·  " + best : best;
}

/// A mark for each arena of a campaign: full if it was cleared, and a skull where the run ended.
void view_route(const Session& session, int y, const Pen& pen)
{
    const auto count = static_cast<int>(session.rules->levels.size());
    if (count < 2) return;
    const int step = lesser(20, 300 / count);
    const int left = middle_x - step * (count - 1) / 2;
    const int reached = arena_of(session) + (outcome_of(session) == Outcome::won ? 1 : 0);
    pen.fill({left, y, step * (count - 1), 1}, colour::plum);
    pen.fill({left, y, step * lesser(reached, count - 1), 1}, colour::gold);
    for (int arena = 0; arena < count; ++arena) {
        const int half = session.rules->levels[arena]->schedule.has_boss ? 4 : 2;
        const Rect mark{left + arena * step - half, y - half, 2 * half + 1, 2 * half + 1};
        pen.plate(mark, arena < reached ? colour::gold : colour::ink, arena < reached ? 0 : colour::mauve);
    }
    if (reached < count) pen.icon("skull", {left + reached * step, y});
}

void view_figures(const Session& session, const Score& score, const Pen& pen)
{
    const Fight totals = totals_of(session);
    const std::array<std::pair<const char*, std::string>, 6> figures{
        {{"Beaten", grouped(score.kills)},
         {"Time", clock_text(score.time)},
         {"Hearts lost", grouped(totals.hearts_lost)},
         {"Rewinds", grouped(totals.rewinds)},
         {"Paradoxes", grouped(totals.paradoxes)},
         {"Biggest crowd", grouped(totals.most_foes)}}};
    for (int index = 0; index < std::ssize(figures); ++index)
        view_pair({180 + index / 3 * 152, 158 + index % 3 * 14, 128, 0}, figures[index].first,
                  figures[index].second, pen);
    const Wands wands = wands_of(session, 1).value_or(Wands{});
    for (int wand = 0; wand < wand_count && !session.rules->plan.runes.empty(); ++wand)
        view_wand(*session.rules, wands.runes[wand], wand + 1, {199 + wand * 152, 216}, pen);
}

} // namespace

void view_screen(const Play&, const App& app, const Pen& pen)
{
    if (app.audience != Audience::player) return;
    view_title_card(*app.session, pen);
    if (app.piloted) return;
    if (app.decoration.camera.covered == Vec2{}) view_hints(app, pen); // a designer needs no lessons
    if (app.devices.pointer && app.devices.hands[app.devices.seat_of(Source::desk)].points)
        pen.icon("crosshair", *app.devices.pointer);
}

void view_screen(const Pause& pause, const App& app, const Pen& pen)
{
    view_dialog({148, 80, 344, 188}, "Paused", colour::gold, pen);
    pen.text(pause.reason.empty() ? level_of(*app.session->present).title : pause.reason, {middle_x, 116},
             {pause.reason.empty() ? colour::stone : colour::cream, Align::centre});
    view_menu(pause.menu, pen);
    pen.fill({312, 140, 1, 112}, colour::plum);
    view_controls(grip_of(app), {328, 141, 150, 0}, pen);
}

void view_screen(const Joining& joining, const App& app, const Pen& pen)
{
    view_dialog({176, 92, 288, 168}, "Player two", colour::gold, pen);
    pen.sprite("player", {middle_x - 16, 164});
    pen.sprite("player_two", {middle_x + 16, 164});
    const Devices& devices = app.devices;
    std::vector<Prompt> ways;
    if (std::ranges::any_of(devices.pads,
                            [&](const Devices::Pad& pad) { return pad.source != joining.first; }))
        ways.push_back({label_of(pad::a, devices, 1),
                        joining.first == Source::desk ? "on a controller" : "on the other controller"});
    if (joining.first != Source::desk && !devices.pads.empty()) ways.push_back({"Enter", "on the keyboard"});
    pen.text(ways.empty() ? "Plug in a controller to join." : "To join, press", {middle_x, 184},
             {colour::cream, Align::centre});
    view_prompts(ways, {middle_x, 204}, pen);
    view_menu(joining.menu, pen);
}

void view_screen(const LastMoments&, const App& app, const Pen& pen)
{
    constexpr int bar = 56;
    pen.fill({0, 0, canvas_size.x, bar}, colour::ink);
    pen.fill({0, canvas_size.y - bar, canvas_size.x, bar}, colour::ink);
    pen.text("How it ended", {middle_x, 16}, {colour::cream, Align::centre, 2});
    view_prompts(std::array{Prompt{menu_prompt(app.devices, key::enter, pad::a), "Skip"}}, {middle_x, 326},
                 pen);
}

void view_screen(const Epilogue& epilogue, const App& app, const Pen& pen)
{
    pen.sprite("ending", canvas_size / 2);
    const auto shown = static_cast<std::uint32_t>(255 * lesser(epilogue.age, settling_time) / settling_time);
    if (epilogue.page == 0) pen.fill(whole_canvas, faded(colour::ink, 255 - shown));
    pen.paragraph(epilogue_pages.at(epilogue.page), {450, 18}, 330,
                  {faded(colour::white, shown), Align::centre, 2, faded(colour::ink, shown)});
    if (epilogue.age < settling_time) return;
    view_prompts(std::array{Prompt{menu_prompt(app.devices, key::enter, pad::a), "Go on"}}, {590, 338}, pen);
}

void view_screen(const Ended& ended, const App& app, const Pen& pen)
{
    const Session& session = *app.session;
    const Score score = score_so_far(app);
    if (has_reached_ending(session)) pen.sprite("ending", canvas_size / 2);
    view_dialog({156, 28, 328, 304}, verdict_on(app), score.won ? colour::gold : colour::pink, pen);
    const WaveStatus status = wave_status(*session.present);
    const bool is_endless = session.rules->plan.goal == Goal::endless;
    pen.text(outing_title(score.outing) + "  ·  " +
                 (is_endless ? "wave " + std::to_string(status.wave) : level_of(*session.present).title),
             {middle_x, 64}, {colour::stone, Align::centre});
    view_route(session, 88, pen);
    const int top = session.rules->levels.size() > 1 ? 100 : 92;
    pen.text(grouped(score.points * lesser(ended.age, settling_time) / settling_time) + " points",
             {middle_x, top}, {colour::white, Align::centre, 3});
    if (ended.age >= settling_time)
        pen.text(standing_of(score, app), {middle_x, top + 36}, {colour::yellow, Align::centre});
    view_figures(session, score, pen);
    pen.fill({180, 231, 280, 1}, colour::plum);
    if (ended.age >= settling_time) view_menu(ended.menu, pen);
}

} // namespace ember
