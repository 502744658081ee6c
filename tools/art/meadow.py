"""Paints the meadow's layout with the Orchard's tiles and writes it as a Tiled map."""

from collections.abc import Iterator
from math import dist
from pathlib import Path
from random import Random
from xml.etree.ElementTree import Element

import numpy as np

import masks
import meadow_layout as layout
from meadow_layout import HEIGHT, WIDTH
from terrain import FULL, TILE, Corners
from tileset import Tileset, add_properties, child, write_xml

Cell = tuple[int, int]
CELLS = [(x, y) for y in range(HEIGHT) for x in range(WIDTH)]
LAYERS = ("grass", "long grass", "paths", "water", "details", "cottage", "standing")
SIDES = {"n": (0, -1), "e": (1, 0), "s": (0, 1), "w": (-1, 0)}
SAFE_RADIUS = 136


class Meadow:
    def __init__(self, ground: Tileset, tall: Tileset) -> None:
        self.ground, self.tall = ground, tall
        self.first_gid = {ground.name: 1, tall.name: 513}
        self.random = Random(11)
        self.layers = {name: np.zeros((HEIGHT, WIDTH), int) for name in LAYERS}
        self.blocked: set[Cell] = set()
        self.shaded: set[Cell] = set()  # behind a tree's crown
        self._paint_ground()
        self._place_props()
        self._plant_border()
        self._fill_pockets()
        self._decorate()

    def _put(self, layer: str, cell: Cell, name: str, tileset: Tileset | None = None, corners: Corners
        | None = None) -> None:
        tileset = tileset or self.ground
        index = tileset.pick(name, self.random, corners)
        tile, (x, y) = tileset.tiles[index], cell
        self.layers[layer][y, x] = self.first_gid[tileset.name] + index
        if tile.solid or tile.shape:
            self.blocked.add(cell)
        if tile.shape and tile.shape[2] > TILE:
            self.blocked.add((x + 1, y))
        elif tile.shape:
            self.shaded |= {(x + dx, y - dy) for dx in (-1, 0, 1) for dy in (1, 2, 3)}

    def _patch(self, layer: str, name: str, inside: masks.Mask) -> None:
        for x, y in CELLS:
            corners = tuple(int(c) for c in inside[y : y + 2, x : x + 2].flat)
            if any(corners):
                self._put(layer, (x, y), name, corners=corners)

    def _paint_ground(self) -> None:
        y, x = np.mgrid[: HEIGHT + 1, : WIDTH + 1]

        def within(ovals: list[tuple[float, float, float, float]]) -> masks.Mask:
            return np.any([np.hypot((x - cx) / rx, (y - cy) / ry) <= 1 for cx, cy, rx, ry in ovals], axis=0)

        for cell in CELLS:
            self._put("grass", cell, "grass")
        tracks = [(px, py, half, half) for half, bends in layout.PATHS for px, py in masks.smooth(bends, 4)]
        paths = within(tracks + layout.CLEARINGS)
        inland = np.minimum(np.minimum(x, WIDTH - x), np.minimum(y, HEIGHT - y))
        lush = masks.noise((WIDTH + 1, HEIGHT + 1), 4, 5) + np.maximum(0, 7 - inland) * 0.16 > 0.72
        lush |= within([(tx + 0.7, ty + 0.6, 2.6, 1.9) for cells in layout.TALL.values() for tx, ty in cells])
        self._patch("long grass", "long grass", lush & ~(masks.grow(paths) & (inland > 4)))
        self._patch("paths", "path", paths)
        self._patch("water", "water", within(layout.PONDS))
        for left, top, right, bottom in layout.BEDS:
            self._patch("paths", "soil", (x >= left) & (x <= right + 1) & (y >= top) & (y <= bottom + 1))
            for cx, cy in CELLS:
                if left <= cx <= right and top <= cy <= bottom:
                    self._put("details", (cx, cy), "carrots")

    def _place_props(self) -> None:
        for kind, runs in (("fence", layout.FENCES), ("hedge", layout.HEDGES)):
            for run in runs:
                cells = set(_walk(run))
                for x, y in sorted(cells):
                    joins = "".join(side for side, (dx, dy) in SIDES.items() if (x + dx, y + dy) in cells)
                    self._put("standing", (x, y), f"{kind} {joins}")
        for layer, groups, tileset in (
            ("standing", layout.TALL, self.tall), ("standing", layout.SMALL, self.ground),
            ("details", layout.POND_PLANTS, self.ground),
        ):
            for name, cells in groups.items():
                for cell in cells:
                    self._put(layer, cell, name, tileset)
        for x, y in layout.PICKUPS.values():
            self._stamp("details", "dais", x - 1, y - 1)
        self._stamp("details", "sundial", *layout.SUNDIAL)
        self._stamp("cottage", "cottage", *layout.COTTAGE)

    def _stamp(self, layer: str, landmark: str, left: int, top: int) -> None:
        for tile in self.ground.tiles:
            if tile.name.startswith(f"{landmark} "):
                x, y = map(int, tile.name.split()[1].split(","))
                self._put(layer, (left + x, top + y), tile.name)

    def _plant_border(self) -> None:
        """Rings the map with a wood, thinnest in the south, where crowns hide the field."""
        wobble = masks.noise((WIDTH, HEIGHT), 4, 9)
        for x, y in CELLS:
            side, north, south = min(x, WIDTH - 1 - x), y - 1, (HEIGHT - 1 - y) * 2
            corner = max(0, 7 - side - min(north, south)) * 0.8
            if self.layers["paths"][y, x]:
                if side == 0 or south == 0:
                    self._put("standing", (x, y), "fence ns" if side == 0 else "fence ew")
            elif min(side, north, south) > 0.9 + wobble[y, x] * 2 + corner or self.layers["cottage"][y, x]:
                continue
            elif (x + y) % 2 == 0:
                self._put("standing", (x, y), self._wild_tree(min(side, north, south)), self.tall)
            else:
                self._put("standing", (x, y), "thicket")

    def _wild_tree(self, inland: int) -> str:
        """The wood is darkest at its back."""
        return self.random.choice(["elm", "elm", "fir"] + ["oak"] * (inland > 0) * 2)

    def _fill_pockets(self) -> None:
        """Plants bushes wherever a walker two tiles wide could not get to."""
        def square(x: int, y: int) -> set[Cell]:
            return {(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)}

        free = set(CELLS) - self.blocked
        frontier = [(int(layout.PLAYER[0]), int(layout.PLAYER[1]))]
        seen = set(frontier)
        while frontier:
            x, y = frontier.pop()
            for step in ((x + dx, y + dy) for dx, dy in SIDES.values()):
                if step not in seen and square(*step) <= free:
                    seen.add(step)
                    frontier.append(step)
        for cell in sorted(free - {cell for corner in seen for cell in square(*corner)}):
            self._put("standing", cell, "thicket")

    def _decorate(self) -> None:
        drifts = layout.FLOWER_BEDS + [
            (litter, x, y + 0.5, 2.2) for tree, litter in (("apple", "windfall"), ("cherry", "petals"))
            for x, y in layout.TALL[tree]
        ]
        for x, y in CELLS:
            if (x, y) in self.blocked or self.layers["details"][y, x]:
                continue
            if gid := self.layers["paths"][y, x]:
                tile = self.ground.tiles[gid - self.first_gid[self.ground.name]]
                if tile.name == "path" and tile.corners == FULL and self.random.random() < 0.3:
                    self._put("details", (x, y), "flagstones")
                continue
            odds = [(name, 1.15 - dist((x, y), (cx, cy)) / reach * 0.9) for name, cx, cy, reach in drifts]
            name, chance = max(odds, key=lambda pair: pair[1])
            if chance > 0.2 and self.random.random() < chance * (0.35 if name == "windfall" else 1):
                self._put("details", (x, y), name)
            elif self.random.random() < (0.16 if self.layers["long grass"][y, x] else 0.04):
                self._put("details", (x, y), "tufts")

    def _bunnies(self, player: masks.Point) -> list[Cell]:
        placed: list[Cell] = []
        taken = [(x * TILE, y * TILE) for x, y in layout.PICKUPS.values()]
        for cx, cy, count in layout.BUNNY_GROUPS:
            goal = len(placed) + count
            while len(placed) < goal:
                x, y = (round(self.random.gauss(c + 0.5, 1.7) * TILE) for c in (cx, cy))
                near = {((x + dx) // TILE, (y + dy) // TILE) for dx in (-10, 0, 10) for dy in (-10, 0, 10)}
                if (
                    all(0 <= nx < WIDTH and 0 <= ny < HEIGHT for nx, ny in near)
                    and not near & self.blocked
                    and (x // TILE, y // TILE) not in self.shaded
                    and dist((x, y), player) > SAFE_RADIUS
                    and all(dist((x, y), other) > 20 for other in placed + taken)
                ):
                    placed.append((x, y))
        return placed

    def _objects(self) -> list[tuple[str, Cell, dict[str, str]]]:
        player = round(layout.PLAYER[0] * TILE), round(layout.PLAYER[1] * TILE)
        bunnies = self._bunnies(player)
        coats = [{"sprite.sheet": sheet} for sheet, count in layout.COATS.items() for _ in range(count)]
        coats += [{}] * (len(bunnies) - len(coats))
        self.random.shuffle(coats)
        return [
            ("player", player, {}),
            *(("bunny", at, coat) for at, coat in zip(bunnies, coats)),
            *((kind, (x * TILE, y * TILE), {}) for kind, (x, y) in layout.PICKUPS.items()),
        ]

    def write(self, path: Path) -> None:
        objects = self._objects()
        root = Element(
            "map", version="1.8", orientation="orthogonal", renderorder="right-down", width=str(WIDTH),
            height=str(HEIGHT), tilewidth=str(TILE), tileheight=str(TILE), infinite="0",
            nextlayerid=str(len(LAYERS) + 2), nextobjectid=str(len(objects) + 1),
        )
        add_properties(root, {"music": "orchard", "title": "The Meadow"})
        for name, gid in self.first_gid.items():
            child(root, "tileset", firstgid=gid, source=f"../tiles/{name}.tsx")
        for number, (name, gids) in enumerate(self.layers.items(), 1):
            layer = child(root, "layer", id=number, name=name, width=WIDTH, height=HEIGHT)
            add_properties(layer, {"standing": True} if name == "standing" else {})
            rows = ",\n".join(",".join(map(str, row)) for row in gids)
            child(layer, "data", encoding="csv").text = f"\n{rows}\n"
        group = child(root, "objectgroup", id=len(LAYERS) + 1, name="spawns")
        for number, (kind, (x, y), properties) in enumerate(objects, 1):
            element = child(group, "object", id=number, type=kind, x=x, y=y)
            add_properties(element, properties)
            child(element, "point")
        write_xml(root, path)


def _walk(bends: list[Cell]) -> Iterator[Cell]:
    for (ax, ay), (bx, by) in zip(bends, bends[1:]):
        for x in range(min(ax, bx), max(ax, bx) + 1):
            for y in range(min(ay, by), max(ay, by) + 1):
                yield x, y
