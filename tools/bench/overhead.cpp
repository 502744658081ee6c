// What the engine itself costs, under systems that do next to nothing.

#include "engine/draft.hpp"
#include "engine/make_system.hpp"
#include "engine/tick.hpp"

#include <benchmark/benchmark.h>

namespace ember::bench {
namespace {

struct Count {
    int value = 0;

    static constexpr auto describe()
    {
        return component("count", "", state<&Count::value>("value", unmeasured, ""));
    }
};

Count count_up(const Count& count)
{
    return {(count.value + 1) & 0xffff};
}

void overhead(benchmark::State& state)
{
    std::vector<std::string> names(state.range(1));
    const auto registry = std::make_shared<Registry>();
    for (std::size_t index = 0; index < names.size(); ++index) {
        names[index] = "count_up_" + std::to_string(index);
        registry->add(make_system<count_up>(names[index], ""));
    }
    Draft draft(empty_world(
        std::make_shared<Definitions>(Definitions{registry, {}, make_scene(*registry, names), {}}), 0));
    Row row = blank_row(*registry, name_of("counter"));
    set_component(*registry, row, Count{});
    for (int made = 0; made < state.range(0); ++made) draft.spawn(row);
    World world = std::move(draft).finish();
    while (state.KeepRunning()) world = run_tick(world, {});
}

BENCHMARK(overhead)
    ->ArgNames({"entities", "systems"})
    ->Args({1, 1})
    ->Args({1000, 1})
    ->Args({100, 100})
    ->Unit(benchmark::kMicrosecond);

} // namespace
} // namespace ember::bench
