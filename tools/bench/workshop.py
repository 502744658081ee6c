"""What the open inspector adds to a frame among 100,000 bunnies, and how long "what if" takes to redraw."""

import json
import pathlib
import statistics
import subprocess
import sys
import tempfile

from support import display, table

FRAMES = 900
ROUNDS = 5


def xdotool(environment, *arguments):
    return subprocess.run(["xdotool", *arguments], env=environment, check=True, capture_output=True, text=True).stdout


def play(game, environment, keys):
    """The mean milliseconds of drawing a frame and of a tick, with these xdotool commands given at the start."""
    with tempfile.TemporaryDirectory() as folder:
        command = [game, "play", "--dev", "--horde", "100000", "--seed", "1", "--frames", str(FRAMES),
                   "--user-dir", folder, "--dump", f"{folder}/last.json", "--log-level", "warn"]
        with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE) as running:
            window = xdotool(environment, "search", "--sync", "--onlyvisible", "--name", "^Emberwarren").split()[0]
            xdotool(environment, "windowfocus", "--sync", window)
            for step in keys:
                xdotool(environment, *step)
            figures = json.loads(running.stdout.read())
        if keys and pathlib.Path(folder, "last.json").read_bytes().count(b'"immortal"') != 2:
            sys.exit("The workshop did not take the keys, so there is nothing to measure.")
    return figures["frame_ms"]["mean"], figures["tick_ms"]["mean"]


def inspector(game):
    # A bunny whose fields change with every tick, kept alive through the console.
    inspecting = [["sleep", "0.2", "key", "F1", "sleep", "0.2"], ["mousemove", "300", "705", "click", "1"],
                  ["type", "add #50000 immortal"], ["key", "Return"], ["mousemove", "1100", "83", "click", "1"],
                  ["type", "#50000"], ["key", "Return"]]
    with display() as environment:
        rounds = [(play(game, environment, []), play(game, environment, inspecting)) for _ in range(ROUNDS)]
    shut, opened = ([statistics.median(part) for part in zip(*runs)] for runs in zip(*rounds))
    table(["100,000 bunnies", "Drawing, ms", "Tick, ms", "Frame, ms"],
          [[name, f"{draw:.2f}", f"{tick:.2f}", f"{draw + tick:.2f}"]
           for name, (draw, tick) in [("Workshop shut", shut), ("Inspecting a bunny", opened)]])
    print(f"The inspector adds {sum(opened) / sum(shut) - 1:.0%} (medians of {ROUNDS} runs of {FRAMES} frames).\n")


def what_if(game):
    output = subprocess.run([pathlib.Path(game).with_name("ember_bench"), "--benchmark_filter=what_if_redraw",
                             "--benchmark_format=json"], check=True, stdout=subprocess.PIPE).stdout
    found = json.loads(output)["benchmarks"][0]
    table(["What if, in the meadow", "Bunnies", "Ticks", "ms"],
          [["One step of a drag", int(found["bunnies"]), int(found["ticks"]), f"{found['real_time']:.1f}"]])


if __name__ == "__main__":
    inspector(sys.argv[1])
    what_if(sys.argv[1])
