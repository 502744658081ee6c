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
GREEN, DEEP, BLOSSOM, GOLD = "eEghHH", "eeEghh", "pPPisw", "bBtTOy"
CROWNS: list[list[Bough]] = [
    [(24, 15, 12, 9), (13, 25, 9, 8), (35, 25, 9, 8), (24, 24, 10, 8), (16, 35, 9, 6), (31, 35, 10, 6)],
    [(22, 12, 9, 8), (31, 20, 9, 8), (15, 22, 9, 8), (35, 32, 8, 7), (12, 33, 7, 6), (24, 33, 10, 8)],
]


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
                light = 2.25 - 0.55 * x / rx - 1.15 * y / ry - (cx / size[0] + cy / size[1] - 0.95) * 1.2
                tone = int(np.clip(round(light), 1, 3))
                canvas.centre(random.choice(SPRAYS).recoloured("ghH", ramp[tone - 1 : tone + 2]), cx + x, cy + y)
    return canvas


def tree(ramp: str, crown: int, seed: int, apples: bool = False) -> Canvas:
    canvas = Canvas(*TREE_SIZE).paste(TRUNK.outlined(), 16, 41)
    canopy = leaves(TREE_SIZE, CROWNS[crown], ramp, seed).outline("e" if ramp[0] == "e" else "K")
    if apples:
        for x, y in [(17, 11), (29, 15), (9, 25), (22, 24), (36, 26), (15, 34), (29, 34)]:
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


def bush(seed: int, berry: str = "") -> Canvas:
    canvas = leaves((16, 16), [(8, 7, 4.5, 3.5)], GREEN, seed)
    body = masks.ellipse((16, 16), 8, 8, 7, 6.4)
    canvas = Canvas(16, 16).fill(masks.ellipse((16, 16), 8, 9, 7, 5), "E").paste(canvas).fill(~body, ".").outline("e")
    for x, y in [(4, 6), (9, 4), (10, 9), (6, 10)] if berry else []:
        canvas.paste(draw(berry), x, y)
    return canvas.shadow(8.5, 13, 8, 3)


def hedges() -> dict[str, Canvas]:
    """The pieces of a hedge, named by the neighbours they join."""
    size = (48, 48)
    x, y = masks.coordinates(size)
    random = Random(4)
    texture = Canvas(*size, "h")
    for sy in range(12, -1, -4):
        for sx in range(0, 16, 5):
            spray, ox, oy = random.choice(SPRAYS), sx + sy % 3, sy + random.randint(0, 1)
            for repeat in range(16):
                texture.paste(spray, ox + repeat % 4 * 16 - 16, oy + repeat // 4 * 16 - 16)
    tone = texture.where("H") * 1.0 - texture.where("g")
    pieces = {}
    for joins in ("e", "ew", "w", "s", "ns", "n", "es", "sw", "ne", "nw"):
        body = masks.ellipse(size, 24, 24, 7.4)
        arms = {"e": (x > 24), "w": (x < 24), "s": (y > 24), "n": (y < 24)}
        for side in joins:
            body |= arms[side] & (abs((y if side in "ew" else x) - 24) < 7)
        body &= ~(masks.grow(~body) & (tone < 1) & ((x + y) % 4 < 2))
        face = sum(~masks.shift(body, 0, -depth) for depth in (3, 7)) + ~masks.shift(body, -3, 0) * 1
        hedge = Canvas(*size).shade(body, np.maximum(3 - face, 1) + tone, "eEghH").outline("e")
        pieces[joins] = hedge.cropped(16, 16, 16, 16)
    return pieces
