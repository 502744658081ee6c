"""What goes into the Orchard's two tilesets."""

from itertools import product

import foliage
import props
import terrain
from tileset import Tile, Tileset

PATCHES = list(product((0, 1), repeat=4))[1:]
FENCES = ("e", "ew", "w", "s", "ns", "n", "es", "sw", "ne", "nw")
TRUNK = (18, 50, 12, 12)


def ground_tiles() -> Tileset:
    tiles = [Tile(image, "grass", type="ground", probability=odds) for image, odds in terrain.grass()]
    walls = [
        ("rock", props.obstacle(props.ROCK)), ("stump", props.obstacle(props.STUMP)),
        ("bush", foliage.bush(2)), ("bush", foliage.bush(5, "si iP")),
    ]
    tiles += [Tile(image, name, type="wall", solid=True) for name, image in walls]
    for name, drawing in (("rock", props.CRAG), ("crate", props.CRATE), ("sign", props.SIGN)):
        tiles.append(Tile(props.obstacle(drawing), name, solid=True))
    tiles += [Tile(props.fence(joins), f"fence {joins}", solid=True) for joins in FENCES]
    tiles += [Tile(image, f"hedge {joins}", solid=True) for joins, image in foliage.hedges().items()]
    tiles += [Tile(image, name) for name, images in props.decorations().items() for image in images]
    tiles += [Tile(image, f"dais {quarter}") for quarter, image in enumerate(props.dais())]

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
    return Tileset("orchard", 16, tiles=tiles)


def tall_tiles() -> Tileset:
    standing = [
        ("oak", foliage.tree(foliage.GREEN, 0, 1)), ("oak", foliage.tree(foliage.GREEN, 1, 2)),
        ("apple", foliage.tree(foliage.GREEN, 0, 3, True)), ("apple", foliage.tree(foliage.GREEN, 1, 4, True)),
        ("cherry", foliage.tree(foliage.BLOSSOM, 0, 5)), ("cherry", foliage.tree(foliage.BLOSSOM, 1, 6)),
        ("elm", foliage.tree(foliage.DEEP, 0, 7)), ("elm", foliage.tree(foliage.DEEP, 1, 8)),
        ("fir", foliage.fir(1)), ("fir", foliage.fir(2)),
        ("scarecrow", props.tall(props.SCARECROW, 25, 8)),
    ]
    tiles = [Tile(image, name, shape=TRUNK) for name, image in standing]
    tiles.append(Tile(props.tall(props.LOG, 32, 16), "log", shape=(18, 52, 28, 10)))
    # The offset stands each trunk on the cell that the tile is painted in.
    return Tileset("orchard_tall", 6, offset_x=-16, tiles=tiles)
