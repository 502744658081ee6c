"""The game as users start it: the meadow headless, and ever larger hordes in a window."""

import os
import statistics
import sys
import tempfile

from support import display, summary, table


def meadow(game):
    rows = []
    for who in ["idle", "bot"]:
        mean = statistics.median(summary(game, "sim", "--level", "meadow", "--input", who, "--seed", seed)[0]["tick_ms"]["mean"]
                                 for seed in range(9))
        rows.append([f"`sim --level meadow --input {who}`", f"{1000 * mean:.1f}", f"{1000 / 60 / mean:,.0f}x"])
    table(["Command", "µs a tick", "Of real time"], rows)


def windows(game):
    rows = []
    runs = [["--level", "meadow"], *(["--horde", size] for size in os.environ.get("SIZES", "100000 200000 300000 400000 500000").split())]
    with display() as environment, tempfile.TemporaryDirectory() as folder:
        for what in runs:
            peak = os.path.join(folder, "peak")
            run, _ = summary("/usr/bin/time", "-o", peak, "-f", "%M", game, "play", *what, "--input", "bot", "--seed", 0,
                             "--frames", 1200, "--user-dir", folder, "--log-level", "warn", env=environment)
            with open(peak) as kilobytes:
                rows.append([f"`{' '.join(what)}`", f"{run['fps']:.1f}", f"{run['ticks'] * run['fps'] / 1200:.1f}",
                             f"{run['frame_ms']['p50']:.1f}, {run['frame_ms']['p99']:.1f}",
                             f"{run['tick_ms']['mean']:.2f}, {run['tick_ms']['p99']:.2f}", int(kilobytes.read()) // 1024])
    table(["`play --input bot --frames 1200`", "FPS", "Ticks a second", "Frame ms: p50, p99", "Tick ms: mean, p99", "Peak MB"], rows)


meadow(sys.argv[1])
windows(sys.argv[1])
