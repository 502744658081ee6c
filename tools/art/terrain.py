"""Ground tiles: grass, and the patches that are laid over it.

A patch tile is named by its four corners (north-west, north-east, south-west, south-east), each
in or out of the patch. The outline depends on those alone, so that neighbours always join.
"""

from random import Random

import numpy as np

import masks
from canvas import Canvas, draw, draw_all

TILE = 16
MARGIN = 8  # patches are painted oversize, so that a tile's border is not taken for a bank
Corners = tuple[int, int, int, int]
FULL: Corners = (1, 1, 1, 1)

BLADES = draw_all("""
    .....  ..h..  .....  .....  .h...  .....
    .h.h.  h.h.h  ..h..  g...g  .h.h.  .....
    .ghg.  ghghg  .gh..  .g.g.  ghghg  .g.g.
""")
PEBBLES = draw_all("""
    .TT.  ....  ....  ....  .sT.
    TTtB  .T..  tt..  .ttt  TTTB
    .BB.  .B..  ..t.  ....  BBB.
""")
CLOVER = draw(".hh.. .hhhh hhghh hhg.. .g...")


def scatter(tile: Canvas, stamps: list[Canvas], seed: int) -> Canvas:
    """Puts up to four stamps down, each in a quarter of its own."""
    random = Random(seed)
    for stamp, (x, y) in zip(stamps, random.sample([(0, 0), (8, 0), (0, 8), (8, 8)], 4)):
        tile.paste(stamp, x + random.randint(0, 8 - stamp.width), y + random.randint(0, 8 - stamp.height))
    return tile


def grass() -> list[tuple[Canvas, float]]:
    """The plain variants, each with how often it should be picked."""
    b = BLADES
    variants = [
        ([b[5]], 1.0), ([b[3], b[5]], 1.0), ([b[3], b[2], b[5]], 1.0), ([b[2], b[3], b[0]], 0.8),
        ([b[0], b[5], b[3]], 0.8),
        ([b[1], b[3], b[2], b[5]], 0.4), ([b[4], b[0], b[3]], 0.3), ([CLOVER, b[5], b[3]], 0.1),
    ]
    return [(scatter(Canvas(TILE, TILE, "G"), stamps, i), odds) for i, (stamps, odds) in enumerate(variants)]


def patch_depth(corners: Corners, roughness: float, seed: int = 0) -> masks.Field:
    """How far inside the patch each pixel is: 0 at an outer corner, 1 at an inner one."""
    side = TILE + 2 * MARGIN
    x, y = (axis - MARGIN for axis in masks.coordinates((side, side)))
    u, v = np.clip(x / TILE, 0, 1), np.clip(y / TILE, 0, 1)
    nw, ne, sw, se = corners
    if sum(corners) in (1, 3):
        # Between a diamond and a circle, so that steps join into a slope and a lone corner is round.
        odd = corners.index(int(sum(corners) == 1))
        away = np.minimum(1, (abs(u - odd % 2) ** 1.3 + abs(v - odd // 2) ** 1.3) ** (1 / 1.3))
        depth = 1 - away if sum(corners) == 1 else away
    else:
        depth = (nw * (1 - u) + ne * u) * (1 - v) + (sw * (1 - u) + se * u) * v
    ragged = np.tile(np.random.RandomState(3).rand(8, 8).repeat(2, 0).repeat(2, 1), (2, 2)) - 0.5
    bulge = np.sin(u * np.pi) * np.sin(v * np.pi) * (0, 0.12, -0.12)[seed % 3]
    return depth + ragged * roughness + bulge


def trim(canvas: Canvas) -> Canvas:
    return canvas.cropped(MARGIN, MARGIN, TILE, TILE)


def long_grass(corners: Corners, variant: int) -> Canvas:
    depth = patch_depth(corners, 0.55, variant)
    inside = depth > 0.5
    inside |= masks.shift(inside, 0, -2) & (np.indices(inside.shape)[1] % 3 == 0)  # blades on the far edge
    tile = trim(Canvas(*depth.shape).fill(inside, "g"))
    blades = [blade.recoloured("hg", "GE" if i == 1 and variant % 3 == 0 else "Gg") for i, blade in enumerate(BLADES)]
    marks = scatter(Canvas(TILE, TILE), Random(variant).sample(blades, 3), variant)
    return tile.paste(marks.fill(~tile.opaque, "."))


def path(corners: Corners, variant: int) -> Canvas:
    depth = patch_depth(corners, 0.2, variant)
    dirt = depth > 0.45
    # Blades of grass stand up in front of the near edge, and hang over the far one.
    column = np.indices(dirt.shape)[1] % TILE
    dirt &= ~(masks.rim(dirt, 0, 2) & np.isin(column, (1, 4, 6, 10, 13))) & ~(masks.rim(dirt, 0,
        -1) & (column % 4 == 2))
    tile = Canvas(*depth.shape).fill(dirt, "d")
    tile.fill(masks.rim(dirt, 0, -1) | masks.rim(dirt, -1, 0), "B").fill(masks.grow(dirt) & ~dirt, "g")
    tile.fill(masks.shift(dirt, 0, 1) & ~dirt, "h")
    stamps = [[2], [2, 3], [3, 2, 1], [1, 3], [2, 2], [0, 2], [3, 1], [4, 3]][variant]
    marks = scatter(Canvas(TILE, TILE), [PEBBLES[i] for i in stamps], variant + 5 * sum(corners))
    return trim(tile).paste(marks.fill(depth[MARGIN:-MARGIN, MARGIN:-MARGIN] < 0.65, "."))


def soil(corners: Corners) -> Canvas:
    depth = patch_depth(corners, 0.1)
    bed = depth > 0.3
    x, y = (axis.astype(int) for axis in masks.coordinates(depth.shape))
    furrow = (y + (x % 16 > 9)) % 8
    tile = Canvas(*depth.shape).fill(bed, "B").fill(bed & (furrow == 7), "b")
    tile.fill(bed & (furrow == 2) & (x % 8 < 5), "d").fill(bed & (furrow == 6) & (x % 5 < 2), "b")
    return trim(tile.fill(masks.rim(bed, 0, -1), "b").fill(masks.grow(bed) & ~bed, "g"))


def water(corners: Corners, variant: int, phase: int) -> Canvas:
    """One of four phases. The pond fills most of any tile it touches, since all of the tile blocks."""
    depth = patch_depth(corners, 0.05)
    hollow = depth > 0.2
    surface = hollow & masks.shift(hollow, 0, 4)
    tile = Canvas(*depth.shape).fill(masks.grow(masks.grow(hollow)), "h").fill(masks.grow(hollow), "E")
    tile.fill(hollow, "b").fill(hollow & ~masks.shift(hollow, 0, 3), "B").fill(surface, "U")
    shore = masks.grow(~surface)
    lapping = shore
    for _ in range((1, 2, 3, 2)[phase]):
        calm, lapping = lapping, masks.grow(lapping)
    x, y = masks.coordinates(depth.shape)
    tile.fill(surface & ~masks.shift(surface, 0, 3), "u")
    tile.fill(surface & lapping & ~calm & ((x + y + phase) % 8 < 5), "c").fill(surface & shore, "c")
    tile.fill(surface & shore & ((x - y + 2 * phase) % 8 < 3), "C")
    if corners == FULL and variant:
        ripples = draw_all("""
            ......  ..cc..  .cCCc.  ......
            ..cc..  .c..c.  c....c  c....c
        """)
        scatter_at = Random(variant)
        tile.paste(ripples[(phase + variant) % 4], MARGIN + scatter_at.randint(0, 10), MARGIN
            + scatter_at.randint(0, 13))
    return trim(tile)
