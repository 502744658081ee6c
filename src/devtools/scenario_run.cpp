#include "devtools/scenario_run.hpp"

#include "devtools/changes.hpp"
#include "devtools/history.hpp"
#include "screens/headless.hpp"

namespace ember {
namespace {

Amendment amendment_of(const Session& session, const Scenario::Command& edit)
{
    try {
        return amendment_from(session, edit.text);
    } catch (const BadInput& error) {
        throw BadInput({edit.origin.file, edit.origin.line, error.problem.message});
    }
}

} // namespace

AppFold::Middleware scenario_edits(const Scenario& scenario)
{
    return [&edits = scenario.edits](AppFold::Update inner) -> AppFold::Update {
        return [&edits, next = std::move(inner)](App app, const Event& event) {
            AppFold::Updated updated = next(std::move(app), event);
            for (auto [edit, end] = edits.equal_range(updated.state.session->tick); edit != end; ++edit) {
                const Amend wanted{amendment_of(*updated.state.session, edit->second)};
                updated.state = next(std::move(updated.state), wanted).state;
            }
            return updated;
        };
    };
}

Recording recording_of(const Scenario& scenario, const Library& library)
{
    const Session start = begin_session(load_rules(library, scenario.recipe), scenario.seed);
    History history(start, std::size_t{4} << 20);
    const AppFold::Middleware keep = [&](AppFold::Update inner) -> AppFold::Update {
        return [&history, next = std::move(inner)](App app, const Event& event) {
            AppFold::Updated updated = next(std::move(app), event);
            history.follow(updated);
            return updated;
        };
    };
    run_headless(
        {start, scenario.pilot(), scenario.ticks, false, nullptr, {}, {keep, scenario_edits(scenario)}, {}});
    return history.recording();
}

} // namespace ember
