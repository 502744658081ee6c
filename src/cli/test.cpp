#include "cli/junit.hpp"
#include "cli/progress.hpp"
#include "cli/setup.hpp"
#include "content/check.hpp"
#include "content/field_values.hpp"
#include "content/image_file.hpp"
#include "content/load_media.hpp"
#include "content/paths.hpp"
#include "content/scenario.hpp"
#include "devtools/scenario_run.hpp"
#include "screens/headless.hpp"
#include "store/recorder.hpp"
#include "view/painter.hpp"

#include <spdlog/spdlog.h>

#include <chrono>
#include <set>

namespace ember {
namespace {

std::vector<Path> scenario_files(const std::vector<Path>& paths)
{
    std::vector<Path> files;
    for (const Path& path : paths) {
        const std::size_t before = files.size();
        std::ranges::copy_if(files_at(path), std::back_inserter(files),
                             [&](const Path& file) { return file == path || file.extension() == ".toml"; });
        if (files.size() == before) throw BadInput({path.string(), 0, "holds no scenario"});
    }
    return files;
}

/// Where each scenario's evidence would go, without its ending. Two may have one name in different folders.
std::vector<Path> evidence_names(const std::vector<Path>& files, const Path& folder)
{
    std::set<Path> taken;
    std::vector<Path> names;
    for (const Path& file : files) {
        Path name = folder / file.stem();
        for (int copy = 2; !taken.insert(name).second; ++copy)
            name = folder / (file.stem().string() + "-" + std::to_string(copy));
        names.push_back(name);
    }
    return names;
}

class ScenarioRunner {
public:
    explicit ScenarioRunner(const Options& options)
        : library(library_for(options)), settings(recipe_for(options).settings), seed(options.seed)
    {
        Problems problems;
        definitions = load_definitions(library, library.assets.kinds(), problems).rules;
        refuse_any(problems);
    }

    TestResult run(const Path& file, const Path& evidence) const
    {
        TestResult result{file, {}, {}, 0};
        const auto start = std::chrono::steady_clock::now();
        Problems problems;
        Scenario scenario = load_scenario(file, read_file, problems);
        scenario.seed = seed.value_or(scenario.seed);
        std::ranges::copy(settings, std::back_inserter(scenario.recipe.settings));
        const std::optional<Session> session =
            problems.empty() ? prepare(scenario, file, problems) : std::nullopt;
        if (session && problems.empty())
            attempt({file.string(), 0}, problems, [&] { play(scenario, *session, evidence, result); });
        sort_problems(problems);
        for (const Problem& problem : problems) result.errors.push_back(problem.text());
        result.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
        return result;
    }

private:
    std::optional<Session> prepare(const Scenario& scenario, const Path& file, Problems& problems) const
    {
        if (scenario.expectations.empty())
            problems.push_back({file.string(), 1, "the scenario expects nothing; add an [[expect]]"});
        Findings findings;
        auto rules = std::make_shared<Rules>(definitions);
        follow_recipe(library.assets, scenario.recipe, *rules, findings);
        for (const Problem& flaw : findings.flaws) spdlog::warn("{}", flaw.text());
        std::ranges::copy(findings.errors, std::back_inserter(problems));
        if (!findings.errors.empty()) return std::nullopt;
        Session session = begin_session(rules, scenario.seed);
        check_paths(scenario, session, problems);
        return session;
    }

    void play(const Scenario& scenario, const Session& start, const Path& evidence, TestResult& result) const
    {
        auto next = scenario.expectations.begin();
        std::optional<Ticks> first_failure;
        const auto judge = AppFold::observe([&](const App& app) {
            for (; next != scenario.expectations.end() && next->tick == app.session->tick; ++next) {
                const std::optional<Property> actual = value_at(*app.session, next->path);
                if (next->is_met_by(actual)) continue;
                first_failure = first_failure.value_or(next->tick);
                result.failures.push_back(
                    fmt::format("{}:{}: at tick {}, {}: expected {}, actual {}", next->origin.file,
                                next->origin.line, next->tick, next->path, next->wanted(),
                                actual ? literal(*actual) : "nothing, as it is not there"));
            }
        });
        run_headless({start,
                      scenario.pilot(),
                      scenario.ticks,
                      false,
                      nullptr,
                      {},
                      {scenario_edits(scenario), judge},
                      {}});
        if (!first_failure) return;
        try {
            result.failures.push_back(leave_evidence(scenario, start, *first_failure, evidence));
        } catch (const std::exception& error) {
            result.failures.push_back(std::string("no screenshot or recording could be left: ") +
                                      error.what());
        }
    }

    /// Plays it again, which comes out the same, so that scenarios that pass cost no pictures or files.
    std::string leave_evidence(const Scenario& scenario, const Session& start, Ticks failed_at,
                               const Path& name) const
    {
        std::filesystem::create_directories(name.parent_path());
        const Path picture = name.string() + ".png";
        const Path recording = name.string() + ".ewr";
        Recorder recorder([&](const Session&) { return std::vector{recording}; });
        const auto photograph = AppFold::observe([&](const App& app) {
            if (app.session->tick == failed_at) save_png(picture, Painter().paint(app));
        });
        run_headless({start,
                      scenario.pilot(),
                      scenario.ticks,
                      false,
                      load_media(library.assets),
                      {},
                      {recorder.middleware(), scenario_edits(scenario), photograph},
                      {}});
        if (const std::string failure = recorder.finish(); !failure.empty()) throw BadInput(failure);
        return "see " + picture.string() + " and " + recording.string();
    }

    Library library;
    std::vector<Recipe::Setting> settings; ///< These, and the seed, override every scenario's own.
    std::optional<std::uint32_t> seed;
    Rules definitions;
};

} // namespace

int run_test(const Options& options)
{
    require_writable(options.junit);
    const std::vector<Path> files = scenario_files(options.paths);
    const std::vector<Path> evidence = evidence_names(files, options.failures);
    const ScenarioRunner runner(options);
    std::vector<TestResult> results(files.size());
    {
        Progress progress("scenario", std::ssize(files));
        Workers(threads_for(options)).for_each(files.size(), [&](std::size_t index) {
            results[index] = runner.run(files[index], evidence[index]);
            progress.reach(static_cast<std::int64_t>(index));
        });
    }
    int status = exit_status::fine;
    std::size_t passed = 0;
    for (const TestResult& result : results) {
        const int own = !result.errors.empty()     ? exit_status::unusable
                        : !result.failures.empty() ? exit_status::failed
                                                   : exit_status::fine;
        fmt::print("{:5} {}\n", std::array{"ok", "FAIL", "ERROR"}[own], result.file.string());
        for (const std::string& line : result.errors) fmt::print(stderr, "{}\n", line);
        for (const std::string& line : result.failures) fmt::print("      {}\n", line);
        status = greater(status, own);
        passed += own == exit_status::fine ? 1 : 0;
    }
    fmt::print("{} passed, {} failed\n", passed, results.size() - passed);
    if (options.junit) write_file(*options.junit, junit_report(results));
    return status;
}

} // namespace ember
