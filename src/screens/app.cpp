#include "screens/app.hpp"

#include "game/journey.hpp"
#include "screens/runs.hpp"

namespace ember {
namespace {

void change_screens(Turn& turn, Transition transition)
{
    using Verb = Transition::Verb;
    if (transition.verb == Verb::stay) return;
    std::vector<Screen>& screens = turn.app.screens;
    if (!screens.empty()) std::visit([&](auto& screen) { hide(screen, turn); }, screens.back());
    if (transition.verb == Verb::reset || transition.verb == Verb::quit) screens.clear();
    if (transition.verb == Verb::pop || transition.verb == Verb::replace) screens.pop_back();
    if (transition.verb != Verb::pop && transition.verb != Verb::quit)
        screens.push_back(std::move(transition.next));
    if (!screens.empty()) std::visit([&](auto& screen) { show(screen, turn); }, screens.back());
}

bool is_viewing(const App& app)
{
    return !app.screens.empty() && std::holds_alternative<Viewer>(app.screens.back());
}

/// The events that mean the same on every screen.
struct Everywhere {
    Turn* turn;
    const Event* event;

    Transition operator()(const Quit&) const { return leave_game(*turn); }
    Transition operator()(const RunLoaded& loaded) const { return begin_run(*turn, loaded); }

    Transition operator()(const SavedRunsFound& found) const
    {
        turn->app.profile.saved_runs = found.runs;
        return to_top_screen();
    }

    Transition operator()(const FullscreenToggled&) const
    {
        change_settings(*turn, [](Settings& settings) { settings.fullscreen = 1 - settings.fullscreen; });
        return {};
    }

    Transition operator()(const Told& told) const
    {
        tell(turn->app, told.text);
        return {};
    }

    Transition operator()(const RecordingLoaded& loaded) const
    {
        // The viewer takes over the session, so there is no run to go back to.
        if (!turn->app.screens.empty()) change_screens(*turn, reset_to(Title{}));
        return push(Viewer{loaded.recording, 1, false, false, {}});
    }

    Transition operator()(const MediaLoaded& loaded) const
    {
        turn->app.media = loaded.media;
        return {};
    }

    Transition operator()(const Amend& wanted) const
    {
        App& app = turn->app;
        if (!app.session || is_viewing(app)) return {};
        app.session = amend(std::move(*app.session), wanted.amendment);
        app.decoration.now = app.session->present;
        turn->effects.emplace_back(Amended{wanted.amendment});
        return {};
    }

    Transition operator()(const Notice& notice) const
    {
        turn->app.notice = notice.text;
        return {};
    }

    /// Anything else is the top screen's.
    template <class Other>
    Transition operator()(const Other&) const
    {
        return to_top_screen();
    }

    Transition to_top_screen() const
    {
        return std::visit([&](auto& screen) { return update(screen, *turn, *event); },
                          turn->app.screens.back());
    }
};

struct Moves {
    bool is_focused;

    bool operator()(const Play&) const { return true; }
    bool operator()(const Picking&) const { return true; }
    bool operator()(const LastMoments&) const { return true; }
    bool operator()(const Viewer& viewer) const { return !viewer.paused || viewer.wanted; }
    bool operator()(const Spellbook& book) const { return book.preview && is_focused; }
    bool operator()(const Epilogue& epilogue) const { return epilogue.age < settling_time; }
    bool operator()(const Ended& ended) const { return ended.age < settling_time; }
    bool operator()(const auto&) const { return false; }
};

void apply_assists(Decoration& decoration, const Settings& settings)
{
    decoration.camera.liveliness = part_of(settings.shake);
    decoration.assists = {settings.flashes != 0, settings.outlines != 0};
}

/// A still screen has no ticks to count, so there a message stays until the next press.
void age_toast(App& app, const Event& event)
{
    if (std::holds_alternative<Tick>(event)) app.toast.left = greater(app.toast.left - 1, 0);
    if (press_in(event) != nullptr && !is_moving(app)) app.toast.left = 0;
}

} // namespace

int Pace::advance()
{
    progress += speed;
    const auto whole = static_cast<int>(progress);
    progress -= static_cast<float>(whole);
    return whole;
}

App at_title(App app)
{
    Effects none;
    const Machine machine;
    Turn turn{app, none, machine};
    change_screens(turn, reset_to(Title{}));
    return app;
}

AppFold::Updated update(App app, const Event& event, const Machine& machine)
{
    AppFold::Updated updated{std::move(app), {}};
    Turn turn{updated.state, updated.effects, machine};
    turn.app.devices.notice(event);
    age_toast(turn.app, event);
    change_screens(turn, std::visit(Everywhere{&turn, &event}, event));
    apply_assists(turn.app.decoration, turn.app.settings);
    return updated;
}

bool is_moving(const App& app)
{
    return !app.screens.empty() && std::visit(Moves{app.devices.focused}, app.screens.back());
}

Music music_of(const App& app)
{
    if (app.screens.empty()) return {};
    const float volume = part_of(app.settings.volume) * part_of(app.settings.music_volume);
    if (!app.session) return {"title", 0, volume};
    if (app.session->phase == Phase::playing && has_reached_ending(*app.session))
        return {"ending", 0, volume};
    const World& world = *app.session->present;
    // The options keep the whole volume, so that it can be judged.
    const bool is_in_action = (is_moving(app) && app.session->phase == Phase::playing) ||
                              std::holds_alternative<OptionsPage>(app.screens.back());
    return {level_of(world).music, count_having(world, id_of<Echo>), volume * (is_in_action ? 1 : 0.35F)};
}

} // namespace ember
