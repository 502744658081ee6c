"""What goes into the Orchard's two tilesets."""

from itertools import product

import foliage
import landmarks
import props
import terrain
from canvas import Canvas
from terrain import TILE
from tileset import Tile, Tileset

COLUMNS = 16
PATCHES = list(product((0, 1), repeat=4))[1:]
JOINS = ("e", "ew", "w", "s", "ns", "n", "es", "sw", "ne", "nw")
TRUNK = (18, 50, 12, 12)


def ground_tiles() -> Tileset:
    tiles = [Tile(image, "grass", type="ground", probability=odds) for image, odds in terrain.grass()]
    walls = [
        ("rock", props.obstacle(props.ROCK)), ("stump", props.obstacle(props.STUMP)),
        ("bush", foliage.bush()), ("bush", foliage.bush("si iP")),
    ]
    tiles += [Tile(image, name, type="wall", solid=True) for name, image in walls]
    for name, drawing in (("rock", props.CRAG), ("crate", props.CRATE), ("sign", props.SIGN), ("hive", props.HIVE)):
        tiles.append(Tile(props.obstacle(drawing), name, solid=True))
    tiles.append(Tile(foliage.bush(ramp="eeEgh"), "thicket", solid=True))
    tiles += [Tile(props.fence(joins), f"fence {joins}", solid=True) for joins in JOINS]
    tiles += [Tile(foliage.hedge(joins), f"hedge {joins}", solid=True) for joins in JOINS]
    tiles += [Tile(image, name) for name, images in props.decorations().items() for image in images]

    for name, paint in (("long grass", terrain.long_grass), ("path", terrain.path)):
        for corners in PATCHES:
            count = 8 if corners == terrain.FULL else 3 if sum(corners) == 2 else 1
            tiles += [Tile(paint(corners, variant), name, corners=corners) for variant in range(count)]
    tiles += [Tile(terrain.soil(corners), "soil", corners=corners) for corners in PATCHES]
    for corners in PATCHES:
        for variant in range(4 if corners == terrain.FULL else 1):
            first, *rest = (terrain.water(corners, variant, phase) for phase in range(4))
            tiles.append(Tile(first, "water", solid=True, corners=corners, frame_count=4))
            tiles += [Tile(image, solid=True) for image in rest]
    return Tileset("orchard", COLUMNS, tiles=tiles + _landmark_tiles(len(tiles)))


def _landmark_tiles(first: int) -> list[Tile]:
    """Lays the landmarks side by side on fresh rows, so that each can be picked up whole in Tiled."""
    pictures = {name: paint() for name, paint in landmarks.PICTURES.items()}
    rows = max(picture.height for picture in pictures.values()) // TILE
    start = -first % COLUMNS
    tiles = [Tile(Canvas(TILE, TILE)) for _ in range(start + rows * COLUMNS)]
    for name, picture in pictures.items():
        for x, y in product(range(picture.width // TILE), range(picture.height // TILE)):
            piece = picture.cropped(x * TILE, y * TILE, TILE, TILE)
            tiles[start + y * COLUMNS + x] = Tile(piece, f"{name} {x},{y}", solid=name == "cottage")
        start += picture.width // TILE
    return tiles


def tall_tiles() -> Tileset:
    standing = [
        ("oak", foliage.tree(foliage.GREEN, 0, 1)), ("oak", foliage.tree(foliage.GREEN, 1, 2)),
        ("apple", foliage.tree(foliage.GREEN, 0, 3, True)), ("apple", foliage.tree(foliage.GREEN, 1, 4, True)),
        ("cherry", foliage.tree(foliage.BLOSSOM, 0, 5)), ("cherry", foliage.tree(foliage.BLOSSOM, 1, 6)),
        ("elm", foliage.tree(foliage.DEEP, 0, 7)), ("elm", foliage.tree(foliage.DEEP, 1, 8)),
        ("fir", foliage.fir(1)), ("fir", foliage.fir(2)),
        ("scarecrow", props.tall(props.SCARECROW, 25, 8)), ("lantern", props.tall(props.LANTERN, 29, 5, foot=24)),
    ]
    tiles = [Tile(image, name, shape=TRUNK) for name, image in standing]
    for name, drawing in (("log", props.LOG), ("well", props.WELL)):
        tiles.append(Tile(props.tall(drawing, 32, 15), name, shape=(18, 52, 28, 10)))
    # The offset stands each trunk on the cell that the tile is painted in.
    return Tileset("orchard_tall", 7, offset_x=-16, tiles=tiles)
