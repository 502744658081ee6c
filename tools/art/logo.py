"""The title lettering: EMBER burns, and WARREN has fur and ears."""

from math import sin, tau

import numpy as np

import masks
from canvas import Canvas, draw_all
from sheet import Sheets, Tag

SIZE = (372, 84)
TOP, BASELINE = 35, 74
FRAMES = 6

# A third of their final size.
LETTERS = dict(zip("EMBRWAN", draw_all("""
    wwwwwwwww  wwww.....wwww  wwwwwwww..  wwwwwwww...  wwwww.....wwww  ....www....  wwww...wwww
    wwwwwwwww  .wwww...wwww.  wwwwwwwww.  wwwwwwwww..  .www.......ww.  ...wwwww...  .wwww...ww.
    .www...ww  .wwww...wwww.  .www..wwww  .www..wwww.  .www.......ww.  ...wwwww...  .wwww...ww.
    .www....w  .wwwww.wwwww.  .www...www  .www...www.  .www..www..ww.  ..wwwwwww..  .wwwww..ww.
    .www..w..  .wwwwwwwwwww.  .www..www.  .www...www.  .www..www..ww.  ..ww..www..  .wwwww..ww.
    .wwwwww..  .ww.wwww.www.  .wwwwwww..  .www..wwww.  .www.wwww..ww.  ..ww..www..  .wwwwww.ww.
    .wwwwww..  .ww..www.www.  .wwwwwwww.  .wwwwwwww..  .www.wwwww.ww.  .www..wwww.  .ww.wwwwww.
    .www..w..  .ww..ww..www.  .www..wwww  .wwwwwww...  .wwwwwwwwwwww.  .wwwwwwwww.  .ww..wwwww.
    .www.....  .ww......www.  .www...www  .www.wwww..  ..wwwww.wwwww.  .wwwwwwwww.  .ww..wwwww.
    .www....w  .ww......www.  .www...www  .www..www..  ..wwww..wwww..  .ww....www.  .ww...wwww.
    .www...ww  .ww......www.  .www..wwww  .www..wwww.  ..wwww...www..  .ww....www.  .ww...wwww.
    wwwwwwwww  .ww......www.  wwwwwwwww.  .www...wwww  ...ww....www..  .ww....www.  .ww....www.
    wwwwwwwww  wwww....wwwww  wwwwwwww..  wwwww...www  ...ww.....w...  wwww..wwwww  wwww....ww.
"""), strict=True))
KERNING = {"WA": -3, "RW": -1}
BOUNCE = (0, 1, -1, 1, 0, -1, 1, -1, 1, -1, 0)


def enlarged(letter: Canvas) -> masks.Mask:
    """Three times the size, with the stairs rounded into slopes."""
    big = np.pad(letter.opaque.repeat(3, 0).repeat(3, 1), 2)
    votes = sum(masks.shift(big, dx, dy) * 1 for dx in range(-2, 3) for dy in range(-2, 3) if abs(dx * dy) < 4)
    return votes >= 10


def lettering() -> tuple[masks.Mask, masks.Mask, int]:
    """The shapes of the two words, and where the A's apex is."""
    name = "EMBERWARREN"
    words = [Canvas(*SIZE), Canvas(*SIZE)]
    x = apex = 4
    for index, letter in enumerate(name):
        shape = enlarged(LETTERS[letter])
        words[index >= 5].paste(Canvas(*shape.shape[::-1]).fill(shape, "w"), x, TOP - 2 + BOUNCE[index])
        if letter == "A":
            apex = x + shape.shape[1] // 2
        x += shape.shape[1] - 3 + KERNING.get(name[index : index + 2], 0)
    return words[0].opaque, words[1].opaque, apex


def flames(word: masks.Mask, phase: float) -> Canvas:
    x, y = masks.coordinates(SIZE)
    heat = np.full(x.shape, -1.0)
    right = int(np.flatnonzero(word.any(axis=0))[-1])
    for i, root in enumerate(range(14, right - 8, 11)):
        height = (26, 17, 31, 20, 15, 24, 29, 17)[i % 8] + 4 * sin(phase + i * 2.1)
        up = (TOP + 4 - y) / height
        sway = np.sin(up * 5 - phase + i * 1.7) * 3 * up
        heat = np.maximum(heat, np.where(y < TOP + 2, 1 - up - (abs(x - root - sway) / 10) ** 0.9, -1))
    canvas = Canvas(*SIZE).shade(heat > 0, heat * 6, "RoOy").outline("r")
    for i, root in enumerate(range(20, right, 19)):
        rise = (phase / tau + i * 0.37) % 1
        canvas.fill(masks.ellipse(SIZE, root + 3 * sin(rise * 6 + i), 18 - rise * 16, 1.6 - rise),
            "O" if rise < 0.6 else "o")
    return canvas


def ears(apex: int, twitch: int) -> Canvas:
    def shape(points: list[masks.Point]) -> masks.Mask:
        return masks.polygon(SIZE, masks.smooth([(apex + dx, TOP + dy) for dx, dy in points]))

    left = shape([(-6, 5), (-14, -10), (-17, -25), (-12, -33), (-4, -25), (-1, -10), (-1, 5)])
    right = shape([(0, 5), (0, -10), (3, -23), (10, -28), (15, -22), (11, -8), (5, 5)])
    tip = shape([(7, -26), (14, -29), (23, -23 - twitch), (27, -12 - 2 * twitch), (17, -14 - twitch), (11, -22)])
    canvas = Canvas(*SIZE).fill(left | right, "w").fill(masks.rim(left, 2, 0) | masks.rim(right, 2, 0), "l")
    inner = shape([(-5, -1), (-11, -13), (-13, -28), (-6, -19), (-5, -1)]) | shape([(3, -1), (4, -14), (9, -25),
        (10, -13), (3, -1)])
    canvas.fill(inner, "i").fill(masks.rim(inner, -1, 0),
        "P").fill(masks.shift(tip, -1, 1) & right & ~masks.rim(right, 0, -3), "N")
    return canvas.fill(tip, "w").fill(masks.rim(tip, 0, 2), "l")


def frame(index: int) -> Canvas:
    ember, warren, apex = lettering()
    x, y = masks.coordinates(SIZE)
    down = (y - TOP) / (BASELINE - TOP)
    phase = index * tau / FRAMES
    letters = Canvas(*SIZE)
    for depth in (4, 3, 2, 1):
        letters.fill(masks.shift(ember, 0, depth), "r").fill(masks.shift(warren, 0, depth), "p")
    letters.shade(ember, down * 3.7 + np.sin(x * 0.45 + phase) * 0.14 + masks.dither(SIZE) * 0.25, "yOoR")
    letters.shade(warren, down * 2.4 + abs(x % 6 - 3) * 0.08 - 0.35, "wlN")
    letters.fill(masks.rim(ember, -1, 0), "y").fill(masks.rim(ember, 1, 0), "o").fill(masks.rim(ember, 0, 1), "R")
    letters.fill(masks.rim(ember, 0, -1), "y").fill(masks.rim(ember, 0, -1) & (down < 0.2), "w")
    letters.fill(masks.rim(warren, 1, 0) | masks.rim(warren, 0, 1), "N").fill(masks.rim(warren, -1, 0)
        | masks.rim(warren, 0, -1), "w")
    letters.paste(ears(apex, (0, 0, 1, 2, 1, 0)[index])).outline(corners=True).outline()
    return flames(ember, phase).paste(letters)


def sheets() -> Sheets:
    return {"logo": [Tag("idle", [frame(index) for index in range(FRAMES)], 100)]}
