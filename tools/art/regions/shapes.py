"""Areas of a map, as masks over its cells."""

from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

import masks


@dataclass
class Shapes:
    size: masks.Size

    def box(self, left: int, top: int, right: int, bottom: int) -> masks.Mask:
        """All four bounds are included."""
        x, y = masks.coordinates(self.size)
        return (x > left) & (x < right + 1) & (y > top) & (y < bottom + 1)

    def oval(self, cx: float, cy: float, rx: float, ry: float | None = None, rough: float = 0) -> masks.Mask:
        return masks.distance(self.size, cx, cy, rx, ry) + (masks.noise(self.size, 4, 7) - 0.5) * rough <= 1

    def track(self, half_width: float, *bends: masks.Point) -> masks.Mask:
        return np.any([self.oval(x, y, half_width) for x, y in masks.smooth(bends, 4)], axis=0)

    def blotches(self, share: float, seed: int, scale: float = 5) -> masks.Mask:
        noise = masks.noise(self.size, scale, seed)
        return noise > np.quantile(noise, 1 - share)


def mirrored(area: masks.Mask) -> masks.Mask:
    """An area together with its reflection from left to right."""
    return area | area[:, ::-1]


def inner_corners(area: masks.Mask) -> masks.Mask:
    """The corners that have the area on all four sides. It runs on past the map's edge."""
    return sliding_window_view(np.pad(area, 1, "edge"), (2, 2)).all(axis=(2, 3))


def roomy(area: masks.Mask, width: int, height: int, beyond: bool = False) -> masks.Mask:
    """The part of an area that a box of this size can cover. `beyond` is what lies past the map's edge."""
    padded = np.pad(area, ((height - 1,) * 2, (width - 1,) * 2), constant_values=beyond)
    fits = sliding_window_view(padded, (height, width)).all(axis=(2, 3))
    return sliding_window_view(fits, (height, width)).any(axis=(2, 3))
