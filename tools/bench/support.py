"""What the benchmark scripts share."""

import contextlib
import json
import os
import subprocess
import time


def summary(*command, **options):
    """Runs the game and returns the last line that it printed, as JSON, and the seconds that it took."""
    start = time.perf_counter()
    output = subprocess.run([str(part) for part in command], check=True, stdout=subprocess.PIPE, **options).stdout
    return json.loads(output.splitlines()[-1]), time.perf_counter() - start


@contextlib.contextmanager
def display(size="1280x720", *options):
    """The environment for a display of its own, with no GPU and no sound."""
    server = subprocess.Popen(["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", f"{size}x24", *options],
                              stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    try:
        yield dict(os.environ, DISPLAY=":" + server.stdout.readline().strip(), SDL_AUDIODRIVER="dummy")
    finally:
        server.terminate()
        server.wait()


def table(heads, rows):
    """Prints a Markdown table."""
    for cells in [heads, ["---"] * len(heads), *rows]:
        print("| " + " | ".join(map(str, cells)) + " |")
    print(flush=True)


def measure(game, case, environment=None):
    """Runs one Google Benchmark case in a process of its own. None if this build lacks it."""
    command = [os.path.join(os.path.dirname(game), "ember_bench"), f"--benchmark_filter=^{case}(/|$)",
               "--benchmark_format=json"]
    output = subprocess.run(command, check=True, capture_output=True, env=environment).stdout
    return json.loads(output)["benchmarks"][0] if output.strip() else None
