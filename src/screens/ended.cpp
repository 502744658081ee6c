#include "screens/turn.hpp"

namespace ember {
namespace {

constexpr std::array ended_choices{
    Choice{"Play again", play_again},
    Choice{"Watch this run", watch_last_run},
    Choice{"Main menu", go_to_title},
    Choice{"Quit", leave_game},
};

} // namespace

void show(Ended& ended, Turn& turn)
{
    ended.menu = menu_of(ended_choices, 190);
    const bool has_won = outcome_of(*turn.app.session) == Outcome::won;
    turn.effects.emplace_back(PlaySound{.sound = name_of(has_won ? "won" : "lost"), .in_tune = true});
}

Transition update(Ended& ended, Turn& turn, const Event& event)
{
    if (is_press(event, key::escape)) return go_to_title(turn);
    return choose_from(ended.menu, ended_choices, turn, event);
}

} // namespace ember
