// The game's own tick in `--horde N`, and the memcpy that it is measured against.

#include "engine/workers.hpp"
#include "game/session.hpp"
#include "horde_case.hpp"

#include <chrono>

namespace ember::bench {
namespace {

void run_snapshots(benchmark::State& state, int bunnies, const TickOptions& options)
{
    std::array<Snapshot, ring_size> ring{std::make_shared<const World>(horde_world(bunnies))};
    std::size_t latest = 0;
    time_ticks(state, [&] {
        const World& before = *ring[latest];
        latest = (latest + 1) % ring_size;
        ring[latest] = nullptr;
        ring[latest] = std::make_shared<const World>(step(before, {}, options));
    });
    report_end(state, *ring[latest]);
}

void run_threads(benchmark::State& state, int bunnies)
{
    Workers workers(2);
    run_snapshots(state, bunnies, {&workers, {}, {}});
}

/// With the four seconds of history that the game keeps, under the default budget.
void run_session(benchmark::State& state, int bunnies)
{
    Session session =
        begin_session(std::static_pointer_cast<const Rules>(horde_world(bunnies).definitions), 0);
    time_ticks(state, [&] { session = advance(std::move(session), {}); });
    report_end(state, *session.world);
}

/// Each system runs alone here, so the parts come to a little more than the whole.
void run_system_by_system(benchmark::State& state, int bunnies)
{
    std::map<std::string_view, double> seconds;
    int ticks = 0;
    const auto time = [&](const System* system, const std::function<void()>& work) {
        const auto start = std::chrono::steady_clock::now();
        work();
        seconds[system != nullptr ? system->name : "(requests and tidying)"] +=
            std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
        ticks += system == nullptr ? 1 : 0;
    };
    run_snapshots(state, bunnies, {nullptr, time, {}});
    for (const auto& [name, total] : seconds)
        state.counters["ms:" + std::string(name)] = 1000 * total / ticks;
}

void run_memcpy(benchmark::State& state, int bunnies)
{
    const std::vector<std::byte> world(std::size_t{88} * bunnies, std::byte{1});
    std::vector<std::vector<std::byte>> ring(ring_size, world);
    std::size_t latest = 0;
    time_ticks(state, [&] {
        latest = (latest + 1) % ring_size;
        std::memcpy(ring[latest].data(), world.data(), world.size());
        benchmark::ClobberMemory();
    });
}

[[maybe_unused]] const bool has_hordes = [] {
    register_hordes("snapshots",
                    [](benchmark::State& state, int bunnies) { run_snapshots(state, bunnies, {}); });
    register_hordes("two_threads", run_threads);
    register_hordes("session", run_session);
    register_hordes("systems", run_system_by_system);
    register_hordes("memcpy", run_memcpy);
    return true;
}();

} // namespace
} // namespace ember::bench
