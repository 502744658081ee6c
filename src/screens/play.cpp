#include "game/journey.hpp"
#include "screens/runs.hpp"
#include "screens/steering.hpp"

namespace ember {
namespace {

/// Long enough to see the last puff settle.
constexpr Ticks victory_lap = 70;

void play_one_tick(Turn& turn, const Tick& tick)
{
    App& app = turn.app;
    if (app.audience == Audience::player && app.decoration.hit_stop > 0) {
        --app.decoration.hit_stop;
        app.decoration.before = app.decoration.now;
        app.decoration.camera = followed(app.decoration.camera, *app.decoration.now, app.decoration.hit_stop);
        return;
    }
    advance_run(turn, tick.piloted ? *tick.piloted : steer(app));
}

/// The first player must be left something to play with.
void join_or_leave(Devices& devices, Source source)
{
    if (devices.second == source)
        devices.second.reset();
    else if (!devices.second && !devices.pads.empty())
        devices.seat_second(source);
}

Transition handle_input(App& app, const Event& event)
{
    const Bindings& bindings = app.settings.bindings;
    handle_zoom(app, event);
    // Escape pauses whatever the bindings, so that there is always a way to the options.
    if (is_press(event, Action::pause, bindings) || is_press(event, key::escape)) return push(Pause{});
    if (app.piloted) return {};
    if (is_press(event, Action::join, bindings)) join_or_leave(app.devices, press_in(event)->source);
    return interruption(app, event);
}

/// What must be settled before the next tick.
Transition hold_up(Play& play, const App& app)
{
    const std::optional<Source> second = app.devices.second;
    const bool starts_paused = std::exchange(play.starts_paused, false);
    if (second && second != Source::desk && app.devices.find_pad(*second) == nullptr) return push(Joining{});
    if (app.session->phase == Phase::picking) return push(Picking{});
    return starts_paused ? push(Pause{{}, "Just as you left it", false}) : Transition{};
}

Transition check_outcome(Play& play, Turn& turn)
{
    const App& app = turn.app;
    const Outcome outcome = outcome_of(*app.session);
    play.since_victory = outcome == Outcome::won ? play.since_victory + 1 : 0;
    const bool has_lost = outcome == Outcome::lost && app.decoration.hit_stop == 0;
    if (!has_lost && play.since_victory <= victory_lap) return {};
    end_run(turn);
    if (has_lost) return replace_with(LastMoments{});
    return has_reached_ending(*app.session) ? replace_with(Epilogue{}) : replace_with(Ended{});
}

} // namespace

void show(Play&, Turn& turn)
{
    turn.app.devices.forget_menu_presses();
}

Transition update(Play& play, Turn& turn, const Event& event)
{
    App& app = turn.app;
    const auto* tick = std::get_if<Tick>(&event);
    if (tick == nullptr) return handle_input(app, event);
    app.piloted = tick->piloted.has_value();
    if (app.audience == Audience::player && !app.piloted) {
        Transition wait = hold_up(play, app);
        if (wait.verb != Transition::Verb::stay) return wait;
    }
    if (app.pace.advance() > 0) play_one_tick(turn, *tick);
    return app.audience == Audience::player ? check_outcome(play, turn) : Transition{};
}

} // namespace ember
