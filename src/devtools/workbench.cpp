// The workbench's events and time. Its changes are in workbench_changes.cpp.

#include "devtools/workbench.hpp"

#include "content/problem.hpp"
#include "screens/playback.hpp"

namespace ember {
namespace {

template <class Wanted>
bool has_effect(const Effects& effects)
{
    return std::ranges::any_of(effects,
                               [](const Effect& one) { return std::holds_alternative<Wanted>(one); });
}

/// So that drawing has nothing to blend.
void stand_still(Decoration& decoration)
{
    decoration.before = decoration.now;
    decoration.camera.before = decoration.camera.now;
}

} // namespace

const Session& Workbench::session() const
{
    if (!has_run()) throw BadInput("no run is being played");
    return *app.session;
}

void Workbench::take(const Event& event)
{
    adopt();
    const auto* tick = std::get_if<Tick>(&event);
    const auto* amend = std::get_if<Amend>(&event);
    if (has_run() && tick != nullptr && std::holds_alternative<Play>(app.screens.back()))
        return take_tick(*tick);
    if (has_run() && amend != nullptr && !is_viewing()) {
        const auto* fresh = std::get_if<std::shared_ptr<const Rules>>(&amend->amendment);
        return fresh != nullptr ? reload(*fresh) : change(amend->amendment);
    }
    const std::size_t old_effects = effects.size();
    send(event);
    if (has_effect<Began>({effects.begin() + static_cast<std::ptrdiff_t>(old_effects), effects.end()})) {
        viewed = nullptr;
        begin(History(*app.session));
    }
    adopt();
}

void Workbench::adopt()
{
    if (!app.session) return past.reset();
    if (is_viewing() && viewer()->recording != viewed) {
        viewed = viewer()->recording;
        tweaks.clear();
        begin(History(*viewed));
    }
    if (!past) begin(History(*app.session));
}

void Workbench::begin(History fresh)
{
    past = std::move(fresh);
    earliest_change = 0;
    before_changes.reset();
    held = false;
    done.clear();
    undone.clear();
    // What is unsaved outlives a restart.
    const std::shared_ptr<const Rules> before = std::exchange(loaded, app.session->rules);
    newest = loaded;
    if (!tweaks.empty()) use_tweaks(still_wanted(tweaks, *before, *loaded));
}

void Workbench::send(const Event& event)
{
    AppFold::Updated updated = inner(std::move(app), event);
    if (past && updated.state.session) past->follow(updated);
    if (has_effect<Advanced>(updated.effects)) before_changes.reset();
    app = std::move(updated.state);
    std::ranges::move(updated.effects, std::back_inserter(effects));
}

void Workbench::take_tick(const Tick& tick)
{
    if (held) return stand_still(app.decoration);
    if (session().tick >= past->horizon()) return send(tick);
    if (app.pace.advance() > 0) step_once();
    // The player's hands may be anywhere when the recorded controls run out.
    held = session().tick >= past->horizon();
}

bool Workbench::is_held() const
{
    return is_viewing() ? viewer()->paused : held;
}

void Workbench::hold(bool wanted)
{
    (is_viewing() ? viewer()->paused : held) = wanted;
    if (is_viewing()) app.pace.speed = wanted ? 0 : viewer()->speed;
}

float Workbench::speed() const
{
    return is_viewing() ? viewer()->speed : pace;
}

void Workbench::set_speed(float times)
{
    (is_viewing() ? viewer()->speed : pace) = times;
    if (!is_viewing() || !is_held()) app.pace.speed = times;
}

void Workbench::step(Ticks ticks)
{
    if (ticks > longest_run - session().tick) throw BadInput("a run cannot be longer than 24 hours");
    hold(true);
    if (is_viewing()) ticks = lesser(ticks, past->horizon() - session().tick);
    const auto old_effects = static_cast<std::ptrdiff_t>(effects.size());
    for (Ticks left = ticks; left > 0; --left) {
        // Only the last tick is heard, and the recorder inside has seen the others.
        effects.erase(effects.begin() + old_effects, effects.end());
        step_once();
    }
    stand_still(app.decoration);
}

void Workbench::step_once()
{
    const Recording& recording = past->recording();
    const Ticks now = session().tick;
    if (now < recording.last_tick()) return show_next_tick(app, recording, machine, effects);
    Tick tick{past->controls_at(now)};
    if (!tick.piloted && pilot) tick.piloted = pilot(session());
    // Exactly one tick of play, whatever menu is open and whatever would hold it up.
    std::vector<Screen> screens = std::exchange(app.screens, {Play{}});
    const Audience audience = std::exchange(app.audience, greater(app.audience, Audience::camera));
    const Pace old_pace = std::exchange(app.pace, {});
    const bool piloted = app.piloted;
    send(tick);
    app.screens = std::move(screens);
    app.audience = audience;
    app.pace = old_pace;
    app.piloted = piloted;
    app.decoration.hit_stop = 0;
}

void Workbench::go_to(Ticks tick)
{
    const Ticks now = session().tick;
    const Recording& recording = past->recording();
    const Ticks wanted = within(tick, recording.first_tick(), past->horizon());
    const Ticks recorded = lesser(wanted, recording.last_tick());
    hold(true);
    if (recorded < now || recording.keyframe_for(recorded).tick > now) show(recorded);
    step(wanted - session().tick);
}

void Workbench::show(Ticks tick)
{
    show_tick(app, past->recording(), tick, machine);
    before_changes.reset();
    if (!is_viewing()) app.screens = {Play{}};
}

void Workbench::branch()
{
    const Ticks now = session().tick;
    if (is_viewing()) {
        // The file stays as it is: this becomes a run of its own.
        held = is_held();
        loaded = newest = session().rules;
        Decoration shown = app.decoration;
        send(RunLoaded{Mode::as_launched, std::make_shared<const Session>(session())});
        app.decoration = std::move(shown);
    }
    app.run.outing.ranked = false;
    past->cut_after(now);
    earliest_change = lesser(earliest_change.value_or(now), now);
    for (std::vector<Done>* stack : {&done, &undone}) {
        std::erase_if(*stack, [&](const Done& one) {
            return one.tick > now && std::holds_alternative<EntityMemento>(one.memento);
        });
    }
    if (session().rules != newest) send(Amend{newest});
}

void Workbench::play_on()
{
    branch();
    past->forget_ahead();
    held = false;
}

} // namespace ember
