#include "screens/runs.hpp"

namespace ember {
namespace {

std::vector<Outing> all_boards(const App& app)
{
    std::vector<Outing> boards;
    for (const Almanac::Entry& difficulty : app.almanac->difficulties)
        boards.emplace_back(Mode::campaign).difficulty = difficulty.name;
    boards.insert(boards.end(), {Mode::classic, Mode::endless, Mode::daily});
    boards.back().date = app.profile.today;
    return boards;
}

Choices scores_choices(const Scores& scores)
{
    Choices choices;
    for (const Outing& board : scores.boards)
        choices.push_back({{board.mode == Mode::daily ? "Today's Daily" : outing_title(board), {}}, {}});
    choices = in_a_column(std::move(choices), {134, 104}, 140);
    choices.push_back({{"Watch last run", row_box({134, 248}, 0, 140)}, watch_last_run});
    choices.push_back(back_choice(row_box({134, 248}, 1, 140)));
    return choices;
}

} // namespace

void show(Scores& scores, Turn& turn)
{
    scores.boards = all_boards(turn.app);
    // It opens where there is something to see.
    const auto played = std::ranges::find_if(scores.boards, [&](const Outing& board) {
        return !board_for(board, turn.app.profile.scores).empty();
    });
    scores.menu.selected = scores.board =
        played == scores.boards.end() ? 0 : static_cast<int>(played - scores.boards.begin());
    fill(scores.menu, scores_choices(scores));
}

Transition update(Scores& scores, Turn& turn, const Event& event)
{
    if (goes_back(event, turn.effects)) return pop();
    Transition next = choose_from(scores.menu, scores_choices(scores), turn, event);
    if (scores.menu.selected < std::ssize(scores.boards)) scores.board = scores.menu.selected;
    return next;
}

} // namespace ember
