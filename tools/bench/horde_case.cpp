#include "horde_case.hpp"

#include "content/load_rules.hpp"
#include "engine/hash.hpp"

#include <fmt/format.h>
#include <sys/resource.h>

#include <chrono>

namespace ember::bench {

World horde_world(int bunnies)
{
    Recipe recipe;
    recipe.horde = bunnies;
    return first_world(load_rules(Library{find_assets({})}, recipe), 0, 0);
}

void time_ticks(benchmark::State& state, const std::function<void()>& tick)
{
    // Long enough for bunnies to start dying at their steady rate.
    for (benchmark::IterationCount warm = 0;
         warm < std::max<benchmark::IterationCount>(state.max_iterations / 2, 96); ++warm)
        tick();
    std::vector<double> seconds;
    seconds.reserve(state.max_iterations);
    while (state.KeepRunning()) {
        const auto start = std::chrono::steady_clock::now();
        tick();
        seconds.push_back(std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
        state.SetIterationTime(seconds.back());
    }
    std::ranges::sort(seconds);
    state.counters["p99_ms"] = 1000 * seconds[seconds.size() * 99 / 100];
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    state.counters["peak_mb"] = static_cast<double>(usage.ru_maxrss) / 1024;
}

void register_hordes(const std::string& name, const std::function<void(benchmark::State&, int)>& run)
{
    for (const auto& [bunnies, ticks] :
         {std::pair(100, 16384), {10'000, 1024}, {100'000, 512}, {1'000'000, 128}}) {
        benchmark::RegisterBenchmark(fmt::format("{}/{}", name, bunnies).c_str(), run, bunnies)
            ->Iterations(ticks)
            ->UseManualTime()
            ->Unit(benchmark::kMillisecond);
    }
}

void report_end(benchmark::State& state, const World& world)
{
    state.SetLabel(fmt::format("{:016x}", hash_of(world)));
}

} // namespace ember::bench
