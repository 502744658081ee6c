#include "game/journey.hpp"
#include "screens/runs.hpp"

namespace ember {
namespace {

Transition retry_region(Turn& turn)
{
    const App& app = turn.app;
    Outing outing = app.run.outing;
    outing.region = region_of(*app.session);
    return begin_run(turn, {outing, std::make_shared<const Session>(restart_at_region(*app.session))});
}

Choices ended_choices(const App& app)
{
    const Session& session = *app.session;
    Choices choices{{{"Play again", {}}, play_again},
                    {{"Watch this run", {}}, watch_last_run},
                    {{"Main menu", {}}, go_to_title},
                    {{"Quit", {}}, leave_game}};
    if (region_of(session) > 0 && outcome_of(session) != Outcome::won) {
        choices[0].item.label = "Start from the top";
        choices.insert(
            choices.begin(),
            {{"Retry " + session.rules->plan.regions[region_of(session)].title, {}}, retry_region});
    }
    const int top = 278 - static_cast<int>(choices.size()) * menu_row / 2;
    return in_a_column(std::move(choices), {canvas_size.x / 2, top}, 164);
}

/// Counts a tick, and says whether the screen is still arriving.
bool is_settling(Ticks& age, const Event& event)
{
    if (std::holds_alternative<Tick>(event)) ++age;
    return age < settling_time;
}

} // namespace

Transition update(Epilogue& epilogue, Turn& turn, const Event& event)
{
    if (is_settling(epilogue.age, event)) return {};
    if (nav_of(event) != Nav::accept && nav_of(event) != Nav::back && !is_press(event, mouse::left))
        return {};
    turn.effects.emplace_back(PlaySound{name_of("menu_move")});
    epilogue.age = 0;
    return ++epilogue.page < std::ssize(epilogue_pages) ? Transition{} : replace_with(Ended{});
}

void show(Ended& ended, Turn& turn)
{
    fill(ended.menu, ended_choices(turn.app));
    const bool has_won = outcome_of(*turn.app.session) == Outcome::won;
    turn.effects.emplace_back(PlaySound{.sound = name_of(has_won ? "won" : "lost"), .in_tune = true});
}

Transition update(Ended& ended, Turn& turn, const Event& event)
{
    if (is_settling(ended.age, event)) return {};
    // Not the other ways back, which are also the buttons for a rewind that came too late.
    if (is_press(event, key::escape)) return go_to_title(turn);
    return choose_from(ended.menu, ended_choices(turn.app), turn, event);
}

} // namespace ember
