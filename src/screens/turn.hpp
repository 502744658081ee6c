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

void show(SavedRuns& runs, Turn& turn);
Transition update(SavedRuns& runs, Turn& turn, const Event& event);

void show(NewCampaign& campaign, Turn& turn);
Transition update(NewCampaign& campaign, Turn& turn, const Event& event);

void show(Joining& joining, Turn& turn);
Transition update(Joining& joining, Turn& turn, const Event& event);

void show(Picking& picking, Turn& turn);
Transition update(Picking& picking, Turn& turn, const Event& event);

void show(OptionsPage& page, Turn& turn);
Transition update(OptionsPage& page, Turn& turn, const Event& event);

void show(Rebinding& rebinding, Turn& turn);
Transition update(Rebinding& rebinding, Turn& turn, const Event& event);

void show(Spellbook& book, Turn& turn);
Transition update(Spellbook& book, Turn& turn, const Event& event);

void show(Scores& scores, Turn& turn);
Transition update(Scores& scores, Turn& turn, const Event& event);

Transition update(Epilogue& epilogue, Turn& turn, const Event& event);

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

/// The pause that losing the focus or a controller calls for.
Transition interruption(const App& app, const Event& event);

/// The wheel and the zoom key pull the camera back, as far as shows the whole map.
void handle_zoom(App& app, const Event& event);

/// Changes the settings, and has them saved.
void change_settings(Turn& turn, const std::function<void(Settings&)>& change);

/// Adds to the journal, and has it saved if that is news.
void note_down(Turn& turn, const Journal& news);

/// Shows a message for as long as it takes to read.
void tell(App& app, const std::string& text);

/// A menu item, and what choosing it does.
struct Choice {
    Menu::Item item;
    std::function<Transition(Turn&)> choose;
};
using Choices = std::vector<Choice>;

/// Gives the choices their boxes, as a column under the middle of its top edge.
Choices in_a_column(Choices choices, glm::ivec2 top, int width = 132);

/// Keeps the selection, as far as it can.
void fill(Menu& menu, const Choices& choices);
Transition choose_from(Menu& menu, const Choices& choices, Turn& turn, const Event& event);

/// A choice that opens a screen over this one.
template <class Next>
Transition open_screen(Turn&)
{
    return push(Next{});
}

inline Choice back_choice(Rect box = {})
{
    return {{"Back", box}, [](Turn&) { return pop(); }};
}

} // namespace ember
