"""The tick in `--horde N`, beside EnTT and a memcpy. Writes the chart to the build folder."""

import os
import pathlib
import statistics
import sys

from chart import bar_chart
from support import measure, table

SIZES = [int(size) for size in os.environ.get("SIZES", "100 10000 100000 1000000").split()]
SORTS = ["0", "32", "128"]

# Each contender's configurations, of which the fastest counts.
CONTENDERS = {
    "Emberwarren, a snapshot each tick": ["snapshots"],
    "The same on two threads": ["two_threads"],
    "The same, one thread, 4 s of history": ["session"],
    "EnTT raw pages, no history": ["entt_pages_sort" + every for every in SORTS],
    "EnTT raw pages, a snapshot each tick": ["entt_snapshots_sort" + every for every in SORTS],
    "EnTT views, no history": ["entt_views"],
    "memcpy of 88 bytes a bunny": ["memcpy"],
}
OURS = next(iter(CONTENDERS))


def race(game, size):
    """Each contender's median round. The cases take turns, so that noise falls on all alike."""
    cases = [case for configurations in CONTENDERS.values() for case in configurations]
    rounds = {case: [] for case in cases}
    for number in range(1 if size > 100_000 else 3):
        for case in cases:
            if sys.stderr.isatty():
                print(f"{size:,} bunnies, round {number + 1}: {case}\033[K", end="\r", file=sys.stderr)
            if result := measure(game, f"{case}/{size}"):
                rounds[case].append(result)
    if len({result["label"] for results in rounds.values() for result in results if "label" in result}) != 1:
        sys.exit(f"The contenders ended in different states with {size} bunnies.")
    median = {case: sorted(results, key=lambda result: result["real_time"])[len(results) // 2]
              for case, results in rounds.items() if results}
    return {name: min((median[case] for case in configurations), key=lambda result: result["real_time"])
            for name, configurations in CONTENDERS.items() if configurations[0] in median}


def main(game):
    races = {size: race(game, size) for size in SIZES}

    def show(title, cell):
        table([title, *(f"{size:,}" for size in SIZES)],
              [[name, *(cell(races[size][name], races[size][OURS]) for size in SIZES)] for name in races[SIZES[0]]])

    show("ms a tick", lambda it, ours: f"{it['real_time']:.3g} ({it['real_time'] / ours['real_time']:.2f}x)")
    show("p99 over the mean", lambda it, ours: f"{it['p99_ms'] / it['real_time']:.2f}")
    show("Peak MB", lambda it, ours: f"{it['peak_mb']:.0f}")
    show("Fastest configuration", lambda it, ours: it["name"].split("/")[0])

    systems = {size: measure(game, f"systems/{size}") for size in SIZES}
    largest = systems[SIZES[-1]]
    names = sorted((name for name in largest if name.startswith("ms:")), key=largest.get, reverse=True)[:14]
    table(["µs a system", *(f"{size:,}" for size in SIZES)],
          [[name[3:], *(f"{1000 * systems[size][name]:.4g}" for size in SIZES)] for name in names])

    table(["Entities", "Systems", "µs a tick"],
          [[entities, count, "{:.2f}".format(statistics.median(
              measure(game, f"overhead/entities:{entities}/systems:{count}")["real_time"] for _ in range(3)))]
           for entities, count in [(1, 1), (1000, 1), (100, 100)]])

    if 100_000 in races:
        bars = [(name, result["real_time"], not name.startswith(("EnTT", "memcpy"))) for name, result in races[100_000].items()]
        pathlib.Path(game).with_name("horde.svg").write_text(bar_chart("Milliseconds a tick, 100,000 bunnies", bars))


main(sys.argv[1])
