"""Paints an outdoor plan with the Orchard's tiles."""

from dataclasses import dataclass, field
from math import dist

import numpy as np

import masks
from regions.level import Cell, Level
from terrain import FULL
from tileset import Box, Tileset

LAYERS = ("grass", "long grass", "paths", "water", "details", "cottage", "standing")
Oval = tuple[float, float, float, float]  # centre and radii
Placed = tuple[str, int, int]  # a picture and its top left


@dataclass
class OrchardPlan:
    """Where everything stands, in tiles."""

    size: masks.Size
    seed: int
    player: masks.Point
    gap: int = 3  # anything narrower is planted over
    border: float = 1  # scales the depth of the wood round the map
    paths: list[tuple[float, list[masks.Point]]] = field(default_factory=list)  # half width and bends
    clearings: list[Oval] = field(default_factory=list)
    ponds: list[Oval] = field(default_factory=list)
    beds: list[Box] = field(default_factory=list)  # left, top, right, bottom
    fences: list[list[Cell]] = field(default_factory=list)
    hedges: list[list[Cell]] = field(default_factory=list)
    tall: dict[str, list[Cell]] = field(default_factory=dict)
    small: dict[str, list[Cell]] = field(default_factory=dict)
    pond_plants: dict[str, list[Cell]] = field(default_factory=dict)
    flowers: list[tuple[str, float, float, float]] = field(default_factory=list)  # name, centre and reach
    inlays: list[Placed] = field(default_factory=list)
    buildings: list[Placed] = field(default_factory=list)
    wood: masks.Mask | None = None  # cells to plant besides the border
    long_grass: masks.Mask | None = None  # corners; by default it grows at random and round the trees


class OrchardLevel(Level):
    def __init__(self, plan: OrchardPlan, tilesets: list[Tileset]) -> None:
        super().__init__(plan.size, LAYERS, tilesets, plan.seed)
        self.plan = plan
        self._paint_ground()
        self._place_props()
        self._plant_border()
        self.place({"thicket": self.pockets((int(plan.player[0]), int(plan.player[1])), plan.gap)})
        self._decorate()

    def _paint_ground(self) -> None:
        plan = self.plan
        y, x = np.mgrid[: self.height + 1, : self.width + 1]

        def within(ovals: list[Oval]) -> masks.Mask:
            shapes = [np.hypot((x - cx) / rx, (y - cy) / ry) <= 1 for cx, cy, rx, ry in ovals]
            return np.any([x < 0, *shapes], axis=0)

        self.place({"grass": self.cells}, "grass")
        tracks = [(px, py, half, half) for half, bends in plan.paths for px, py in masks.smooth(bends, 4)]
        paths = within(tracks + plan.clearings)
        inland = np.minimum(np.minimum(x, self.width - x), np.minimum(y, self.height - y))
        lush = plan.long_grass
        if lush is None:
            lush = masks.noise((self.width + 1, self.height + 1), 4, 5) + np.maximum(0, 7 - inland) * 0.16 > 0.72
            lush |= within([(tx + 0.7, ty + 0.6, 2.6, 1.9) for cells in plan.tall.values() for tx, ty in cells])
        self.patch("long grass", "long grass", lush & ~(masks.grow(paths) & (inland > 4)))
        self.patch("paths", "path", paths)
        self.patch("water", "water", within(plan.ponds))
        for left, top, right, bottom in plan.beds:
            self.patch("paths", "soil", (x >= left) & (x <= right + 1) & (y >= top) & (y <= bottom + 1))
            rows = [(cx, cy) for cy in range(top, bottom + 1) for cx in range(left, right + 1)]
            self.place({"carrots": rows}, "details")

    def _place_props(self) -> None:
        plan = self.plan
        for kind, runs in (("fence", plan.fences), ("hedge", plan.hedges)):
            for run in runs:
                self.join(kind, run)
        self.place(plan.tall | plan.small)
        self.place(plan.pond_plants, "details")
        for layer, pictures in (("details", plan.inlays), ("cottage", plan.buildings)):
            for picture in pictures:
                self.stamp(layer, *picture)

    def _plant_border(self) -> None:
        """Rings the map with a wood, thinnest in the south, where crowns hide the field."""
        wobble = masks.noise(self.size, 4, 9)
        for x, y in self.cells:
            side, north, south = min(x, self.width - 1 - x), y - 1, (self.height - 1 - y) * 2
            corner = max(0, 7 - side - min(north, south)) * 0.8
            wooded = min(side, north, south) <= (0.9 + wobble[y, x] * 2 + corner) * self.plan.border
            wooded |= self.plan.wood is not None and self.plan.wood[y, x]
            if self.layers["paths"][y, x]:
                if side == 0 or south == 0 or y == 0:
                    self.put("standing", (x, y), "fence ns" if side == 0 else "fence ew")
            elif wooded and not self.layers["cottage"][y, x]:
                self.put("standing", (x, y), "thicket" if (x + y) % 2 else self._wild_tree(min(side, north, south)))

    def _wild_tree(self, inland: int) -> str:
        """The wood is darkest at its back."""
        return self.random.choice(["elm", "elm", "fir"] + ["oak"] * (inland > 0) * 2)

    def _decorate(self) -> None:
        drifts = self.plan.flowers + [
            (litter, x, y + 0.5, 2.2)
            for tree, litter in (("apple", "windfall"), ("cherry", "petals"))
            for x, y in self.plan.tall.get(tree, [])
        ]
        for x, y in self.cells:
            if (x, y) in self.blocked or self.layers["details"][y, x]:
                continue
            if tile := self.tile("paths", (x, y)):
                if tile.name == "path" and tile.corners == FULL and self.random.random() < 0.3:
                    self.put("details", (x, y), "flagstones")
                continue
            odds = [(name, 1.15 - dist((x, y), (cx, cy)) / reach * 0.9) for name, cx, cy, reach in drifts]
            name, chance = max(odds, key=lambda pair: pair[1])
            if chance > 0.2 and self.random.random() < chance * (0.35 if name == "windfall" else 1):
                self.put("details", (x, y), name)
            elif self.random.random() < (0.16 if self.layers["long grass"][y, x] else 0.04):
                self.put("details", (x, y), "tufts")
