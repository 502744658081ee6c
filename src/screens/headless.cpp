#include "screens/headless.hpp"

namespace ember {
namespace {

Stream<Event> piloted_ticks(const HeadlessRun& run, const App& app)
{
    // Each event has a name: g++ 12 destroys a temporary in a co_yield twice.
    Event next = RunLoaded{Mode::as_launched, std::make_shared<const Session>(run.start)};
    co_yield next;
    while (app.session->tick < run.until &&
           !(run.stops_at_outcome && outcome_of(*app.session) != Outcome::running)) {
        if (run.is_cut_short && run.is_cut_short()) break;
        next = Tick{run.pilot ? run.pilot(*app.session) : AllControls{}};
        co_yield next;
    }
}

} // namespace

App app_for(Audience audience, std::shared_ptr<const Media> media)
{
    App app;
    app.audience = audience;
    app.media = std::move(media);
    return app;
}

App run_headless(const HeadlessRun& run)
{
    App app = app_for(run.media ? Audience::camera : Audience::none, run.media);
    app.screens.emplace_back(Play{});
    const AppFold::Update base = [&](App state, const Event& event) {
        return update(std::move(state), event, run.machine);
    };
    return AppFold::run(
        std::move(app), [&](const App& latest) { return piloted_ticks(run, latest); },
        AppFold::wrap(base, run.middleware), [](const App&, const Effect&) {});
}

} // namespace ember
