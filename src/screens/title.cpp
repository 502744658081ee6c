#include "screens/turn.hpp"

namespace ember {
namespace {

template <Mode mode>
Transition start(Turn& turn)
{
    turn.effects.emplace_back(LoadRun{mode});
    return {};
}

constexpr std::array title_choices{
    Choice{"Classic", start<Mode::classic>},
    Choice{"Watch last run", watch_last_run},
    Choice{"Quit", leave_game},
};

} // namespace

void show(Title& title, Turn& turn)
{
    title.menu = menu_of(title_choices, 236);
    turn.app.session.reset();
    turn.app.decoration = {};
}

Transition update(Title& title, Turn& turn, const Event& event)
{
    // Escape only offers the way out, so that one press too many does not close the game.
    if (is_press(event, key::escape)) title.menu.selected = title_choices.size() - 1;
    return choose_from(title.menu, title_choices, turn, event);
}

} // namespace ember
