"""The Warren's five arenas."""

import masks
from regions.interior import Interior
from regions.level import Level
from regions.shapes import Shapes, mirrored
from regions.tilesets import warren_tilesets

ROOTS = [f"roots {seed}" for seed in range(5)]


def dig(title: str, room: masks.Mask, seed: int, music: str = "warren") -> Interior:
    level = Interior(room, warren_tilesets(), seed)
    level.properties = {"music": music, "title": title}
    level.place({"earth": level.cells}, "floor")
    return level


def weather(level: Interior, sprouts: dict[str, masks.Mask]) -> None:
    """Roots in the walls, litter on the floor, and mushrooms and shards of each hue in its own area."""
    level.hang([*ROOTS[:3], "carrot", *ROOTS[3:]], 0.6)
    level.crowd("wall tops", [f"veins {seed}" for seed in range(4)], 0.12)
    level.strew("stones", level.room, 0.025)
    level.strew("tracks", level.room, 0.015)
    skirting, ledge = masks.grow(~level.room, True), masks.grow(masks.grow(level.room)) & ~level.room
    for hue, area in sprouts.items():
        level.strew(f"{hue} sprouts", area & skirting, 0.16)
        for x, y in level.cells:
            bare = level.shows("wall tops", (x, y)) and not level.tile("works", (x, y))
            if area[y, x] and ledge[y, x] and bare and level.random.random() < 0.14:
                level.put("works", (x, y), f"{hue} shards")


def fluff_hollow() -> Level:
    """A mossy cavern with a fairy ring of giant mushrooms."""
    s = Shapes((48, 32))
    room = (
        s.oval(24, 17.5, 19, 12, 0.25)
        | s.oval(10, 11, 8, 7)
        | s.oval(38, 23, 8.5, 7)
        | s.oval(36, 9, 8, 5.5)
        | s.oval(11, 25, 8, 5)
    )
    level = dig("Fluff Hollow", room, 1)
    level.cover("moss", ~(s.oval(10, 15, 4.5, 4, 0.7) | s.oval(35, 11, 5, 3, 0.7) | s.oval(35, 23.5, 4.5, 3, 0.7)))
    level.cover("puddle", s.oval(27, 19.5, 3.2, 2.2) | s.oval(16, 26, 3.3, 2.1) | s.oval(10, 8, 2.6, 2))
    level.furnish(
        {
            "blue mushroom": [(20, 12), (31, 17), (20, 23), (9, 3), (46, 22), (3, 19), (29, 4), (33, 30)],
            "violet mushroom": [(27, 12), (16, 17), (27, 23), (38, 3), (1, 11), (18, 4), (44, 15), (19, 30)],
        }
    )
    level.strew("blue sprouts", s.oval(24, 17.5, 9, 7) & ~s.oval(24, 17.5, 6.8, 5), 0.3)
    weather(level, {"blue": s.box(0, 0, 23, 31), "violet": s.box(24, 0, 47, 31)})
    level.spawn("player", (24, 17.5))
    for (x, y), (dx, dy) in (((8, 13), (0.6, 0.8)), ((33, 9.5), (0.8, 0.6)), ((33, 25), (0.8, -0.6))):
        step = 28 / 16
        level.spawn("puffball", *((x + dx * step * i, y + dy * step * i) for i in range(4)))
        level.spawn(
            "bunny",
            *((x + dx * step * i + dy * side, y + dy * step * i - dx * side) for i, side in ((0.5, 1.3), (2.5, -1.3))),
        )
    level.open_gates(
        [(6, 8), (24, 9), (39, 7), (42, 20), (39, 27), (24, 27), (8, 26)], [(13, 10), (36, 17), (13, 23), (30, 10)]
    )
    return level


def scullery() -> Level:
    """Three paved halls. Every pier and pillar has a way round it, to get behind a shield."""
    s = Shapes((52, 32))
    room = s.box(2, 6, 49, 27) | s.box(17, 4, 34, 29)
    level = dig("The Scullery", room & ~mirrored(s.box(14, 10, 17, 14) | s.box(14, 19, 17, 23)), 2)
    level.cover(
        "paving",
        s.box(2, 4, 49, 29) & ~(s.blotches(0.2, 2, 4) & ~s.box(18, 4, 33, 29)) & ~mirrored(s.oval(3, 27, 4.5, 3.5)),
    )
    level.cover("straw", mirrored(s.oval(3, 27, 4.5, 3.5) | s.oval(4, 6, 4.5, 3.5)))
    level.cover("puddle", s.oval(45, 24, 2.6, 2) | s.oval(21, 6.5, 2.2, 1.7))
    level.furnish(
        {
            "pillar": [(x, y) for x in (22, 29) for y in (9, 14, 19, 24)] + [(x, y) for x in (6, 45) for y in (11, 22)],
            "cauldron": [(25, 4)],
            "table": [(8, 16), (42, 16)],
            "hoard": [(2, 6), (4, 6), (46, 6), (48, 6), (17, 4), (33, 4)],
            "barrel": [
                (2, 7),
                (49, 7),
                (2, 27),
                (3, 27),
                (2, 26),
                (49, 27),
                (48, 27),
                (24, 4),
                (27, 4),
                (17, 29),
                (34, 29),
            ],
        }
    )
    level.hang(["pans", "", "gold sconce", "", "green door", "", "", "carrot", ""])
    weather(level, {})
    level.spawn("player", (26, 22))
    level.spawn("knight", (11, 12), (41, 12))
    level.open_gates([(9, 8), (42, 8), (4, 16), (47, 16), (8, 25), (42, 25), (25, 7)], [(10, 21), (41, 21), (25, 12)])
    return level


def nursery() -> Level:
    """Six round chambers joined by short necks: four nests, a larder and a hall."""
    s = Shapes((56, 38))
    nests = [(9, 10), (46, 10), (9, 29), (46, 29)]
    ring = [(9.5, 10.5), (28, 10.5), (28, 30.5), (9.5, 30.5)]
    chambers = (
        mirrored(s.oval(9.5, 10.5, 7.6, 6.6) | s.oval(9.5, 29.5, 7.6, 6.6))
        | s.oval(28, 10.5, 7, 6.4)
        | s.oval(28, 29.5, 7, 6.4)
    )
    necks = s.box(9, 8, 46, 12) | s.box(9, 28, 46, 32) | mirrored(s.box(7, 10, 11, 30)) | s.box(25, 10, 30, 30)
    level = dig("The Nursery", chambers | necks, 3)
    level.cover("trodden", mirrored(s.track(1.9, *(corner for corner in [*ring, ring[0]] for _ in range(2)))))
    level.cover("straw", mirrored(s.oval(9.5, 10.5, 6, 5, 0.5) | s.oval(9.5, 29.5, 6, 5, 0.5)))
    level.cover("paving", s.oval(28, 10.5, 5.5, 5))
    for x, y in nests:
        level.stamp("inlays", "nest", x - 2, y - 2)
    for corner in ((3, 11), (11, 5), (50, 8), (42, 13), (4, 26), (49, 31), (11, 33), (42, 25)):
        level.stamp("inlays", "cot", *corner)
    level.furnish(
        {
            "gold mushroom": [(5, 4), (50, 4), (1, 29), (54, 29)],
            "violet mushroom": [(19, 27), (36, 27), (19, 7), (36, 7)],
            "hoard": [(27, 10)],
            "barrel": [(26, 10), (29, 10)],
            "gold lantern": [(28, 30)],
        }
    )
    level.hang(["red door", "", "gold sconce", "", "green door", ""])
    weather(level, {"gold": s.blotches(0.4, 1), "violet": s.blotches(0.4, 2)})
    level.spawn("player", (28, 20))
    level.spawn("burrow", *((x + 0.5, y + 0.3) for x, y in nests))
    level.open_gates(
        [(9, 19), (46, 19), (27, 6), (27, 34), (18, 10), (37, 10), (18, 30), (37, 30)],
        [(24, 13), (31, 13), (24, 27), (31, 27)],
    )
    return level


def root_crossing() -> Level:
    """Two roads that cross at a great root. Each ends in an alcove, and a back way joins the alcoves."""
    s = Shapes((55, 38))
    roads = s.box(4, 18, 50, 23) | s.box(24, 5, 30, 35) | s.oval(27.5, 20.5, 8, 7)
    alcoves = (
        mirrored(s.oval(5.5, 20.5, 4.6, 5) | s.box(13, 16, 17, 25))
        | s.oval(27.5, 6.5, 6.5, 3.8)
        | s.oval(27.5, 33.5, 6.5, 3.6)
    )
    back_ways = mirrored(
        s.track(2.1, (6, 17), (6.5, 9), (13, 6), (24, 7)) | s.track(2.1, (6, 24), (6.5, 31), (13, 34), (24, 34))
    )
    level = dig("Root Crossing", roads | alcoves | back_ways, 4)
    level.cover("moss", masks.grow(back_ways, True) & ~roads & ~alcoves)
    level.cover("trodden", s.box(3, 19, 51, 22) | s.box(25, 4, 29, 35) | s.oval(27.5, 20.5, 6.5, 5))
    level.cover("puddle", s.oval(8.5, 10, 2.2, 2) | s.oval(37, 34, 3, 1.8))
    level.stamp("inlays", "spreading roots", 19, 15)
    level.stamp("works", "taproot", 25, 18)
    level.furnish(
        {
            "violet crystal": [(0, 20), (54, 20), (24, 2), (30, 2), (14, 15), (40, 15)],
            "hoard": [(16, 15), (37, 15)],
            "blue crystal": [(12, 4), (42, 4), (18, 31), (36, 31), (27, 11), (27, 31)],
            "boulder": [(13, 25), (41, 25)],
        }
    )
    weather(level, {"blue": masks.grow(masks.grow(back_ways))})
    level.spawn("player", (27.5, 26))
    level.spawn("spitter", (7, 20.5), (48, 20.5), (27.5, 6))
    level.spawn("knight", (19, 20), (36, 20))
    level.open_gates(
        [(4, 18), (50, 18), (4, 23), (50, 23), (14, 6), (40, 6), (14, 33), (40, 33)],
        [(22, 6), (32, 33), (22, 22), (32, 18)],
    )
    return level


def twins() -> Level:
    """A warm cave and a cold one, each the other's reflection."""
    s = Shapes((56, 30))
    level = dig("The Twins", mirrored(s.oval(14.5, 16, 13, 12.6)) | s.box(20, 9, 35, 23), 5, "boss")
    level.cover("trodden", s.oval(14.5, 16, 10.5, 10.5) | s.oval(41.5, 16, 10.5, 10.5) | s.box(20, 14, 35, 18))
    level.cover("moonlight", s.box(28, 0, 55, 29))
    level.stamp("inlays", "sun", 8, 10)
    level.stamp("inlays", "moon", 35, 10)
    crystals, mushrooms = [(8, 11), (20, 11), (8, 21), (20, 21)], [(11, 3), (18, 3), (1, 13), (25, 8), (3, 25)]
    level.furnish(
        {
            "gold crystal": crystals,
            "blue crystal": [(55 - x, y) for x, y in crystals],
            "gold mushroom": mushrooms,
            "blue mushroom": [(55 - x, y) for x, y in mushrooms],
        }
    )
    weather(level, {"gold": s.box(0, 0, 27, 29), "blue": s.box(28, 0, 55, 29)})
    level.spawn("player", (28, 17))
    level.spawn("twin_sun", (14.5, 16.5))
    level.spawn("twin_moon", (41.5, 16.5))
    level.open_gates(
        [(14, 6), (41, 6), (4, 16), (51, 16), (17, 26), (38, 26)], [(22, 16), (33, 16), (14, 23), (41, 23)]
    )
    return level


ARENAS = {
    "warren_1": fluff_hollow,
    "warren_2": scullery,
    "warren_3": nursery,
    "warren_4": root_crossing,
    "warren_boss": twins,
}
