#include "devtools/workshop.hpp"

#include <spdlog/stopwatch.h>

namespace ember {
namespace {

using Sort = Report::Line::Sort;

constexpr std::size_t longest_transcript = 200;
constexpr std::size_t longest_answer_shown = 4000;
constexpr float plotting_ms = 4; ///< Of each update, at most.
constexpr int points_in_a_curve = 400;

float ms_on(const spdlog::stopwatch& watch)
{
    return std::chrono::duration<float, std::milli>(watch.elapsed()).count();
}

/// Few enough to draw, however many there are.
std::vector<Ticks> edited_ticks(const Recording& recording)
{
    const Ticks gap = static_cast<Ticks>(recording.entries.size()) / points_in_a_curve;
    std::vector<Ticks> ticks;
    for (auto next = recording.amendments.begin(); next != recording.amendments.end();
         next = recording.amendments.upper_bound(ticks.back() + gap))
        ticks.push_back(next->first);
    return ticks;
}

} // namespace

Workshop::Workshop(const Library& library, Recipe launched, const Machine& how, std::function<void()> wake)
    : bench({}, how), console(bench, library, std::move(launched)), machine(how), wake_fold(std::move(wake))
{
}

AppFold::Middleware Workshop::middleware()
{
    return [this](AppFold::Update inner) -> AppFold::Update {
        bench.stand_round(std::move(inner));
        return [this](App app, const Event& event) {
            bench.app = std::move(app);
            take(event);
            return AppFold::Updated{std::move(bench.app), std::exchange(bench.effects, {})};
        };
    };
}

void Workshop::post(Errand errand, int gesture)
{
    {
        const std::scoped_lock guard(lock);
        if (gesture != 0 && !errands.empty() && errands.back().first == gesture) errands.pop_back();
        errands.emplace_back(gesture, std::move(errand));
    }
    wake_fold();
}

std::shared_ptr<const Report> Workshop::report() const
{
    const std::scoped_lock guard(lock);
    return published;
}

void Workshop::take(const Event& event)
{
    const spdlog::stopwatch watch;
    if (std::holds_alternative<ToolsCalled>(event))
        run_errands();
    else
        bench.take(event);
    if (finished(bench.app)) return;
    if (std::holds_alternative<Tick>(event) && !bench.is_held()) draft.updates.add(ms_on(watch));
    if (bench.has_run()) follow_with_plots();
    bench.app.decoration.camera.covered = covered;
    publish();
}

void Workshop::run_errands()
{
    std::vector<std::pair<int, Errand>> waiting;
    {
        const std::scoped_lock guard(lock);
        waiting.swap(errands);
    }
    bench.adopt();
    for (const auto& errand : waiting) {
        try {
            errand.second(*this);
        } catch (const BadInput& error) {
            draft.message = {error.what(), Sort::error};
        }
    }
}

void Workshop::run_command(const std::string& line)
{
    const std::optional<Console::Answer> answer = console.run(line);
    if (!answer) return;
    std::vector<Report::Line> lines = *draft.transcript;
    if (lines.size() >= longest_transcript) lines.erase(lines.begin(), lines.begin() + 2);
    lines.push_back({line, Sort::command});
    lines.push_back(
        {answer->json.substr(0, longest_answer_shown), answer->is_error ? Sort::error : Sort::answer});
    draft.transcript = std::make_shared<const std::vector<Report::Line>>(std::move(lines));
}

void Workshop::ask_why(const std::string& path)
{
    const Session& session = bench.session();
    bench.hold(true);
    draft.cause = why(bench.history().recording(), session, path);
}

void Workshop::toggle_plot(const std::string& path)
{
    if (std::erase_if(plots, [&](const Plot& plot) { return plot.path == path; }) == 0)
        plots.emplace_back(path, bench.session());
}

void Workshop::time_systems()
{
    // On a tick of its own, since watching keeps systems from sharing a pass over the entities.
    std::vector<std::pair<std::string_view, float>> times;
    TickOptions options{machine.tick.workers, {}, {}};
    options.around_system = [&](const System* system, const std::function<void()>& work) {
        const spdlog::stopwatch watch;
        work();
        times.emplace_back(system != nullptr ? system->name : "(requests)", ms_on(watch));
    };
    const Session& session = bench.session();
    step(*session.world,
         next_input(session, bench.history().controls_at(session.tick - 1).value_or(AllControls{})), options);
    for (std::size_t index = 0; index < lesser(times.size(), draft.system_ms.size()); ++index) {
        const auto [name, ms] = draft.system_ms[index];
        if (name == times[index].first) times[index].second = (times[index].second + ms) / 2;
    }
    draft.system_ms = std::move(times);
}

void Workshop::follow_with_plots()
{
    const spdlog::stopwatch watch;
    const std::optional<Ticks> changed_from = bench.take_earliest_change();
    draft.is_plotting = false;
    for (Plot& plot : plots) {
        if (changed_from) plot.forget_from(*changed_from);
        plot.note(bench.session());
        bool has_more = is_watched;
        while (has_more && ms_on(watch) < plotting_ms) has_more = plot.catch_up(bench.history().recording());
        draft.is_plotting = draft.is_plotting || has_more;
    }
}

void Workshop::look_ahead()
{
    const Session& session = bench.session();
    // While time runs the trails stay, so that what happens can be seen to follow them.
    const bool has_passed =
        draft.new_future && !bench.is_held() && session.tick >= draft.new_future->end.tick;
    if (!wants_what_if || has_passed || (!bench.is_held() && session.tick >= bench.history().horizon())) {
        draft.old_future = draft.new_future = nullptr;
        old_future_from = new_future_from = nullptr;
    }
    if (!wants_what_if || !bench.is_held() || session.present == new_future_from) return;
    const auto future_of = [&](const Session& start) {
        return std::make_shared<const Future>(
            foresee(start, bench.history(), bench.app.decoration.camera.now.focus, machine));
    };
    const spdlog::stopwatch watch;
    const Session& unchanged = bench.unchanged();
    if (std::exchange(old_future_from, unchanged.present) != unchanged.present)
        draft.old_future = future_of(unchanged);
    new_future_from = session.present;
    draft.new_future = new_future_from == old_future_from ? draft.old_future : future_of(session);
    draft.foresight_ms = ms_on(watch);
}

void Workshop::draw_curves()
{
    const Ticks now = bench.session().tick;
    const Ticks span = plots_all ? greater(draft.last - draft.first, 1) : 10 * ticks_per_second;
    draft.plot_first = greater(lesser(now + span / 2, draft.last) - span, draft.first);
    draft.plot_last = draft.plot_first + span;
    draft.curves.clear();
    for (const Plot& plot : plots) {
        Report::Curve& curve = draft.curves.emplace_back(Report::Curve{plot.path, {}, plot.at(now)});
        for (std::int64_t point = 0; point <= points_in_a_curve; ++point)
            curve.samples.push_back(
                plot.at(draft.plot_first + static_cast<Ticks>(point * span / points_in_a_curve)));
    }
}

void Workshop::publish()
{
    draft.has_run = bench.has_run();
    if (draft.has_run) {
        const History& history = bench.history();
        draft.is_held = bench.is_held();
        draft.is_viewing = bench.is_viewing();
        draft.can_undo = bench.can_undo();
        draft.can_redo = bench.can_redo();
        draft.speed = bench.speed();
        draft.first = history.recording().first_tick();
        draft.last = history.recording().last_tick();
        draft.horizon = history.horizon();
        draft.edited_at = edited_ticks(history.recording());
        draft.rules = bench.rules();
        draft.unsaved = bench.unsaved();
        draft.history_bytes = history.bytes();
    }
    if (draft.has_run && is_watched) {
        look_ahead();
        draw_curves();
    }
    auto fresh = std::make_shared<const Report>(draft);
    const std::scoped_lock guard(lock);
    published.swap(fresh);
}

} // namespace ember
