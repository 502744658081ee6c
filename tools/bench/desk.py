"""A display whose pixels can be watched, and whose keys can be pressed, with no program to start in between."""

import contextlib
import ctypes
import mmap
import os
import struct
import subprocess
import tempfile
import time

from support import display

WIDTH = 1280


class Desk:
    def __init__(self, environment, folder):
        self.environment = environment
        self.folder = folder
        with open(os.path.join(folder, "Xvfb_screen0"), "rb") as file:
            self.screen = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)
        # An XWD file: a header of big-endian words, a colour table, then the pixels.
        header = struct.unpack_from(">20I", self.screen)
        self.start = header[0] + 12 * header[19]
        self.x11 = ctypes.CDLL("libX11.so.6")
        self.xtest = ctypes.CDLL("libXtst.so.6")
        self.x11.XOpenDisplay.restype = ctypes.c_void_p
        self.connection = ctypes.c_void_p(self.x11.XOpenDisplay(environment["DISPLAY"].encode()))

    def key(self, name, down):
        code = self.x11.XKeysymToKeycode(self.connection, ctypes.c_ulong(self.x11.XStringToKeysym(name.encode())))
        self.xtest.XTestFakeKeyEvent(self.connection, code & 255, down, ctypes.c_ulong(0))
        self.x11.XFlush(self.connection)

    def colour(self, x, y):
        """The 0xRRGGBB at a point of the game's canvas."""
        return struct.unpack_from("<I", self.screen, self.start + 4 * (2 * y * WIDTH + 2 * x))[0] & 0xFFFFFF

    def ms_until(self, holds, since):
        while not holds():
            if time.perf_counter() - since > 20:
                raise TimeoutError("the screen did not change")
            time.sleep(0.0002)
        return (time.perf_counter() - since) * 1000

    @contextlib.contextmanager
    def game(self, executable, *arguments):
        """Runs the game until the block ends, and gives the milliseconds to its first whole picture."""
        began = time.perf_counter()
        command = [executable, *arguments, "--user-dir", self.folder, "--log-level", "error"]
        with subprocess.Popen(command, env=self.environment) as process:
            try:
                yield self.ms_until(lambda: self.colour(639, 359) != 0, began)
            finally:
                process.terminate()
        self.ms_until(lambda: self.colour(639, 359) == 0, time.perf_counter())

    def focus(self):
        search = ["xdotool", "search", "--sync", "--onlyvisible", "--name", "^Emberwarren", "windowfocus", "--sync"]
        subprocess.run(search, env=self.environment, check=True)


@contextlib.contextmanager
def desk():
    with tempfile.TemporaryDirectory() as folder, display(f"{WIDTH}x720", "-fbdir", folder) as environment:
        yield Desk(environment, folder)
