"""The large pictures of the Orchard's and the Warren's arenas."""

from math import cos, sin, tau
from random import Random

import numpy as np

import masks
from canvas import Canvas
from landmarks import DOOR, SHINGLE, WINDOW
from regions.brushes import bevel, dimmed, faded, glaze, polar
from regions.warren_ground import roots
from terrain import TILE


def nest(columns: int, rows: int) -> Canvas:
    """Trodden flat and without an outline, since it does not block."""
    size = width, height = columns * TILE, rows * TILE
    random, canvas = Random(columns), Canvas(*size)
    rx, ry = width / 2 - 5, height / 2 - 4
    reach = masks.distance(size, width / 2, height / 2, rx, ry)
    glaze(canvas, reach < 1, "k", 0.15).fill(reach < 0.95, "d")
    glaze(canvas, reach < 0.95, "B", 0.4)
    glaze(canvas, masks.rim(reach < 0.66, -1, -3), "b", 0.4)
    for _ in range(columns * rows * 16):
        angle, radius = (
            random.uniform(0, tau),
            random.uniform(0.66, 0.97) if random.random() < 0.8 else random.uniform(0.3, 0.6),
        )
        ends = [
            (width / 2 + cos(a) * r * rx, height / 2 + sin(a) * r * ry)
            for a, r in ((angle, radius), (angle + 9 / rx, radius + random.uniform(-3, 3) / rx))
        ]
        lit = radius > 0.6 and (radius - 0.8) * (sin(angle) + cos(angle) / 2) < 0.02
        canvas.fill(masks.line(size, ends), random.choice("ttTd" if lit else "ddB"))
    return dimmed(canvas, 0.1)


def mill(phase: int) -> Canvas:
    """One of six phases of a mill whose wheel turns in the pond below it."""
    size = (7 * TILE, 6 * TILE)
    x, y = masks.coordinates(size)
    wall = (x > 4) & (x < 76) & (y > 40) & (y < 90)
    canvas = Canvas(*size).fill(wall, "s").fill(wall & (masks.noise(size, 3, 2) + x / 200 > 0.95), "T")
    canvas.fill(wall & ((x - 4) % 23.4 < 2), "B")
    footing = wall & (y > 70)
    canvas.fill(footing, "n").fill(footing & (y // 1 % 5 == 1), "N")
    canvas.fill(footing & ((y // 1 % 5 == 0) | ((x + y // 5 * 4) // 1 % 9 == 0)), "p")
    roof = masks.polygon(size, [(1, 47), (8, 4), (71, 4), (78, 47)])
    shingles = Canvas(*size)
    for row in range(10):
        for left in range(-3 * (row % 2), 80, 6):
            ramp = "CccU" if left + row * 5 < 26 else "cUUu" if left + row * 3 < 72 else "UuuK"
            shingles.paste(SHINGLE.recoloured("hGgE", ramp).recoloured("uUcC", "bBtT"), left, row * 5)
    canvas.fill(masks.shift(roof, 0, 3) & wall, "b").paste(shingles.fill(~roof, ".")).fill(masks.rim(roof, 0, -2), "T")
    canvas.paste(WINDOW.outlined("K"), 34, 20).paste(WINDOW, 12, 55).paste(WINDOW, 57, 55).paste(DOOR, 34, 54).outline(
        "K"
    )

    reach, turn = polar(size, 87, 68)
    paddle = abs((turn * 10 - phase / 6) % 1 - 0.5) * reach * tau / 10
    frame = (abs(reach - 17.5) < 2.2) | (reach < 4.5) | (reach < 23) & (paddle < np.where(reach > 19, 2.4, 1.1))
    wheel = bevel(Canvas(*size).fill(masks.shift(frame, -2, -2), "b"), frame, "BtT").fill(reach < 2, "n").outline("K")
    canvas.paste(wheel.fill(y > 88, "."))
    foam = masks.ellipse(size, 87, 89, 20, 3.5)
    spray = masks.noise(size, 2.5, phase)
    return canvas.fill(foam & (spray > 0.35), "c").fill(foam & (spray > 0.55), "C")


def taproot() -> Canvas:
    """The stump of a great root, where the Warren's roads meet."""
    size = (5 * TILE, 5 * TILE)
    x, y = masks.coordinates(size)
    toes = [
        [(40, 46), (40 + dx * 0.6, 52 + dy * 0.2), (40 + dx, 50 + dy)]
        for dx, dy in ((-36, -8), (36, -10), (-35, 14), (35, 15), (-19, 25), (0, 28), (19, 25))
    ]
    canvas = roots(size, toes, 13, "bBt")
    across = (x - 40) / (26 + np.maximum(0, y - 34) ** 2 / 160)
    trunk = (abs(across) < 1) & (y > 18) & (y < 71 - across**2 * 14 + np.cos(across * 11) * 4)
    bark = masks.noise(size, 2.2, 3, 13)
    canvas.shade(trunk, 2.6 - abs(across + 0.45) * 1.6 + bark * 1.8 - 0.5, "bbBdt")
    reach, _ = polar(size, 40, 18, 0.58)
    reach += masks.noise(size, 9, 1) * 2.5
    bevel(canvas, reach < 28, "bBt").fill(reach < 25, "T").fill((reach < 23) & (reach % 5 < 1.4), "t")
    canvas.fill(masks.line(size, [(40, 18), (50, 23), (53, 29)]) | masks.line(size, [(38, 16), (26, 9)]), "B")
    return canvas.outline("k").shadow(42, 62, 38, 17)


def spreading_roots() -> Canvas:
    """The taproot's roots, sunk in the floor."""
    size, random = (17 * TILE, 13 * TILE), Random(4)
    paths = []
    for index in range(10):
        bends = [
            (index * tau / 10 + random.uniform(-0.22, 0.22), r) for r in (15, 45, 70, 95, random.uniform(105, 132))
        ]
        paths.append([(136 + cos(a) * r, 108 + sin(a) * r * 0.72) for a, r in bends])
    return faded(roots(size, paths, 4, "bdt"), 0.5)


def mosaic(body: str) -> Canvas:
    """The "sun" or the "moon", set in the floor."""
    size = (13 * TILE, 13 * TILE)
    x, y = masks.coordinates(size)
    reach, turn = polar(size, 104, 104)
    figure = (abs(reach - 99) < 2) | (abs(reach - 93) < 0.8)
    if body == "sun":
        figure |= (reach < 40) | (reach > 46) & (reach < 88 - abs(turn * 12 % 1 - 0.5) * 100)
    else:
        figure |= (reach < 76) & ~masks.ellipse(size, 74, 94, 64)
        for sx, sy, radius in ((70, 90, 17), (44, 124, 10), (96, 120, 9), (84, 54, 9)):
            figure |= np.sqrt(abs(x - sx)) + np.sqrt(abs(y - sy)) < radius**0.5 * 1.15
    ground, colour = ("r", "O") if body == "sun" else ("u", "c")
    canvas = glaze(Canvas(*size), reach < 101, ground, 0.22)
    glaze(canvas, figure, colour, 0.24)
    glaze(canvas, masks.rim(figure, 0, -1) | masks.rim(figure, -1, 0), colour, 0.2)
    return glaze(canvas, (reach < 101) & ((y // 1 % 6 == 0) | ((x + y // 6 * 3) // 1 % 6 == 0)), "k", 0.1)
