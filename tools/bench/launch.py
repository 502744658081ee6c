"""From starting the process to the title's pixels on the display."""

import statistics
import sys

from desk import desk
from support import table

with desk() as screen:
    times = []
    for _ in range(15):
        with screen.game(sys.argv[1]) as ms:
            times.append(ms)
table(["Launches", "Median (ms)", "Slowest (ms)"], [[len(times), f"{statistics.median(times):.0f}", f"{max(times):.0f}"]])
