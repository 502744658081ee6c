"""Collects named tiles and writes them as a Tiled tileset."""

from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from canvas import Canvas, pack
from terrain import Corners

Box = tuple[int, int, int, int]
Properties = dict[str, str | bool | int]
FRAME_MS = 280


@dataclass
class Tile:
    image: Canvas
    name: str = ""
    type: str = ""
    probability: float = 1.0
    solid: bool = False
    shape: Box | None = None
    corners: Corners | None = None
    frame_count: int = 1  # an animation runs through the tiles that follow
    frame_stride: int = 1
    frame_ms: int = FRAME_MS


def child(parent: Element, tag: str, **attributes: object) -> Element:
    return SubElement(parent, tag, {name: str(value) for name, value in attributes.items()})


def add_properties(parent: Element, values: Properties) -> None:
    if values:
        properties = child(parent, "properties")
        for name, value in values.items():
            typed = {"value": value}
            if not isinstance(value, str):
                typed = {"type": type(value).__name__, "value": str(value).lower()}
            child(properties, "property", name=name, **typed)


def write_xml(root: Element, path: Path) -> None:
    ElementTree.indent(root, " ")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f'<?xml version="1.0" encoding="UTF-8"?>\n{ElementTree.tostring(root, "unicode")}\n')


@dataclass
class Tileset:
    name: str
    columns: int
    offset_x: int = 0
    tiles: list[Tile] = field(default_factory=list)

    def pick(self, name: str, random: Random, corners: Corners | None = None) -> int:
        ids = [i for i, tile in enumerate(self.tiles) if tile.name == name and tile.corners == corners]
        return random.choices(ids, [self.tiles[i].probability for i in ids])[0]

    def write(self, folder: Path) -> None:
        image = pack([tile.image for tile in self.tiles], self.columns)
        image.save(folder / f"{self.name}.png")
        width, height = self.tiles[0].image.size
        root = Element(
            "tileset", version="1.8", name=self.name, tilewidth=str(width), tileheight=str(height),
            tilecount=str(self.columns * (image.height // height)), columns=str(self.columns),
        )
        if self.offset_x:
            child(root, "tileoffset", x=self.offset_x, y=0)
        child(root, "image", source=f"{self.name}.png", width=image.width, height=image.height)
        for index, tile in enumerate(self.tiles):
            element = _tile_element(index, tile)
            if len(element) or len(element.attrib) > 1:
                root.append(element)
        self._add_wang_sets(root)
        write_xml(root, folder / f"{self.name}.tsx")

    def _add_wang_sets(self, root: Element) -> None:
        patches: dict[str, list[int]] = {}
        for index, tile in enumerate(self.tiles):
            if tile.corners:
                patches.setdefault(tile.name, []).append(index)
        if not patches:
            return
        sets = child(root, "wangsets")
        for name, ids in patches.items():
            wang = child(sets, "wangset", name=name, type="corner", tile=ids[-1])
            child(wang, "wangcolor", name=name, color="#ffb640", tile=ids[-1], probability=1)
            for index in ids:
                nw, ne, sw, se = self.tiles[index].corners
                child(wang, "wangtile", tileid=index, wangid=f"0,{ne},0,{se},0,{sw},0,{nw}")


def _tile_element(index: int, tile: Tile) -> Element:
    element = Element("tile", id=str(index))
    if tile.type:
        element.set("type", tile.type)
    if tile.probability != 1:
        element.set("probability", str(tile.probability))
    add_properties(element, {"solid": True} if tile.solid else {})
    if tile.shape:
        x, y, width, height = tile.shape
        child(child(element, "objectgroup", draworder="index"), "object", id=1, x=x, y=y, width=width, height=height)
    if tile.frame_count > 1:
        animation = child(element, "animation")
        for frame in range(tile.frame_count):
            child(animation, "frame", tileid=index + frame * tile.frame_stride, duration=tile.frame_ms)
    return element
