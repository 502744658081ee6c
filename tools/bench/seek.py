"""The size of a recording of 30 minutes among 200 bunnies, and the time to seek in it."""

import pathlib
import random
import sys
import tempfile

from support import summary, table

TICKS = 30 * 60 * 60


def main(game):
    with tempfile.TemporaryDirectory() as folder:
        file = pathlib.Path(folder, "run.ewr")
        run, _ = summary(game, "sim", "--horde", 200, "--input", "bot", "--ticks", TICKS, "--record", file)
        # The last tick before a keyframe is the furthest from the one before it.
        ticks = [TICKS - 1, *(3600 * minute - 1 for minute in range(1, 30)), *random.Random(0).sample(range(TICKS), 40)]
        seconds = sorted(summary(game, "replay", file, "--seek", tick)[1] for tick in ticks)
        table(["Rewinds", "File", "Median seek", f"Slowest of {len(ticks)}"],
              [[run["rewinds"], f"{file.stat().st_size / 1e6:.2f} MB", f"{1000 * seconds[len(ticks) // 2]:.0f} ms",
                f"{1000 * seconds[-1]:.0f} ms"]])


main(sys.argv[1])
