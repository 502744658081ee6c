#pragma once

#include "game/step.hpp"

#include <benchmark/benchmark.h>

#include <functional>

namespace ember::bench {

/// How many snapshots each contender keeps.
constexpr std::size_t ring_size = 9;

/// The first world of `--horde N`.
World horde_world(int bunnies);

/// Warms up, then times each call of `tick`. Reports the 99th percentile and the process's peak memory.
void time_ticks(benchmark::State& state, const std::function<void()>& tick);

/// Registers `name/N` for each size of horde, always with the same number of ticks, so that end states
/// compare.
void register_hordes(const std::string& name, const std::function<void(benchmark::State&, int bunnies)>& run);

/// Labels the result with the world's hash.
void report_end(benchmark::State& state, const World& world);

} // namespace ember::bench
