#pragma once

#include "screens/app.hpp"

namespace ember {

/// What a screen works with during one event. The app is the update's own copy.
struct Turn {
    App& app;
    Effects& effects;
    const Machine& machine;
};

/// What a screen wants done with the stack.
struct Transition {
    enum class Verb { stay, push, pop, replace, reset, quit };

    Verb verb = Verb::stay;
    Screen next = Play{};
};

inline Transition push(Screen screen)
{
    return {Transition::Verb::push, std::move(screen)};
}
inline Transition pop()
{
    return {Transition::Verb::pop};
}
inline Transition replace_with(Screen screen)
{
    return {Transition::Verb::replace, std::move(screen)};
}
/// Leaves only this screen.
inline Transition reset_to(Screen screen)
{
    return {Transition::Verb::reset, std::move(screen)};
}
inline Transition quit()
{
    return {Transition::Verb::quit};
}

// `show` runs when a screen comes to the top, and `hide` when it leaves it. Most need neither.
void show(auto&, Turn&) {}
void hide(auto&, Turn&) {}

void show(Title& title, Turn& turn);
Transition update(Title& title, Turn& turn, const Event& event);

void show(Play& play, Turn& turn);
Transition update(Play& play, Turn& turn, const Event& event);

void show(Pause& pause, Turn& turn);
Transition update(Pause& pause, Turn& turn, const Event& event);

void show(LastMoments& moments, Turn& turn);
void hide(LastMoments& moments, Turn& turn);
Transition update(LastMoments& moments, Turn& turn, const Event& event);

void show(Ended& ended, Turn& turn);
Transition update(Ended& ended, Turn& turn, const Event& event);

void show(Viewer& viewer, Turn& turn);
void hide(Viewer& viewer, Turn& turn);
Transition update(Viewer& viewer, Turn& turn, const Event& event);

/// The wheel and the zoom key pull the camera back, as far as shows the whole map.
void handle_zoom(App& app, const Event& event);

/// A menu item, and what choosing it does.
struct Choice {
    std::string_view label;
    Transition (*choose)(Turn&);
};

Menu menu_of(std::span<const Choice> choices, int top);
Transition choose_from(Menu& menu, std::span<const Choice> choices, Turn& turn, const Event& event);

// Choices that several menus offer.
Transition play_again(Turn& turn);
Transition watch_last_run(Turn& turn);
Transition go_to_title(Turn& turn);
Transition leave_game(Turn& turn);

} // namespace ember
