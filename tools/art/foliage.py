"""Trees, bushes and hedges, built from drawn sprays of leaves that are lit by where they hang."""

from random import Random

import numpy as np

import masks
from canvas import Canvas, draw, draw_all

TREE_SIZE = (48, 64)
Bough = tuple[float, float, float, float]  # centre and radii

# "H" is a step lighter than the spray's own tone, "h"; "g" a step darker.
SPRAYS = draw_all("""
    ..HHH..  ...HH..  .HH.H..
    .HHHHh.  .HHHHh.  HHHHHh.
    HHHhhhh  HHhHhhh  .Hhhhhh
    hHhhhhh  .hhhhhg  hhhhhh.
    .hhghhg  hhghhg.  hghhghg
    .hg.hg.  .g.hg..  ..hg.g.
""")
TRUNK = draw("""
    .bb...bb...bb.
    ..bb..bb..bb..
    ...bbbbbbbb...
    ...bbbbbbbb...
    ....bbbbbb....
    ....bbbbbb....
    ....BbBbbb....
    ....BBBbBb....
    ....tBBBBb....
    ....tdBbBb....
    ....tdBbBb....
    ....tBdBBb....
    ....tBdBbb....
    ...ttBdBBbb...
    ...tdBdBBBb...
    ..tdBbtBbBBb..
    .tBB..tBb.bBb.
    .......B......
""")
APPLE = draw(".RR. RsRr RRRr .rr.")
GREEN, DEEP, BLOSSOM = "eEghH", "eeEgh", "ppPis"
CROWNS: list[list[Bough]] = [
    [(24, 16, 11, 7), (13, 22, 8, 7), (35, 22, 8, 7), (10, 33, 6, 6), (37, 33, 7, 6), (24, 27, 10, 7), (23, 38, 10, 4)],
    [(29, 15, 9, 6), (16, 18, 9, 7), (36, 26, 7, 7), (10, 29, 6, 6), (23, 26, 9, 7), (32, 36, 9, 5), (16, 37, 8, 4)],
]
BUSH = draw("""
    .....HH.h.....
    ..H.HHHhhh.h..
    .HHHhHhhghhhg.
    ..HhhhghhHhgg.
    .HHhgHHhghggE.
    HhhhHHhhgggEgg
    .hghhhghgEghgE
    hhggghggEggggE
    .gEhggEggEgEE.
    ggggEgggEEEEEE
    .gEgEEgEEeEEe.
    ..EE.EEEe.ee..
""")


def leaves(size: masks.Size, boughs: list[Bough], ramp: str, seed: int) -> Canvas:
    random = Random(seed)
    canvas = Canvas(*size)
    for cx, cy, rx, ry in boughs:
        canvas.fill(masks.ellipse(size, cx, cy + 2, rx + 1, ry + 1), ramp[1])
        spots = [
            (x + row % 2 * 2 + random.uniform(-1, 1), y + random.uniform(-0.8, 0.8))
            for row, y in enumerate(np.arange(-ry, ry + 1, 3)) for x in np.arange(-rx, rx + 1, 4)
        ]
        # Bottom first, so that each spray overhangs the one below.
        for x, y in reversed(spots):
            if (x / rx) ** 2 + (y / ry) ** 2 <= 1:
                light = 2.2 - 0.6 * x / rx - 1.0 * y / ry - (cx / size[0] + cy / size[1] - 0.95) * 1.2
                tone = int(np.clip(round(light), 1, 3))
                canvas.centre(random.choice(SPRAYS).recoloured("ghH", ramp[tone - 1 : tone + 2]), cx + x, cy + y)
    return canvas


def tree(ramp: str, crown: int, seed: int, apples: bool = False) -> Canvas:
    canvas = Canvas(*TREE_SIZE).paste(TRUNK.outlined(), 16, 41)
    canopy = leaves(TREE_SIZE, CROWNS[crown], ramp, seed).outline("e" if ramp[0] == "e" else "K")
    if apples:
        for x, y in [(17, 13), (30, 16), (9, 24), (22, 25), (37, 28), (13, 34), (28, 35)]:
            canopy.paste(APPLE.recoloured("Rsr", "eee"), x, y + 1).paste(APPLE, x, y)
    return canvas.paste(canopy).shadow(26, 56, 20, 7.5)


def fir(seed: int) -> Canvas:
    canvas = Canvas(*TREE_SIZE).paste(TRUNK.outlined(), 16, 41)
    x, y = masks.coordinates(TREE_SIZE)
    needles = masks.noise(TREE_SIZE, 1.6, seed, 4)
    crown = Canvas(*TREE_SIZE)
    for top, hem, reach in [(24, 49, 20), (16, 38, 16), (8, 27, 12), (2, 16, 7)]:
        across, down = (x - 24) / reach, (y - top) / (hem - top)
        fringe = hem - across**2 * 4 + abs((x + seed + top) % 5 - 2.5) * 1.5 - 1
        tier = (abs(across) < np.maximum(down, 0) ** 1.15 + (needles - 0.5) * 0.14) & (y < fringe) & (down > 0)
        crown.fill(masks.shift(tier, 1, 2) & crown.opaque, "e")
        crown.shade(tier, 0.5 + down * 1.3 - across * 1.4 + needles * 0.9, "eEgh")
    return canvas.paste(crown.outline("e")).shadow(26, 56, 18, 7)


def bush(berry: str = "", ramp: str = "eEghH") -> Canvas:
    canvas = Canvas(16, 16).paste(BUSH.recoloured("eEghH", ramp), 1, 2).outline("e")
    for x, y in [(3, 6), (8, 4), (11, 8), (6, 9)] if berry else []:
        canvas.paste(draw(berry), x, y)
    return canvas.shadow(8.5, 13, 8, 3)


def hedge(joins: str) -> Canvas:
    """Bushes grown into each other, towards the sides named by their compass letters."""
    steps = {"n": (0, -1), "w": (-1, 0), "e": (1, 0), "s": (0, 1)}
    spots = {(steps[side][0] * far, steps[side][1] * far) for side in joins for far in (0, 8, 16)}
    canvas = Canvas(48, 48)
    for x, y in sorted(spots, key=lambda spot: (spot[1], spot[0] % 16 == 0)):
        between = (x + y) % 16 != 0
        canvas.paste(BUSH.recoloured("H", "h") if between else BUSH, 17 + x, 18 + y - (between and not y))
    canvas.outline("e")
    return canvas.fill(masks.shift(canvas.opaque, 0, 2) & ~canvas.opaque, "=").cropped(16, 16, 16, 16)
