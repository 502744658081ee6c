#include "screens/runs.hpp"

namespace ember {
namespace {

Choice partner_choice(const App& app)
{
    if (!app.devices.second) return {{"Add player two", {}}, open_screen<Joining>};
    return {{"Drop player two", {}}, [](Turn& turn) {
                turn.app.devices.second.reset();
                return pop();
            }};
}

/// A campaign is too long to lose to one slip of the thumb.
Choice ending_choice(Pause& pause, const App& app)
{
    if (app.run.outing.mode != Mode::campaign) return {{"Restart", {}}, play_again};
    return {{pause.is_giving_up ? "Really give up?" : "Give up", {}}, [&pause](Turn& turn) {
                if (!std::exchange(pause.is_giving_up, true)) return Transition{};
                end_run(turn);
                return reset_to(Ended{});
            }};
}

Choices pause_choices(Pause& pause, const App& app)
{
    const bool is_kept = app.run.outing.mode != Mode::as_launched;
    return in_a_column({{{"Resume", {}}, [](Turn&) { return pop(); }},
                        {{"Options", {}}, open_screen<OptionsPage>},
                        {{"Spellbook", {}}, open_screen<Spellbook>},
                        partner_choice(app),
                        ending_choice(pause, app),
                        {{is_kept ? "Save and go to title" : "Main menu", {}}, go_to_title},
                        {{is_kept ? "Save and quit" : "Quit", {}}, leave_game}},
                       {232, 140});
}

Choices joining_choices()
{
    const auto play_alone = [](Turn& turn) {
        turn.app.devices.second.reset();
        return pop();
    };
    return in_a_column({{{"Play alone", {}}, play_alone}}, {canvas_size.x / 2, 232});
}

} // namespace

Transition interruption(const App& app, const Event& event)
{
    const auto* focus = std::get_if<FocusChanged>(&event);
    if (focus != nullptr && !focus->focused) return push(Pause{});
    const auto* pad = std::get_if<PadChanged>(&event);
    const bool is_lost = pad != nullptr && !pad->connected && pad->source == app.devices.hands[0].source;
    return is_lost ? push(Pause{{}, "Your controller is unplugged", false}) : Transition{};
}

void show(Pause& pause, Turn& turn)
{
    // Only as it opens, and not on each return from the options.
    if (pause.menu.items.empty()) save_run(turn);
    fill(pause.menu, pause_choices(pause, turn.app));
}

Transition update(Pause& pause, Turn& turn, const Event& event)
{
    const Nav nav = nav_of(event);
    const bool unpauses =
        is_press(event, pad::start) || (nav == Nav::none && !is_press(event, mouse::left) &&
                                        is_press(event, Action::pause, turn.app.settings.bindings));
    if (goes_back(event, turn.effects) || unpauses) return pop();
    if (const auto* pad = std::get_if<PadChanged>(&event); pad != nullptr && pad->connected)
        pause.reason.clear();
    const int before = pause.menu.selected;
    Transition next = choose_from(pause.menu, pause_choices(pause, turn.app), turn, event);
    if (pause.menu.selected != before) pause.is_giving_up = false;
    fill(pause.menu, pause_choices(pause, turn.app));
    return next;
}

void show(Joining& joining, Turn& turn)
{
    joining.first = turn.app.devices.hands[0].source;
    fill(joining.menu, joining_choices());
}

Transition update(Joining& joining, Turn& turn, const Event& event)
{
    Devices& devices = turn.app.devices;
    const ButtonChanged* press = press_in(event);
    // Whoever holds a device that player one was not using; but the desk is theirs if there is no other.
    if (nav_of(event) == Nav::accept && press->source != joining.first && !devices.pads.empty()) {
        devices.hands[0].source = joining.first;
        devices.seat_second(press->source);
        turn.effects.emplace_back(PlaySound{name_of("menu_select")});
        return pop();
    }
    const Choices choices = joining_choices();
    return goes_back(event, turn.effects) ? choices[0].choose(turn)
                                          : choose_from(joining.menu, choices, turn, event);
}

} // namespace ember
