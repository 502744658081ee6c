"""A level that is carved out of solid walls, which show a face to the south."""

import numpy as np

import masks
from regions.level import Cell, Level
from regions.shapes import Shapes, inner_corners, roomy
from terrain import FULL
from tileset import Tileset

FLOORS = ("floor", "covering", "second covering", "third covering", "inlays", "details", "shadow")
LIGHTS = ("light", "second light")
LAYERS = (*FLOORS, "pits", "walls", "hangings", "wall tops", "works", *LIGHTS, "standing")
WALL_HEIGHT = 2
GAP = 3


class Interior(Level):
    def __init__(self, room: masks.Mask, tilesets: list[Tileset], seed: int) -> None:
        height, width = room.shape
        super().__init__((width, height), LAYERS, tilesets, seed)
        room = room & Shapes(self.size).box(1, WALL_HEIGHT + 1, width - 2, height - 2)
        # A wall needs room for its face and its top, and a passage room for a crowd.
        self.room = roomy(~roomy(~room, 2, WALL_HEIGHT + 2, beyond=True), GAP, GAP)
        self._coverings = iter(FLOORS[1:4])
        foot = inner_corners(~self.room)
        self.patch("walls", "wall face", foot)
        self.patch("wall tops", "wall top", foot & np.pad(foot, ((0, WALL_HEIGHT), (0, 0)), "edge")[WALL_HEIGHT:])
        self.patch("shadow", "shadow", ~inner_corners(self.room))
        for x, y in self.cells:
            if self.shows("wall tops", (x, y)):
                self.layers["walls"][y, x] = self.layers["shadow"][y, x] = 0

    def shows(self, layer: str, cell: Cell) -> bool:
        """Whether the middle of a patch fills the cell."""
        tile = self.tile(layer, cell) if 0 <= cell[0] < self.width and 0 <= cell[1] < self.height else None
        return tile is not None and tile.corners == FULL

    def cover(self, name: str, area: masks.Mask) -> None:
        self.patch(next(self._coverings), name, inner_corners(area))

    def furnish(self, groups: dict[str, list[Cell]]) -> None:
        self.place(groups)
        for name, cells in groups.items():
            for cell in cells:
                self._light(name, cell)

    def _light(self, name: str, cell: Cell) -> None:
        """Whatever is named after a hue, such as a "blue lamp", sheds light of that hue."""
        hue, (x, y) = name.partition(" ")[0], cell
        if self.picture_size(f"{hue} glow") != (0, 0):
            for layer in LIGHTS:
                if not self.layers[layer][max(0, y - 2) : y + 3, max(0, x - 3) : x + 4].any():
                    self.stamp(layer, f"{hue} glow", x - 3, y - 2)
                    return

    def hang(self, pictures: list[str], odds: float = 1) -> None:
        """Hangs the pictures in turn along the straight stretches of the walls' faces. An empty name is a gap."""
        feet = {cell for cell in self.cells if (tile := self.tile("walls", cell)) and tile.corners == (1, 1, 0, 0)}
        turn = 0
        for x, y in sorted(feet, key=lambda cell: cell[::-1]):
            picture = pictures[turn % len(pictures)]
            span = [(x + dx, y) for dx in range(max(1, self.picture_size(picture)[0]))]
            bare = all(cell in feet and self._is_bare(cell) for cell in span)
            if bare and self.random.random() < odds:
                self.stamp("hangings", picture, x, y - 1)
                self._light(picture, (x, y))
                turn += 1

    def _is_bare(self, foot: Cell) -> bool:
        """Whether nothing hangs on the wall above this cell, or stands before it."""
        return (
            not self.tile("hangings", foot)
            and (foot[0], foot[1] - 1) not in self.shaded
            and not self.tile("standing", foot)
        )

    def strew(self, name: str, area: masks.Mask, odds: float) -> None:
        for x, y in self.cells:
            bare = (x, y) not in self.blocked and not self.layers["inlays"][y, x]
            if area[y, x] and bare and self.random.random() < odds:
                self.put("details", (x, y), name)

    def crowd(self, layer: str, pictures: list[str], odds: float) -> None:
        """Scatters pictures, without overlap, wherever the middle of that layer's patch has room."""

        def vacant(cell: Cell) -> bool:
            return self.shows(layer, cell) and not self.tile("works", cell) and not self.tile("standing", cell)

        for x, y in self.cells:
            picture = self.random.choice(pictures)
            width, height = self.picture_size(picture)
            span = [(x + dx, y + dy) for dx in range(width) for dy in range(height)]
            inside = [(cx, cy) for cx, cy in span if cx < self.width and cy < self.height]
            if self.random.random() < odds and len(inside) * 2 > len(span) and all(map(vacant, inside)):
                self.stamp("works", picture, x, y)
