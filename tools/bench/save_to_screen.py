"""The time from saving a file to seeing the change in the window of `play --dev`."""

import ctypes
import os
import random
import shutil
import statistics
import struct
import subprocess
import sys
import tempfile
import time
import zlib
from pathlib import Path

from support import display, table

ASSETS = Path(__file__).parents[2] / "assets"
SAVES = 20


class Screen:
    """The middle of an X display."""

    SIZE = (640, 360)

    def __init__(self, name):
        self.x11 = ctypes.CDLL("libX11.so.6")
        self.x11.XOpenDisplay.restype = ctypes.c_void_p
        self.x11.XGetImage.restype = ctypes.POINTER(ctypes.c_void_p)
        self.server = ctypes.c_void_p(self.x11.XOpenDisplay(name.encode()))

    def shows(self, colour):
        root, all_planes, z_pixmap = self.x11.XDefaultRootWindow(self.server), ctypes.c_ulong(-1), 2
        image = self.x11.XGetImage(self.server, root, 320, 180, *self.SIZE, all_planes, z_pixmap)
        # An XImage is four ints and then the pointer to its pixels.
        pixels = ctypes.string_at(image[2], self.SIZE[0] * self.SIZE[1] * 4)
        self.x11.XDestroyImage(image)
        return bytes(reversed(colour)) in pixels

    def await_colour(self, colour):
        deadline = time.monotonic() + 20
        while not self.shows(colour):
            if time.monotonic() > deadline:
                sys.exit(f"the colour {colour} never appeared")
            time.sleep(0.002)


def flat_png(colour, width, height):
    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    rows = (b"\0" + bytes(colour) * width) * height
    return (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0))
            + chunk(b"IDAT" + zlib.compress(rows)) + chunk(b"IEND"))


def repainted(name):
    """An edit that fills one of the game's images."""
    size = struct.unpack(">II", (ASSETS / name).read_bytes()[16:24])
    return name, lambda colour, _: flat_png(colour, *size)


def edits(level):
    """By their titles: the file, and what to save in it so that a colour shows."""
    player = (ASSETS / "entities/player.toml").read_text() + "\n[immortal]\n"
    tiles = (ASSETS / f"levels/{level}.tmx").read_text()
    cover = '<imagelayer repeatx="1" repeaty="1"><image source="../sprites/flat{}.png"/></imagelayer></map>'
    return {
        "a sprite's PNG": repainted("sprites/player.png"),
        "a kind": ("entities/player.toml",
                   lambda _, index: player.replace('sheet = "player"', f'sheet = "flat{index}"').encode()),
        "a tileset's PNG": repainted("tiles/orchard.png"),
        "a map": (f"levels/{level}.tmx", lambda _, index: tiles.replace("</map>", cover.format(index)).encode()),
    }


def colour_for(edit, index):
    return (251 - edit, 3, 101 + index)


def time_saves(screen, mod, edit, name, contents_for):
    times = []
    for save in range(SAVES):
        index = edit * 2 + save % 2
        colour = colour_for(edit, index)
        (mod / "saving.tmp").write_bytes(contents_for(colour, index))
        time.sleep(random.uniform(0.2, 0.25))  # at any point of a frame
        assert not screen.shows(colour)
        start = time.perf_counter()
        os.replace(mod / "saving.tmp", mod / name)
        screen.await_colour(colour)
        times.append((time.perf_counter() - start) * 1000)
    return times


def measure(game, arguments, level):
    with tempfile.TemporaryDirectory() as folder, display() as environment:
        mod = Path(folder) / "mod"
        shutil.copytree(ASSETS, mod)
        for index in range(8):
            (mod / f"sprites/flat{index}.png").write_bytes(flat_png(colour_for(index // 2, index), 64, 64))
        with open(mod / "entities/player.toml", "a") as player:
            player.write("\n[immortal]\n")
        (mod / "sprites/player.png").write_bytes(repainted("sprites/player.png")[1]((1, 254, 1), 0))
        running = subprocess.Popen([game, "play", "--dev", *arguments, "--assets", mod, "--user-dir", Path(folder) / "user",
                                    "--log-level", "warn"], env=environment)
        try:
            screen = Screen(environment["DISPLAY"])
            screen.await_colour((1, 254, 1))
            time.sleep(2)
            for edit, (title, (name, contents_for)) in enumerate(edits(level).items()):
                times = time_saves(screen, mod, edit, name, contents_for)
                yield [" ".join(arguments), title, f"{statistics.median(times):.0f}", f"{max(times):.0f}"]
        finally:
            running.terminate()
            running.wait()


table(["Playing", "Saved", "Median ms", f"Worst of {SAVES}"],
      [*measure(sys.argv[1], ["--level", "meadow"], "meadow"), *measure(sys.argv[1], ["--campaign"], "orchard_1")])
