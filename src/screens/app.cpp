#include "screens/app.hpp"

#include "screens/turn.hpp"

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

    Transition operator()(const Quit&) const { return quit(); }

    Transition operator()(const RunLoaded& loaded) const
    {
        App& app = turn->app;
        app.session = *loaded.session;
        app.mode = loaded.mode;
        app.decoration = cut_to({}, app.session->present);
        turn->effects.emplace_back(Began{});
        return reset_to(Play{});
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
        return std::visit([&](auto& screen) { return update(screen, *turn, *event); },
                          turn->app.screens.back());
    }
};

} // namespace

int Pace::advance()
{
    progress += speed;
    const auto whole = static_cast<int>(progress);
    progress -= static_cast<float>(whole);
    return whole;
}

App app_at_title(std::shared_ptr<const Media> media)
{
    App app;
    app.media = std::move(media);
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
    change_screens(turn, std::visit(Everywhere{&turn, &event}, event));
    return updated;
}

bool is_moving(const App& app)
{
    if (app.screens.empty()) return false;
    if (const auto* viewer = std::get_if<Viewer>(&app.screens.back()))
        return !viewer->paused || viewer->wanted;
    return std::holds_alternative<Play>(app.screens.back()) ||
           std::holds_alternative<LastMoments>(app.screens.back());
}

Music music_of(const App& app)
{
    if (app.screens.empty()) return {};
    if (!app.session) return {"title", 0, 1};
    const World& world = *app.session->present;
    const bool is_in_action = is_moving(app) && app.session->phase == Phase::playing;
    return {level_of(world).music, count_having(world, id_of<Echo>), is_in_action ? 1 : 0.35F};
}

} // namespace ember
