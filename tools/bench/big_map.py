"""Loads a 1,000x1,000 map of three layers, against the time that Tiled takes to convert it."""

import base64
import json
import os
import random
import struct
import subprocess
import sys
import tempfile
import time
import zlib
from pathlib import Path

from support import table

SIDE = 1000
TILESET = Path(__file__).resolve().parents[2] / "assets/tiles/orchard.tsx"


def random_layers():
    """Grass everywhere, flowers here and there, and hedges on one tile in twenty."""
    dice = random.Random(1)
    return [[dice.choice(tiles) if dice.random() < share else 0 for _ in range(SIDE * SIDE)]
            for tiles, share in [(range(1, 9), 1), (range(38, 54), 0.1), (range(31, 34), 0.05)]]


def as_csv(cells):
    rows = (",".join(map(str, cells[start:start + SIDE])) for start in range(0, len(cells), SIDE))
    return '<data encoding="csv">' + ",\n".join(rows)


def as_zlib(cells):
    packed = zlib.compress(struct.pack(f"<{len(cells)}I", *cells))
    return '<data encoding="base64" compression="zlib">' + base64.b64encode(packed).decode()


def tmx(layers, encode):
    body = "".join(f'<layer width="{SIDE}" height="{SIDE}">{encode(cells)}</data></layer>' for cells in layers)
    return (f'<map version="1.8" orientation="orthogonal" width="{SIDE}" height="{SIDE}" tilewidth="16" '
            f'tileheight="16"><tileset firstgid="1" source="{TILESET}"/>{body}</map>')


def tmj(layers):
    size = {"width": SIDE, "height": SIDE}
    return json.dumps({"type": "map", "orientation": "orthogonal", **size, "tilewidth": 16, "tileheight": 16,
                       "tilesets": [{"firstgid": 1, "source": str(TILESET)}],
                       "layers": [{"type": "tilelayer", "opacity": 1, "visible": True, **size, "data": cells}
                                  for cells in layers]})


def best_ms(*command):
    """Of the whole process, in the best of five runs."""
    times = []
    for _ in range(5):
        start = time.perf_counter()
        subprocess.run(command, check=True, capture_output=True, env=dict(os.environ, QT_QPA_PLATFORM="offscreen"))
        times.append(time.perf_counter() - start)
    return f"{min(times) * 1000:.0f}"


def measure(game, folder):
    layers = random_layers()
    for name, text in {"csv.tmx": tmx(layers, as_csv), "zlib.tmx": tmx(layers, as_zlib), "array.json": tmj(layers)}.items():
        (folder / name).write_text(text)
        yield [name, best_ms(game, "sim", "--level", folder / name, "--ticks", "1"),
               best_ms("tiled", "--export-map", "tmx", folder / name, folder / "converted.tmx")]


with tempfile.TemporaryDirectory() as scratch:
    table(["Map", "`sim --ticks 1`, ms", "`tiled --export-map`, ms"], measure(sys.argv[1], Path(scratch)))
