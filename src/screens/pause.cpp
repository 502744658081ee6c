#include "screens/turn.hpp"

namespace ember {
namespace {

constexpr std::array pause_choices{
    Choice{"Resume", [](Turn&) { return pop(); }},
    Choice{"Restart", play_again},
    Choice{"Main menu", go_to_title},
    Choice{"Quit", leave_game},
};

} // namespace

void show(Pause& pause, Turn&)
{
    pause.menu = menu_of(pause_choices, 130);
}

Transition update(Pause& pause, Turn& turn, const Event& event)
{
    if (!is_press(event, Action::pause)) return choose_from(pause.menu, pause_choices, turn, event);
    turn.effects.emplace_back(PlaySound{name_of("menu_back")});
    return pop();
}

} // namespace ember
