"""The Clockworks' floors, walls and pits."""

import numpy as np

import masks
from canvas import Canvas
from regions.brushes import OVERSIZE, bevel, dimmed, glaze, square_depth, tile_grid
from terrain import FULL, MARGIN, TILE, Corners, patch_depth, trim

CRACKS = [[(3, 0), (5, 4), (4, 7), (7, 9)], [(14, 9), (10, 10), (8, 14)]]


def slate(dark: bool, variant: int) -> Canvas:
    size = (TILE, TILE)
    y, x = np.indices(size)
    tile = dimmed(dimmed(Canvas(*size, "n"), 0.3, "u"), 0.4 if dark else 0.34)
    glaze(tile, masks.noise(size, 7, variant, 2) > 0.78, "N", 0.04)
    glaze(tile, (x == 0) | (y == 0), "N", 0.09)
    glaze(tile, (x == 15) | (y == 15), "k", 0.25)
    return glaze(tile, masks.line(size, CRACKS[variant]), "k", 0.22) if variant < len(CRACKS) else tile


def _mitred(corners: Corners) -> masks.Mask:
    """A patch whose corners are cut straight across, so that steps join into a diagonal."""
    u, v = (np.clip((axis - MARGIN) / TILE, 0, 1) for axis in masks.coordinates(OVERSIZE))
    if sum(corners) not in (1, 3):
        return patch_depth(corners, 0) > 0.5
    odd = corners.index(int(sum(corners) == 1))
    return (abs(u - odd % 2) + abs(v - odd // 2) < 0.52) == (sum(corners) == 1)


def _inlaid(surface: Canvas, corners: Corners, mitred: bool = False) -> Canvas:
    """Cuts a surface to its patch, and edges it with a strip of brass."""
    inside = _mitred(corners) if mitred else square_depth(corners) > 6
    strip = masks.grow(masks.grow(inside, True), True) & ~inside
    surface.fill(~inside, ".").fill(masks.grow(strip, True) & ~inside, "=").fill(strip, "d")
    return trim(glaze(surface, masks.rim(strip, 0, -1) | masks.rim(strip, -1, 0), "T", 0.25))


def brass(corners: Corners, variant: int) -> Canvas:
    x, y = tile_grid()
    plate = dimmed(Canvas(*OVERSIZE, "d"), 0.3 + variant % 2 * 0.03)
    glaze(plate, (x == 0) | (y == 0) | np.isin(x, (2, 12)) & np.isin(y, (2, 12)), "T", 0.2)
    glaze(plate, (x == 15) | (y == 15) | np.isin(x, (3, 13)) & np.isin(y, (3, 13)), "k", 0.22)
    glaze(plate, np.isin(x + y, (12, 13, 16)) & (abs(x - y) < 7) & (variant == 2), "T", 0.1)
    return _inlaid(plate, corners)


def verdigris(corners: Corners, variant: int) -> Canvas:
    x, y = tile_grid()
    plate = dimmed(Canvas(*OVERSIZE, "E"), 0.2, "u")
    lozenge = abs(x - 7.5) + abs(y - 7.5)
    glaze(plate, lozenge == 8, "e", 0.5)
    return _inlaid(glaze(plate, lozenge < 8, "G", 0.08 + variant * 0.03), corners, mitred=True)


def planks(corners: Corners, variant: int) -> Canvas:
    x, y = tile_grid()
    deck = dimmed(dimmed(Canvas(*OVERSIZE, "B"), 0.25, "d"), 0.38, "K")
    glaze(deck, (y % 8 == 0) | (y // 8 == variant % 2) & (y % 8 == 4) & (abs(x - variant * 3) < 4), "t", 0.2)
    glaze(deck, (y % 8 == 7) | (x == 6) & (y < 8) & (variant == 3), "k", 0.28)
    return _inlaid(deck, corners)


def sand(corners: Corners, variant: int) -> Canvas:
    x, y = tile_grid()
    inside = patch_depth(corners, 0.2, variant) + (masks.dither(OVERSIZE) - 0.5) * 0.35 > 0.5
    drift = dimmed(Canvas(*OVERSIZE).fill(inside, "d"), 0.18)
    ripple = inside & ((y + np.sin(x * np.pi / 8) * 1.4) % 8 < 1) & ((x + variant * 5 + y) % 16 < 9)
    return trim(glaze(glaze(drift, ripple, "T", 0.2), masks.shift(ripple, 0, 1) & inside, "B", 0.3))


def wall_face(corners: Corners, _variant: int) -> Canvas:
    """Panelled like the case of a clock, above a plinth of stone."""
    x, y = tile_grid()
    inside = square_depth(corners) > 1
    face = Canvas(*OVERSIZE, "B").fill(np.isin(x, (3, 15)), "b").fill(np.isin(x, (0, 12)), "t")
    glaze(face, (x > 3) & (x < 12), "r", 0.35)
    foot = inside & ~masks.shift(inside, 0, -10) & (np.indices(OVERSIZE)[0] < 24) & (corners[2:] != (1, 1))
    foot &= ~inside[23]
    face.fill(foot, "n").fill(foot & (y == 8), "N").fill(foot & ((y > 12) | (x == 15)), "p")
    face.fill(foot & (y < 8), "b").fill(foot & (y < 7), "t").fill(foot & (y < 6), "T")
    return trim(face.fill(~inside, ".").outline("k", True))


def wall_top(corners: Corners, _variant: int) -> Canvas:
    x, y = tile_grid()
    depth = square_depth(corners)
    top = dimmed(Canvas(*OVERSIZE, "b"), 0.62)
    glaze(top, ((x + y) % 8 == 0) | ((x - y) % 8 == 0), "k", 0.4)
    rail = (depth > 1) & (depth < 5)
    bevel(top.fill(depth < 7, "k"), rail, "BtT").fill(rail & (abs(depth - 3) < 1) & (x % 8 == 3) & (y % 8 == 3), "s")
    return trim(top.fill(depth < 0, "."))


def wall_shadow(corners: Corners, _variant: int) -> Canvas:
    return trim(Canvas(*OVERSIZE).fill(square_depth(corners) > 8, "="))


def pit(corners: Corners, _variant: int) -> Canvas:
    """A drop behind a kerb, which is what stops a shot. Its far side shows, going down into the dark."""
    x, y = tile_grid()
    depth = square_depth(corners)
    hole = depth > 5
    tile = Canvas(*OVERSIZE).fill(depth > 0, "k")
    if corners != FULL and corners[:2] != (1, 1):
        side = hole & ~np.tile(hole[8], (32, 1))
        tile.shade(side, (16 - y) / 3.4 + masks.dither(OVERSIZE) * 0.6 - 0.3, "kKpn")
        tile.fill(side & ((y == 9) | ((x + (y > 9) * 4) % 8 == 0)), "k")
    bevel(tile, (depth > 1) & (depth < 4), "nNl")
    return trim(tile.fill((depth > 1) & (depth < 4) & ((x + y) % 8 < 3), "t"))
