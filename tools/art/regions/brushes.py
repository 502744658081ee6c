"""Ways of painting that the indoor regions share."""

from math import tau

import numpy as np

import masks
from canvas import Canvas
from foliage import TREE_SIZE
from palette import COLOURS
from regions.level import SIDES
from terrain import MARGIN, TILE, Corners, patch_depth, trim

OVERSIZE = (TILE + 2 * MARGIN,) * 2


def glaze(canvas: Canvas, mask: masks.Mask | bool, colour: str, strength: float) -> Canvas:
    """Lays a translucent coat of a colour. The palette's own steps are too loud for a floor."""
    coat = Canvas(*canvas.size)
    coat.pixels[mask] = (*COLOURS[colour][:3], round(255 * strength))
    return canvas.paste(coat)


def dimmed(canvas: Canvas, strength: float, colour: str = "k") -> Canvas:
    return glaze(Canvas.of(canvas.pixels), canvas.opaque, colour, strength)


def faded(canvas: Canvas, strength: float) -> Canvas:
    result = Canvas.of(canvas.pixels)
    result.pixels[..., 3] = result.pixels[..., 3] * strength
    return result


def tile_grid() -> tuple[masks.Field, masks.Field]:
    """For every pixel of an oversize patch, its whole x and y within a tile."""
    y, x = (np.indices(OVERSIZE) - MARGIN) % TILE
    return x, y


def square_depth(corners: Corners) -> masks.Field:
    """How many pixels inside a patch each pixel is, where the patch fills every tile that it touches."""
    x, y = (axis - MARGIN for axis in masks.coordinates(OVERSIZE))
    reach = [TILE - np.maximum(abs(x - i % 2 * TILE), abs(y - i // 2 * TILE)) for i in range(4) if corners[i]]
    return np.max(reach, axis=0)


def polar(size: masks.Size, cx: float, cy: float, squash: float = 1) -> tuple[masks.Field, masks.Field]:
    """Every pixel's distance from a centre, and its bearing in turns clockwise from the top."""
    x, y = masks.coordinates(size)
    return np.hypot(x - cx, (y - cy) / squash), np.arctan2(x - cx, (cy - y) / squash) / tau % 1


def bevel(canvas: Canvas, mask: masks.Mask, ramp: str) -> Canvas:
    """Fills a shape with the middle of three colours, and lights its edge from the top left."""
    canvas.fill(mask, ramp[1]).fill(masks.rim(mask, 0, 1) | masks.rim(mask, 1, 0), ramp[0])
    return canvas.fill(masks.rim(mask, 0, -1) | masks.rim(mask, -1, 0), ramp[2])


def wash(colour: str, strength: float, corners: Corners, variant: int) -> Canvas:
    """A patch of shade or tint that frays at its edge."""
    inside = patch_depth(corners, 0.25, variant) + (masks.dither(OVERSIZE) - 0.5) * 0.25 > 0.5
    return trim(glaze(Canvas(*OVERSIZE), inside, colour, strength))


def glow(colour: str) -> Canvas:
    size = (7 * TILE, 5 * TILE)
    reach = masks.distance(size, 56, 42, 52, 36) + (masks.dither(size) - 0.5) * 0.09
    canvas = Canvas(*size)
    for radius in (0.95, 0.68, 0.42):
        glaze(canvas, reach < radius, colour, 0.065)
    return canvas


def tube(joins: str, ramp: str, radius: float) -> Canvas:
    """A length of pipe that runs to the sides named by their compass letters."""
    x, y = (axis - TILE for axis in masks.coordinates(OVERSIZE))
    dx, dy = x, y
    for step_x, step_y in (SIDES[side] for side in joins):
        along = np.maximum(0, x * step_x + y * step_y)
        arm_x, arm_y = x - along * step_x, y - along * step_y
        nearer = np.hypot(arm_x, arm_y) < np.hypot(dx, dy)
        dx, dy = np.where(nearer, arm_x, dx), np.where(nearer, arm_y, dy)
    light = (1 - abs((dx + dy) / radius + 0.4) / 1.5) * len(ramp)
    body = Canvas(*OVERSIZE).shade(np.hypot(dx, dy) < radius, light, ramp).outline("k")
    return trim(body.fill(masks.shift(body.opaque, 1, 2) & ~body.opaque, "="))


def pillar(shaft: str, bands: str) -> Canvas:
    """A fluted column. Each ramp has four colours."""
    x, y = masks.coordinates(TREE_SIZE)
    canvas = Canvas(*TREE_SIZE)
    drums = [(8, 52, 57, shaft), (7, 49, 52, bands), (6, 25, 49, shaft), (7, 22, 25, bands), (8, 18, 21, shaft)]
    for half, top, bottom, ramp in drums:
        across = (x - 24) / half
        sag = np.sqrt(np.maximum(0, 1 - across**2)) * 3
        drum = (abs(across) < 1) & (y > top - sag) & (y < bottom + sag)
        light = 3.9 - abs(across + 0.45) * 2.5 - ((half == 6) & ((x // 1 % 3 == 0) | (y < 30 + sag)))
        canvas.shade(drum, light, ramp).fill(masks.rim(drum, 0, 1), ramp[0])
    bevel(canvas, masks.ellipse(TREE_SIZE, 24, 18, 8, 3.6), shaft[1:])
    return canvas.outline("k").shadow(27, 59, 12, 4.5)
