#include "cli/sim.hpp"

#include "cli/progress.hpp"
#include "cli/summary.hpp"
#include "cli/watchdogs.hpp"
#include "content/field_values.hpp"
#include "content/load_media.hpp"
#include "content/scenario.hpp"
#include "store/recorder.hpp"

#include <spdlog/spdlog.h>

namespace ember {
namespace {

constexpr Ticks two_hours = 2 * 3600 * ticks_per_second;
constexpr std::int64_t most_seeds = 10'000'000;

/// Two whole numbers with a separator between, or null.
std::optional<std::pair<std::int64_t, std::int64_t>> number_pair(std::string_view text,
                                                                 std::string_view separator)
{
    const std::size_t at = text.find(separator);
    if (at == std::string_view::npos) return std::nullopt;
    const Property first = typed_value(text.substr(0, at));
    const Property second = typed_value(text.substr(at + separator.size()));
    if (!std::holds_alternative<std::int64_t>(first) || !std::holds_alternative<std::int64_t>(second))
        return std::nullopt;
    return std::pair(std::get<std::int64_t>(first), std::get<std::int64_t>(second));
}

std::vector<std::uint32_t> seeds_for(const Options& options)
{
    if (options.seeds.empty() && !options.shard.empty())
        throw BadInput("--shard takes a share of --seeds, which is not given");
    if (options.seeds.empty()) return {options.seed.value_or(0)};
    if (options.seed || options.record || options.dump || options.screenshot) {
        throw BadInput(
            "--seed, --record, --dump and --screenshot are for one run, so they cannot go with --seeds");
    }
    const auto range = number_pair(options.seeds, "..");
    if (!range || range->first < 0 || range->second < range->first || range->second > UINT32_MAX ||
        range->second - range->first >= most_seeds) {
        throw BadInput("--seeds " + options.seeds +
                       ": write A..B, as in 0..9, with A not above B and at most ten million seeds");
    }
    const auto shard = number_pair(options.shard.empty() ? "1/1" : options.shard, "/");
    if (!shard || shard->first < 1 || shard->first > shard->second || shard->second > most_seeds) {
        throw BadInput("--shard " + options.shard + ": write I/N, as in 1/4, with I from 1 to N");
    }
    std::vector<std::uint32_t> seeds;
    for (std::int64_t seed = range->first + shard->first - 1; seed <= range->second; seed += shard->second)
        seeds.push_back(static_cast<std::uint32_t>(seed));
    return seeds;
}

struct Simulated {
    std::string summary;
    std::string problem;
};

class Simulator {
public:
    Simulator(const Options& asked, const Library& library)
        : options(&asked),
          recipe(recipe_for(asked)),
          pilots(pilots_for(asked)),
          rules(load_rules(library, recipe)),
          media(asked.screenshot ? load_media(library.assets) : nullptr)
    {
    }

    Simulated play(std::uint32_t seed, const Machine& machine, Progress* progress) const
    {
        Timings timings;
        std::string doubt;
        std::string breach;
        Script script;
        HeadlessRun run{begin_session(rules, seed),
                        pilots ? pilots(seed) : Pilot{},
                        options->ticks.value_or(two_hours),
                        true,
                        media,
                        machine,
                        {timed(timings)},
                        {}};
        run.is_cut_short = [&] {
            if (progress != nullptr) progress->reach(std::ssize(timings.samples));
            return !doubt.empty() || !breach.empty();
        };
        if (options->paranoid) run.middleware.push_back(paranoid(doubt));
        if (options->input == "random")
            run.middleware.insert(run.middleware.end(),
                                  {checking_invariants(breach), noting_controls(script)});
        std::optional<Recorder> recorder;
        if (options->record)
            run.middleware.push_back(
                recorder.emplace([&](const Session&) { return std::vector{*options->record}; }).middleware());

        App app = run_headless(run);
        if (const std::string failure = recorder ? recorder->finish() : ""; !failure.empty())
            throw BadInput(failure);
        app.decoration.camera.zoom = options->zoom;
        save_last_moment(*options, app);
        if (!breach.empty())
            breach +=
                "; " + save_shrunk(run.start, std::move(script), app.session->tick).string() + " repeats it";
        return {summary_of(app.session, timings), doubt.empty() ? breach : doubt};
    }

private:
    Path save_shrunk(const Session& start, Script script, Ticks ticks) const
    {
        Shrunk shrunk = shrink(start, std::move(script), ticks);
        const Scenario scenario{{},           "Random play broke an invariant.",
                                recipe,       start.world->clock.seed,
                                shrunk.ticks, std::move(shrunk.script),
                                {},           {{shrunk.ticks, "invariants", "hold", {}, {}, {}}}};
        std::filesystem::create_directories(options->failures);
        Path file = options->failures / ("random-seed-" + std::to_string(scenario.seed) + ".toml");
        write_file(file, scenario_text(scenario, options->failures));
        return file;
    }

    const Options* options;
    Recipe recipe;
    std::function<Pilot(std::uint32_t)> pilots;
    std::shared_ptr<const Rules> rules;
    std::shared_ptr<const Media> media;
};

/// Prints results in the order of their seeds, whatever order they finish in.
class SeedReport {
public:
    explicit SeedReport(std::span<const std::uint32_t> all) : seeds(all), progress("seeds", std::ssize(all))
    {
    }

    void add(std::size_t index, Simulated result)
    {
        const std::scoped_lock guard(lock);
        waiting[index] = std::move(result);
        for (; waiting.contains(printed); waiting.erase(printed++)) {
            const Simulated& next = waiting.at(printed);
            progress.clear();
            fmt::print("{}\n", next.summary);
            static_cast<void>(std::fflush(stdout));
            if (!next.problem.empty()) fmt::print(stderr, "seed {}: {}\n", seeds[printed], next.problem);
            has_failed = has_failed || !next.problem.empty();
        }
        progress.reach(static_cast<std::int64_t>(printed + waiting.size()));
    }

    bool has_failed = false;

private:
    std::span<const std::uint32_t> seeds;
    Progress progress;
    std::mutex lock;
    std::map<std::size_t, Simulated> waiting;
    std::size_t printed = 0;
};

} // namespace

int run_sim_with(const Options& options, const Library& library)
{
    const std::vector<std::uint32_t> seeds = seeds_for(options);
    for (const auto& file : {options.record, options.dump, options.screenshot}) require_writable(file);
    const Simulator simulator(options, library);
    Engine engine(options, threads_for(options));
    SeedReport report(seeds);
    if (seeds.size() == 1) {
        Progress progress("tick", options.ticks.value_or(two_hours));
        Simulated result = simulator.play(seeds[0], engine.machine, &progress);
        progress.clear();
        report.add(0, std::move(result));
    } else {
        const Machine one_thread{{}, engine.machine.history_budget};
        engine.workers.for_each(seeds.size(), [&](std::size_t index) {
            report.add(index, simulator.play(seeds[index], one_thread, nullptr));
        });
    }
    return report.has_failed ? exit_status::failed : exit_status::fine;
}

int run_sim(const Options& options)
{
    return run_sim_with(options, library_for(options));
}

} // namespace ember
