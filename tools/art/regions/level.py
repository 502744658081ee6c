"""A map in the making: layers of named tiles and a list of spawns, written as a Tiled map."""

import base64
import re
import zlib
from pathlib import Path
from random import Random
from typing import NamedTuple
from xml.etree.ElementTree import Element

import numpy as np

import masks
from terrain import TILE, Corners
from tileset import Properties, Tile, Tileset, add_properties, child, write_xml

Cell = tuple[int, int]
SIDES = {"n": (0, -1), "e": (1, 0), "s": (0, 1), "w": (-1, 0)}
GID_BLOCK = 512  # each tileset starts on a multiple of this, which leaves it room to grow


class Spawn(NamedTuple):
    kind: str
    at: tuple[int, int]  # in pixels
    properties: Properties


class Level:
    def __init__(self, size: masks.Size, layers: tuple[str, ...], tilesets: list[Tileset], seed: int) -> None:
        self.width, self.height = self.size = size
        self.cells = [(x, y) for y in range(self.height) for x in range(self.width)]
        self.layers = {name: np.zeros((self.height, self.width), int) for name in layers}
        self.random = Random(seed)
        self.properties: Properties = {}
        self.spawns: list[Spawn] = []
        self.blocked: set[Cell] = set()
        self.shaded: set[Cell] = set()  # behind something tall
        self.compressed = False
        self._tiles: dict[int, Tile] = {}
        self._first_gids: dict[str, int] = {}
        self._homes = {tile.name: tileset for tileset in reversed(tilesets) for tile in tileset.tiles}
        first = 1
        for tileset in tilesets:
            self._first_gids[tileset.name] = first
            self._tiles.update(enumerate(tileset.tiles, first))
            first += -(-len(tileset.tiles) // GID_BLOCK) * GID_BLOCK
        self._pieces: dict[str, list[Cell]] = {}
        for tile in self._tiles.values():
            if piece := re.fullmatch(r"(.+) (\d+),(\d+)", tile.name):
                self._pieces.setdefault(piece[1], []).append((int(piece[2]), int(piece[3])))

    def tile(self, layer: str, cell: Cell) -> Tile | None:
        return self._tiles.get(self.layers[layer][cell[1], cell[0]])

    def put(self, layer: str, cell: Cell, name: str, corners: Corners | None = None) -> None:
        """Places one of the tiles that go by `name`."""
        tileset = self._homes[name]
        index = tileset.pick(name, self.random, corners)
        tile, (x, y) = tileset.tiles[index], cell
        self.layers[layer][y, x] = self._first_gids[tileset.name] + index
        if tile.solid or tile.shape:
            self.blocked.add(cell)
        if tile.shape and tile.shape[2] > TILE:
            self.blocked.add((x + 1, y))
        elif tile.shape:
            self.shaded |= {(x + dx, y - dy) for dx in (-1, 0, 1) for dy in (1, 2, 3)}

    def place(self, groups: dict[str, list[Cell]], layer: str = "standing") -> None:
        for name, cells in groups.items():
            for cell in cells:
                self.put(layer, cell, name)

    def patch(self, layer: str, name: str, inside: masks.Mask) -> None:
        """Lays a patch with its edges. `inside` has an entry for every corner of a cell."""
        for x, y in self.cells:
            corners = tuple(int(c) for c in inside[y : y + 2, x : x + 2].flat)
            if any(corners):
                self.put(layer, (x, y), name, corners)

    def stamp(self, layer: str, picture: str, left: int, top: int) -> None:
        """Places a picture that is cut into tiles named "PICTURE X,Y"."""
        for x, y in self._pieces.get(picture, []):
            if 0 <= left + x < self.width and 0 <= top + y < self.height:
                self.put(layer, (left + x, top + y), f"{picture} {x},{y}")

    def picture_size(self, picture: str) -> masks.Size:
        pieces = self._pieces.get(picture, [(-1, -1)])
        return max(x for x, _ in pieces) + 1, max(y for _, y in pieces) + 1

    def join(self, kind: str, bends: list[Cell]) -> None:
        """Runs a fence or the like through `bends`, with tiles named "KIND SIDES" after the sides they join."""
        cells = {
            (x, y)
            for (ax, ay), (bx, by) in zip(bends, bends[1:])
            for x in range(min(ax, bx), max(ax, bx) + 1)
            for y in range(min(ay, by), max(ay, by) + 1)
        }
        for x, y in sorted(cells):
            joins = "".join(side for side, (dx, dy) in SIDES.items() if (x + dx, y + dy) in cells)
            self.put("standing", (x, y), f"{kind} {joins}")

    def pockets(self, start: Cell, girth: int) -> list[Cell]:
        """The free cells that a walker `girth` tiles wide cannot get to from `start`."""

        def square(x: int, y: int) -> set[Cell]:
            return {(x + dx, y + dy) for dx in range(girth) for dy in range(girth)}

        free = set(self.cells) - self.blocked
        frontier, seen = [start], {start}
        while frontier:
            x, y = frontier.pop()
            for step in ((x + dx, y + dy) for dx, dy in SIDES.values()):
                if step not in seen and square(*step) <= free:
                    seen.add(step)
                    frontier.append(step)
        return sorted(free - {cell for corner in seen for cell in square(*corner)})

    def spawn(self, kind: str, *places: masks.Point, properties: Properties | None = None) -> None:
        self.spawns += [Spawn(kind, (round(x * TILE), round(y * TILE)), properties or {}) for x, y in places]

    def open_gates(self, rim: list[Cell], inner: list[Cell]) -> None:
        """Waves arrive by the gates of the rim, and put their burrows on the inner ones."""
        for cells, properties in ((rim, {}), (inner, {"gate.group": 2})):
            self.spawn("gate", *((x + 0.5, y + 0.5) for x, y in cells), properties=properties)

    def write(self, path: Path) -> None:
        root = Element(
            "map",
            version="1.8",
            orientation="orthogonal",
            renderorder="right-down",
            width=str(self.width),
            height=str(self.height),
            tilewidth=str(TILE),
            tileheight=str(TILE),
            infinite="0",
            nextlayerid=str(len(self.layers) + 2),
            nextobjectid=str(len(self.spawns) + 1),
        )
        add_properties(root, self.properties)
        for name, gid in self._first_gids.items():
            child(root, "tileset", firstgid=gid, source=f"../tiles/{name}.tsx")
        for number, (name, gids) in enumerate(self.layers.items(), 1):
            if gids.any():
                layer = child(root, "layer", id=number, name=name, width=self.width, height=self.height)
                add_properties(layer, {"standing": True} if name == "standing" else {})
                self._write_data(layer, gids)
        if self.spawns:
            group = child(root, "objectgroup", id=len(self.layers) + 1, name="spawns")
            for number, (kind, (x, y), properties) in enumerate(self.spawns, 1):
                element = child(group, "object", id=number, type=kind, x=x, y=y)
                add_properties(element, properties)
                child(element, "point")
        write_xml(root, path)

    def _write_data(self, layer: Element, gids: np.ndarray) -> None:
        if self.compressed:
            packed = base64.b64encode(zlib.compress(gids.astype("<u4").tobytes(), 9))
            child(layer, "data", encoding="base64", compression="zlib").text = packed.decode()
        else:
            rows = ",\n".join(",".join(map(str, row)) for row in gids)
            child(layer, "data", encoding="csv").text = f"\n{rows}\n"
