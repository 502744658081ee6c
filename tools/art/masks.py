"""Shapes as boolean arrays, indexed [y, x], and the noise and dither that roughen them."""

from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageDraw

Mask = np.ndarray
Field = np.ndarray
Size = tuple[int, int]
Point = tuple[float, float]

_BAYER = (np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) + 0.5) / 16


def coordinates(size: Size) -> tuple[Field, Field]:
    """The x and y of every pixel's centre."""
    y, x = np.mgrid[: size[1], : size[0]]
    return x + 0.5, y + 0.5


def distance(size: Size, cx: float, cy: float, rx: float = 1, ry: float | None = None) -> Field:
    x, y = coordinates(size)
    return np.hypot((x - cx) / rx, (y - cy) / (ry or rx))


def ellipse(size: Size, cx: float, cy: float, rx: float, ry: float | None = None) -> Mask:
    return distance(size, cx, cy, rx, ry) <= 1


def polygon(size: Size, points: Sequence[Point]) -> Mask:
    image = Image.new("1", size)
    ImageDraw.Draw(image).polygon([(round(x), round(y)) for x, y in points], fill=1)
    return np.array(image)


def line(size: Size, points: Sequence[Point], width: int = 1) -> Mask:
    image = Image.new("1", size)
    ImageDraw.Draw(image).line([(round(x), round(y)) for x, y in points], fill=1, width=width)
    return np.array(image)


def smooth(points: Sequence[Point], rounds: int = 2) -> list[Point]:
    """Cuts the corners off a path. A point given twice stays sharp."""
    path = list(points)
    for _ in range(rounds):
        cuts = [
            (ax + (bx - ax) * t, ay + (by - ay) * t)
            for (ax, ay), (bx, by) in zip(path, path[1:])
            for t in (0.25, 0.75)
        ]
        path = [path[0], *cuts, path[-1]]
    return path


def shift(mask: Mask, dx: int, dy: int) -> Mask:
    height, width = mask.shape
    pad = max(abs(dx), abs(dy))
    return np.pad(mask, pad)[pad - dy : pad - dy + height, pad - dx : pad - dx + width]


def grow(mask: Mask, corners: bool = False) -> Mask:
    wide = mask | shift(mask, 1, 0) | shift(mask, -1, 0)
    tall = wide if corners else mask
    return wide | shift(tall, 0, 1) | shift(tall, 0, -1)


def rim(mask: Mask, dx: int, dy: int) -> Mask:
    """The edge of a shape that faces (dx, dy)."""
    return mask & ~shift(mask, -dx, -dy)


def dither(size: Size) -> Field:
    return np.tile(_BAYER, (size[1] // 4 + 1, size[0] // 4 + 1))[: size[1], : size[0]]


def noise(size: Size, scale: float, seed: int, scale_y: float | None = None) -> Field:
    """Smooth values from about 0 to 1, with features `scale` pixels across."""
    cells = (int(size[1] / (scale_y or scale)) + 2, int(size[0] / scale) + 2)
    coarse = np.random.RandomState(seed).rand(*cells).astype(np.float32)
    return np.array(Image.fromarray(coarse).resize(size, Image.BICUBIC))
