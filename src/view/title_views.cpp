#include "screens/runs.hpp"
#include "view/screen_views.hpp"
#include "view/widgets.hpp"

namespace ember {
namespace {

/// The logo, and a menu on a veil that keeps it clear of the sunset.
void view_front(const Menu& menu, std::string_view heading, const Pen& pen)
{
    pen.sprite("logo", {middle_x, 62});
    pen.text("The bunnies multiply, and so do you.", {middle_x, 106}, {colour::cream, Align::centre});
    const Rect items = united(menu.items.front().box, menu.items.back().box);
    const int above = heading.empty() ? 6 : 26;
    pen.plate({items.x - 6, items.y - above, items.width + 12, items.height + above + 6},
              faded(colour::ink, 240), colour::plum);
    pen.text(heading, {middle_x, items.y - 19}, {colour::gold, Align::centre});
    view_menu(menu, pen);
    view_help(menu, 338, pen);
}

void view_score_row(const Score& score, int place, int y, const Pen& pen)
{
    const Pixel shade = place == 0 ? colour::yellow : colour::white;
    if (score.won) pen.icon("trophy", {250, y + 6});
    pen.text(grouped(score.points), {322, y}, {shade, Align::right});
    pen.text(grouped(score.kills), {386, y}, {shade, Align::right});
    pen.text(clock_text(score.time), {438, y}, {shade, Align::right});
    pen.text(std::to_string(score.players), {488, y}, {shade, Align::right});
    pen.text(date_text(score.outing.date), {568, y}, {colour::stone, Align::right});
}

} // namespace

void view_screen(const Title& title, const App&, const Pen& pen)
{
    view_front(title.menu, {}, pen);
}

void view_screen(const NewCampaign& campaign, const App&, const Pen& pen)
{
    view_front(campaign.menu, campaign.difficulty ? "Begin where?" : "How hard?", pen);
}

void view_screen(const SavedRuns& runs, const App& app, const Pen& pen)
{
    view_dialog({124, 44, 392, 272}, "Continue", colour::gold, pen);
    for (int row = 0; row < saved_runs_shown; ++row) pen.plate(saved_run_box(row), faded(colour::ink, 110));
    view_menu(runs.menu, pen);
    for (std::size_t row = 0; row < lesser(runs.menu.items.size() / 2, app.profile.saved_runs.size());
         ++row) {
        const SavedRun& run = app.profile.saved_runs[row];
        const Rect box = runs.menu.items[row * 2].box;
        pen.text(outing_title(run.outing), {box.x + 8, box.y + 3}, {colour::yellow});
        pen.text(clock_text(run.time), {box.x + box.width - 8, box.y + 3}, {colour::white, Align::right});
        pen.text(run.place, {box.x + 8, box.y + 15}, {colour::mist});
        pen.text(date_text(run.outing.date), {box.x + box.width - 8, box.y + 15},
                 {colour::stone, Align::right});
    }
}

void view_screen(const Scores& scores, const App& app, const Pen& pen)
{
    view_dialog({48, 56, 544, 240}, "Best scores", colour::gold, pen);
    pen.plate(scores.menu.items[scores.board].box, colour::plum);
    view_menu(scores.menu, pen);
    pen.fill({212, 104, 1, 176}, colour::plum);
    const std::vector<Score> board = board_for(scores.boards[scores.board], app.profile.scores);
    if (board.empty()) {
        pen.sprite("bunny", {398, 182});
        return pen.text("No run yet. The bunnies are unimpressed.", {398, 196},
                        {colour::stone, Align::centre});
    }
    for (const auto& [head, x] :
         {std::pair("Score", 322), {"Beaten", 386}, {"Time", 438}, {"Players", 488}, {"Date", 568}})
        pen.text(head, {x, 106}, {colour::stone, Align::right});
    for (int place = 0; place < static_cast<int>(scores_on_a_board); ++place) {
        const int y = 132 + place * 31;
        pen.plate({220, y - 8, 356, 28}, faded(colour::ink, 110));
        pen.text(std::to_string(place + 1), {230, y}, {colour::stone});
        if (place < std::ssize(board)) view_score_row(board[place], place, y, pen);
    }
}

} // namespace ember
