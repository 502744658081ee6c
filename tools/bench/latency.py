"""From a key going down in the X server to the pixels that answer it, at 60 frames a second."""

import random
import statistics
import sys
import time

from desk import desk
from support import table

PRESSES = 60
FRAME_MS = 1000 / 60
ICE = 0x9CE8F2
GOLD = 0xFFB640


def press(screen, key, is_answered):
    # At any point of the frame.
    time.sleep(0.1 + random.random() / 60)
    assert not is_answered()
    began = time.perf_counter()
    screen.key(key, True)
    ms = screen.ms_until(is_answered, began)
    screen.key(key, False)
    return ms


def in_a_menu(screen):
    """The frame round the title's first item comes and goes."""
    is_first = lambda: screen.colour(320, 194) == GOLD
    with screen.game(sys.argv[1]):
        screen.focus()
        return [press(screen, "Up", is_first) if count % 2 else press(screen, "Down", lambda: not is_first())
                for count in range(PRESSES)]


def in_play(screen):
    """A rewind's bar appears, which takes a tick of the game."""
    settings = ["--set", "player.rewind.charges=99", "--set", "bunny.bite.damage=0"]
    with screen.game(sys.argv[1], "play", "--level", "meadow", *settings):
        screen.focus()
        time.sleep(3)
        return [press(screen, "r", lambda: screen.colour(272, 45) == ICE) for _ in range(PRESSES)]


random.seed(0)
with desk() as display:
    results = {"Menu": in_a_menu(display), "Play": in_play(display)}
table(["Where", "Presses", "Median (ms)", "Slowest (ms)", "Slowest (frames)"],
      [[name, len(ms), f"{statistics.median(ms):.1f}", f"{max(ms):.1f}", f"{max(ms) / FRAME_MS:.2f}"]
       for name, ms in results.items()])
