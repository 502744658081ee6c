"""The Warren's floors and walls."""

from random import Random

import numpy as np

import masks
from canvas import Canvas, draw_all
from regions.brushes import OVERSIZE, bevel, dimmed, faded, glaze, tile_grid
from terrain import BLADES, FULL, MARGIN, TILE, Corners, patch_depth, scatter, trim

GRIT = draw_all("""
    .....  ....  .dd.  ......  ...  b.....
    .dd..  .d..  dddb  .bb...  .b.  .bb..b
    ..bb.  .b..  .bb.  ...bb.  ...  ...bb.
""")
STALKS = draw_all("""
    tt....  ....t.  ......  .t...
    ..tt..  ..tt..  ttttt.  ..t..
    ....t.  tt....  ..BBBB  ..Bt.
""")


def _grit(variant: int) -> Canvas:
    return faded(scatter(Canvas(TILE, TILE), Random(variant).sample(GRIT, 1 + variant % 3), variant), 0.45)


def _marked(patch: Canvas, marks: Canvas) -> Canvas:
    tile = trim(patch)
    return tile.paste(marks.fill(tile.pixels[..., 3] == 0, "."))


def earth(variant: int) -> Canvas:
    return dimmed(Canvas(TILE, TILE, "B"), 0.24, "K").paste(_grit(variant))


def trodden(corners: Corners, variant: int) -> Canvas:
    inside = patch_depth(corners, 0.4, variant) > 0.5
    return _marked(glaze(Canvas(*OVERSIZE), inside, "d", 0.3), _grit(variant + 9))


def moss(corners: Corners, variant: int) -> Canvas:
    inside = patch_depth(corners, 0.45, variant) > 0.5
    patch = Canvas(*OVERSIZE).fill(masks.shift(inside, 0, 1), "=").fill(inside, "E")
    glaze(patch, inside, "K", 0.25)
    glaze(patch, inside & masks.grow(masks.grow(~inside)), "B", 0.35)
    glaze(patch, masks.rim(inside, 0, -1), "G", 0.6)
    blades = [blade.recoloured("hg", "Ge") for blade in Random(variant).sample(BLADES, 2)]
    return _marked(patch, faded(scatter(Canvas(TILE, TILE), blades, variant), 0.5))


def straw(corners: Corners, variant: int) -> Canvas:
    inside = patch_depth(corners, 0.7, variant) > 0.5
    stalks = scatter(Canvas(TILE, TILE), Random(variant).sample(STALKS, 3), variant + sum(corners))
    return trim(glaze(Canvas(*OVERSIZE), inside, "d", 0.45)).paste(faded(stalks, 0.6))


def paving(corners: Corners, variant: int) -> Canvas:
    """Slabs that give out one by one at the edge."""
    x, y = tile_grid()
    depth = patch_depth(corners, 0.9, variant)
    slabs = [(0, 0, 16, 16)] if corners == FULL and variant % 4 else [(a, b, 8, 8) for a in (0, 8) for b in (0, 8)]
    if corners == FULL and variant % 4 == 1:
        slabs = [(0, 0, 16, 8), (0, 8, 16, 8)]
    patch, random = Canvas(*OVERSIZE), Random(variant)
    for left, top, width, height in slabs:
        if depth[MARGIN + top + height // 2, MARGIN + left + width // 2] > 0.45:
            bed = (x >= left) & (x < left + width) & (y >= top) & (y < top + height)
            slab = bed & (x < left + width - 1) & (y < top + height - 1)
            patch.fill(bed, "b")
            glaze(glaze(patch, slab, "d", 0.25), slab, "n", random.uniform(0.2, 0.32))
            glaze(patch, masks.rim(slab, 0, -1), "N", 0.1)
    return trim(patch)


def puddle(corners: Corners, variant: int) -> Canvas:
    """Clear and without a bank, so that it is not taken for a pond, which blocks."""
    inside = patch_depth(corners, 0.08, variant) > 0.5
    x, y = tile_grid()
    patch = glaze(Canvas(*OVERSIZE), masks.grow(masks.grow(inside)), "k", 0.2)
    glaze(patch, inside, "U", 0.5)
    glint = inside & (y == 3 + variant * 3) & (abs(x - 4 - variant * 2) < 3) & (variant > 0)
    return trim(glaze(patch, masks.rim(inside, 0, 1) | glint, "c", 0.45))


def _clods(variant: int, ramp: str) -> Canvas:
    """Packed lumps in four colours. Only the middle ones move between variants, so that all variants join."""
    x, y = tile_grid()
    random = Random(variant)
    seeds = [
        (0, 0),
        (8, 1),
        (1, 6),
        (15, 11),
        (random.uniform(6, 10), random.uniform(6, 8)),
        (random.uniform(6, 9), 12),
    ]
    lumps = np.argmin([np.hypot((x - a + 8) % 16 - 8, ((y - b + 8) % 16 - 8) * 1.3) for a, b in seeds], axis=0)
    canvas = Canvas(*OVERSIZE, ramp[0])
    for index in range(len(seeds)):
        lump = lumps == index
        lump &= masks.shift(lump, 0, -1) & masks.shift(lump, -1, 0)
        canvas.fill(lump, ramp[1]).fill(masks.rim(lump, 0, -2) & (index % 3 > 0), ramp[2])
        canvas.fill(masks.rim(lump, 0, -1) & masks.rim(lump, -2, 0), ramp[3])
    return canvas


def wall_face(corners: Corners, variant: int) -> Canvas:
    inside = patch_depth(corners, 0.08) > 0.16
    face = dimmed(_clods(variant, "KBdt"), 0.12, "b").fill(~inside, ".")
    if corners != FULL:
        for rise in (3, 7, 11):
            glaze(face, inside & ~masks.shift(inside, 0, -rise) & (np.indices(OVERSIZE)[0] + rise < 32), "K", 0.28)
    face.outline("k")
    return trim(face.fill(masks.shift(face.opaque, 1, 2) & ~face.opaque, "%"))


def wall_top(corners: Corners, variant: int) -> Canvas:
    depth = patch_depth(corners, 0.08)
    inside = depth > 0.15
    top = _clods(variant, "KppP").fill(~inside, ".")
    worn = patch_depth(corners, 0.35) if corners != FULL else np.ones(OVERSIZE)
    glaze(top, inside & (worn > 0.5), "K", 0.55)
    glaze(top, inside & (worn > 0.75), "k", 0.55)
    top.fill(masks.rim(inside, 0, -1) | masks.rim(inside, -1, 0) | masks.rim(inside, 0, 1), "P").outline("k")
    return trim(top.fill(masks.shift(top.opaque, 0, 3) & ~top.opaque, "%"))


def roots(size: masks.Size, paths: list[list[masks.Point]], girth: float, ramp: str) -> Canvas:
    """Roots that taper along their paths, in three colours."""
    canvas = Canvas(*size)
    for path in paths:
        points = masks.smooth(path, 6 if max(size) > 100 else 4)
        body = np.any(
            [masks.ellipse(size, x, y, 0.7 + girth * (1 - i / len(points))) for i, (x, y) in enumerate(points)], axis=0
        )
        bevel(canvas.fill(masks.shift(body, 1, 1) & ~canvas.opaque, "%"), body, ramp)
    return canvas


def hanging_roots(seed: int) -> Canvas:
    random = Random(seed)
    sway = random.choice((-1, 1))
    main = [(8 + sway * (-1) ** i * random.uniform(0.5, 3), y) for i, y in enumerate((0, 6, 12, 18, 24, 30))]
    hairs = [[(8, y), (8 + side * 5, y + 2), (8 + side * 6, y + 7)] for y, side in ((8, sway), (15, -sway))]
    size = (TILE, 2 * TILE)
    return roots(size, hairs, 0.4, "ttt").paste(roots(size, [main[: 5 + seed % 2]], 2.1, "BtT"))


def veins(seed: int) -> Canvas:
    """Roots that show through the top of a wall."""
    random = Random(seed)
    main = [(x, 16 + random.uniform(-11, 11)) for x in (5, 14, 24, 34, 45)]
    forks = [[main[i], (main[i][0] + 7, 16), (main[i][0] + 12, y)] for i, y in ((1, 29), (2, 2))]
    return roots((3 * TILE, 2 * TILE), [*forks, main], 1.9, "bbB")
