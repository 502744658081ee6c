"""What goes into each region's tilesets: small tiles, tall props and large pictures."""

from functools import cache, partial
from pathlib import Path

import orchard
import props
from canvas import Canvas
from orchard import COLUMNS, JOINS, TRUNK
from regions import brushes, clockworks_ground, clockworks_props, landmarks, warren_ground, warren_props
from regions.clockworks_props import BRASS, GEAR_FRAMES, STEEL
from regions.cutting import WIDE, Picture, animation, patch_tiles, picture_tileset
from regions.warren_props import BLUE, GOLD, VIOLET
from terrain import TILE, scatter
from tileset import Tile, Tileset

HUES = {"blue": BLUE, "violet": VIOLET, "gold": GOLD}


def _glows(*hues: str) -> dict[str, Picture]:
    return {f"{hue} glow": Picture([brushes.glow({"blue": "c", "violet": "V", "gold": "O"}[hue])]) for hue in hues}


@cache
def orchard_tilesets() -> list[Tileset]:
    pictures = {
        "mill": Picture([landmarks.mill(phase) for phase in range(6)], solid=True, frame_ms=140),
        "great nest": Picture([landmarks.nest(7, 5)]),
    }
    return [orchard.ground_tiles(), orchard.tall_tiles(), picture_tileset("orchard_pictures", pictures)]


@cache
def warren_tilesets() -> list[Tileset]:
    ground, things = warren_ground, warren_props
    tiles = [Tile(ground.earth(variant), "earth", type="ground") for variant in range(12)]
    tiles += [
        Tile(props.obstacle(things.BOULDER), "boulder", solid=True),
        Tile(props.obstacle(things.BARREL), "barrel", solid=True),
    ]
    tiles += [
        Tile(brushes.faded(scatter(Canvas(TILE, TILE), [things.PAW] * 2, seed), 0.55), "tracks") for seed in range(3)
    ]
    tiles += [
        Tile(brushes.faded(scatter(Canvas(TILE, TILE), props.FLAGSTONES[i:], i), 0.4), "stones") for i in range(3)
    ]
    for hue, ramp in HUES.items():
        tiles += [Tile(things.sprouts(ramp, seed), f"{hue} sprouts") for seed in range(4)]
        tiles.append(Tile(things.crystals(ramp, (TILE, TILE), 0.36), f"{hue} shards", solid=True))
    for name, paint in (
        ("trodden", ground.trodden),
        ("moss", ground.moss),
        ("straw", ground.straw),
        ("paving", ground.paving),
    ):
        tiles += patch_tiles(name, paint, 8, 3)
    tiles += patch_tiles("puddle", ground.puddle, 4, 3)
    tiles += patch_tiles("shadow", partial(brushes.wash, "k", 0.2), 1, 3)
    tiles += patch_tiles("moonlight", partial(brushes.wash, "u", 0.6), 1, 3)
    tiles += patch_tiles("wall face", ground.wall_face, 4, 3, solid=True)
    tiles += patch_tiles("wall top", ground.wall_top, 4, 3, solid=True)

    tall = [Tile(brushes.pillar("bdtT", STEEL), "pillar", shape=TRUNK)]
    tall.append(Tile(props.tall(props.LANTERN, 29, 5, foot=24), "gold lantern", shape=TRUNK))
    for hue, ramp in HUES.items():
        tall += [Tile(things.mushroom(ramp, seed), f"{hue} mushroom", shape=TRUNK) for seed in range(2)]
        tall.append(Tile(things.crystals(ramp), f"{hue} crystal", shape=TRUNK))
    tall += [Tile(things.hoard(seed), "hoard", shape=WIDE) for seed in range(2)]
    tall.append(Tile(props.tall(things.TABLE, 32, 15), "table", shape=WIDE))
    tall += animation("cauldron", [things.cauldron(phase) for phase in range(4)], WIDE)

    stills = {"sun": landmarks.mosaic("sun"), "moon": landmarks.mosaic("moon"), "nest": landmarks.nest(5, 4)}
    stills |= {"cot": landmarks.nest(3, 2), "green door": things.door("EG"), "red door": things.door("rR")}
    stills |= {f"roots {seed}": ground.hanging_roots(seed) for seed in range(5)}
    stills |= {f"veins {seed}": ground.veins(seed) for seed in range(4)}
    stills |= {"carrot": things.hung(things.CEILING_CARROT, -1), "pans": things.hung(things.PANS, 6)}
    stills["gold sconce"] = things.hung(things.WALL_LANTERN, 6)
    pictures = {
        "spreading roots": Picture([landmarks.spreading_roots()]),
        "taproot": Picture([landmarks.taproot()], solid=True),
    }
    pictures |= {name: Picture([image]) for name, image in stills.items()} | _glows(*HUES)
    return [
        Tileset("warren", COLUMNS, tiles=tiles),
        Tileset("warren_tall", 6, offset_x=-16, tiles=tall),
        picture_tileset("warren_pictures", pictures),
    ]


@cache
def clockworks_tilesets() -> list[Tileset]:
    ground, things = clockworks_ground, clockworks_props
    tiles = [
        Tile(
            ground.slate(dark, variant),
            "dark slate" if dark else "slate",
            type="ground",
            probability=0.2 if variant < 2 else 1,
        )
        for dark in (False, True)
        for variant in range(8)
    ]
    tiles += [Tile(things.pipe(joins), f"pipe {joins}", solid=True) for joins in JOINS]
    tiles += [
        Tile(brushes.faded(scatter(Canvas(TILE, TILE), things.SCRAP[i : i + 2], i), 0.55), "scrap") for i in range(3)
    ]
    tiles.append(Tile(things.grate(), "grate"))
    for name, paint in (
        ("brass", ground.brass),
        ("verdigris", ground.verdigris),
        ("planks", ground.planks),
        ("sand", ground.sand),
    ):
        tiles += patch_tiles(name, paint, 4, 2)
    tiles += patch_tiles("shadow", ground.wall_shadow)
    tiles += patch_tiles("pit", ground.pit, solid=True)
    tiles += patch_tiles("wall face", ground.wall_face, solid=True)
    tiles += patch_tiles("wall top", ground.wall_top, solid=True)

    tall = [
        Tile(brushes.pillar(STEEL, BRASS), "pillar", shape=TRUNK),
        Tile(props.tall(things.LAMP, 24, 7), "blue lamp", shape=TRUNK),
    ]
    tall += animation("grandfather clock", [things.grandfather_clock(phase) for phase in range(4)], TRUNK, 250)
    tall += animation("hourglass", [things.hourglass(phase) for phase in range(4)], TRUNK, 140)
    tall += animation("boiler", [things.boiler(phase) for phase in range(4)], WIDE)

    gears = {
        "great gear": (7, 16, BRASS, 1),
        "brass gear": (5, 12, BRASS, 1),
        "steel gear": (5, 12, STEEL, -1),
        "brass cog": (3, 8, BRASS, -1),
        "steel cog": (3, 8, STEEL, 1),
    }
    pictures = {
        name: Picture([things.gear(span, teeth, ramp, phase * way) for phase in range(GEAR_FRAMES)], True, 160)
        for name, (span, teeth, ramp, way) in gears.items()
    }
    for name in ("brass gear", "steel gear", "brass cog", "steel cog"):
        pictures[f"sunken {name}"] = Picture(
            [brushes.dimmed(frame, 0.58) for frame in pictures[name].frames], frame_ms=240
        )
    pictures["pendulum"] = Picture([things.pendulum(phase) for phase in range(12)], frame_ms=160)
    stills = {"great dial": things.dial(32, hands=False), "dial": things.dial(9, hands=True), "window": things.window()}
    stills |= {
        "gauge": warren_props.hung(things.GAUGE, 8),
        "gold sconce": warren_props.hung(warren_props.WALL_LANTERN, 5),
    }
    pictures |= {name: Picture([image]) for name, image in stills.items()} | _glows("blue", "gold")
    return [
        Tileset("clockworks", COLUMNS, tiles=tiles),
        Tileset("clockworks_tall", 7, offset_x=-16, tiles=tall),
        picture_tileset("clockworks_pictures", pictures),
    ]


def write(folder: Path) -> None:
    """Writes all but the two tilesets that the meadow uses, which are a part of their own."""
    for tileset in (orchard_tilesets()[-1], *warren_tilesets(), *clockworks_tilesets()):
        tileset.write(folder)
