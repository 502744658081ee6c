"""The game's speed at each frame rate, and with the speed assist."""

import json
import pathlib
import sys
import tempfile

from support import display, summary, table

SECONDS = 5

rows = []
with display() as environment, tempfile.TemporaryDirectory() as folder:
    for rate, speed in [(30, 100), (60, 100), (144, 100), (240, 100), (60, 50)]:
        settings = {"format": 1, "frame_rate": str(rate), "speed": speed}
        pathlib.Path(folder, "settings.json").write_text(json.dumps(settings))
        # A bite would stop time for a moment.
        result, _ = summary(sys.argv[1], "play", "--level", "meadow", "--set", "bunny.movement.speed=0", "--seed", 0,
                            "--frames", rate * SECONDS, "--user-dir", folder, "--log-level", "error", env=environment)
        ticks = result["ticks"] * result["fps"] / (rate * SECONDS)
        rows.append([rate, f"{speed}%", f"{result['fps']:.1f}", f"{ticks:.1f}"])
table(["Frame rate", "Game speed", "Frames a second", "Ticks a second"], rows)
