"""The Clockworks' five arenas."""

import numpy as np

import masks
from regions.interior import Interior
from regions.level import Level
from regions.shapes import Shapes, inner_corners, mirrored
from regions.tilesets import clockworks_tilesets

SUNKEN = ["sunken brass gear", "sunken steel gear", "sunken brass cog", "sunken steel cog"]


def build(title: str, room: masks.Mask, seed: int, music: str = "clockworks") -> Interior:
    level = Interior(room, clockworks_tilesets(), seed)
    level.properties = {"music": music, "title": title}
    for x, y in level.cells:
        level.put("floor", (x, y), "dark slate" if (x + y) % 2 else "slate")
    return level


def fit_out(level: Interior) -> None:
    level.hang(["", "gold sconce", "", "", "window", "", "", "gauge", ""])
    level.crowd("wall tops", SUNKEN, 0.6)
    slate = level.room & (level.layers["covering"] + level.layers["second covering"] == 0)
    level.strew("scrap", slate, 0.03)
    level.strew("grate", slate & masks.grow(~level.room), 0.05)


def escapement() -> Level:
    """A hall with teeth down both sides, and the escape wheel between them."""
    s = Shapes((55, 30))
    x, y = masks.coordinates(s.size)
    # Each tooth rises in steps and drops sheer, and the two rows face opposite ways.
    room = s.box(2, 0, 52, 29) & (y > 3 + (x - 2) % 10 // 2 * 1.4) & (y < 28 - (53 - x) % 10 // 2 * 1.4)
    level = build("The Escapement", room, 1)
    level.cover("brass", s.box(4, 13, 50, 18) | s.box(22, 10, 32, 21))
    level.stamp("works", "great gear", 24, 12)
    level.stamp("inlays", "dial", 8, 11)
    level.stamp("inlays", "dial", 38, 11)
    level.furnish({"grandfather clock": [(x, 3) for x in range(13, 50, 10)], "blue lamp": [(19, 15), (35, 15)]})
    fit_out(level)
    level.spawn("player", (12.5, 16))
    level.spawn("clock_hare", (25, 9), (30, 22))
    level.open_gates(
        [(4, 6), (24, 6), (44, 6), (50, 16), (50, 24), (20, 24), (30, 24), (10, 24)],
        [(15, 8), (35, 8), (42, 15), (5, 16)],
    )
    return level


def gear_garden() -> Level:
    """Gears planted like flower beds, on lawns of verdigris."""
    s = Shapes((53, 36))
    level = build("Gear Garden", s.box(2, 6, 50, 31) | s.box(5, 4, 47, 33), 2)
    gears = [
        ("great gear", 26, 18, 3),
        ("steel gear", 12, 11, 2),
        ("great gear", 40, 12, 3),
        ("great gear", 12, 25, 3),
        ("steel gear", 40, 26, 2),
        ("steel cog", 26, 8, 1),
        ("brass cog", 26, 28, 1),
    ]
    level.cover("verdigris", np.any([s.oval(x + 0.5, y + 0.5, reach + 2.9) for _, x, y, reach in gears], axis=0))
    level.cover("brass", s.box(2, 16, 6, 21) | s.box(46, 16, 50, 21))
    for name, x, y, reach in gears:
        level.stamp("works", name, x - reach, y - reach)
    level.furnish({"boiler": [(5, 4), (46, 4)], "grandfather clock": [(26, 3)], "blue lamp": [(19, 13), (33, 24)]})
    level.join("pipe", [(7, 4), (12, 4)])
    level.join("pipe", [(40, 4), (45, 4)])
    fit_out(level)
    level.spawn("player", (17, 19))
    level.spawn("jackalope", (34, 18.5), (31, 8), (31, 29))
    level.spawn("clock_hare", (43, 19.5), (20, 7))
    level.open_gates(
        [(4, 9), (21, 5), (32, 5), (48, 9), (48, 28), (32, 31), (20, 31), (4, 28)],
        [(8, 18), (38, 20), (22, 11), (30, 25)],
    )
    return level


def pendulum_walk() -> Level:
    """Two landings and an island, joined by bridges over the pits in which the pendulums swing."""
    s = Shapes((56, 36))
    level = build("Pendulum Walk", s.box(1, 3, 54, 34), 3)
    landings = mirrored(s.box(1, 10, 9, 27)) | s.box(23, 14, 32, 23)
    bridges = (
        s.box(5, 5, 50, 8)
        | s.box(5, 17, 50, 20)
        | s.box(5, 29, 50, 32)
        | mirrored(s.box(5, 5, 9, 32))
        | s.box(25, 3, 30, 32)
    )
    level.cover("planks", masks.grow(bridges, True) & ~landings)
    level.cover("brass", s.box(24, 15, 31, 22))
    level.patch("pits", "pit", inner_corners(level.room & ~landings & ~bridges))
    for corner in ((13, 9), (37, 9), (13, 21), (37, 21)):
        level.stamp("works", "pendulum", *corner)
    level.crowd("pits", SUNKEN[2:], 0.25)
    level.furnish(
        {
            "blue lamp": [(23, 14), (32, 14), (23, 23), (32, 23)],
            "grandfather clock": [(26, 2), (29, 2)],
            "pillar": [(5, 14), (50, 14), (5, 23), (50, 23)],
        }
    )
    fit_out(level)
    level.spawn("player", (28, 19))
    level.spawn("spitter", (16, 7), (40, 7), (16, 31), (40, 31))
    level.spawn("burrow", (7.5, 19), (48.5, 19))
    level.open_gates(
        [(7, 6), (48, 6), (7, 30), (48, 30), (2, 18), (53, 18), (27, 30)], [(27, 6), (27, 26), (7, 26), (48, 11)]
    )
    return level


def hourglass() -> Level:
    """Two bulbs, each with something to circle, and the sand running through the waist between them."""
    s = Shapes((43, 38))
    x, y = masks.coordinates(s.size)
    across, along = abs(x - 21.5), abs(y - 20)
    level = build(
        "The Hourglass", (across < np.interp(along, (1, 3, 8, 11, 17), (3, 5.5, 14, 17, 17))) & (along < 16.5), 4
    )
    level.cover("sand", (y > 27 + across * 0.5) | (across < 1.6) & (y > 14) | (y > 13.5 - across * 0.1) & (y < 20))
    level.stamp("works", "steel cog", 20, 8)
    level.stamp("works", "brass cog", 20, 29)
    level.furnish({"hourglass": [(12, 8), (30, 8), (12, 31), (30, 31)], "grandfather clock": [(8, 3), (34, 3)]})
    for run in ([(1, 1), (1, 36)], [(41, 1), (41, 36)]):
        level.join("pipe", run)
    fit_out(level)
    level.spawn("player", (21.5, 26))
    level.spawn("knight", (17, 12), (26, 12))
    level.spawn("clock_hare", (9, 32), (34, 32))
    level.spawn("puffball", *((21.5 + dx * 1.75, y) for dx in (-1, 0, 1) for y in (14.25, 16)))
    level.open_gates([(8, 6), (34, 6), (21, 5), (6, 34), (36, 34), (21, 34)], [(16, 8), (26, 8), (16, 31), (26, 31)])
    return level


def white_rabbit() -> Level:
    """One clock face, left bare for the hands that sweep it."""
    s = Shapes((48, 38))
    level = build("The White Rabbit", s.oval(24, 20, 22.5, 19) & s.box(2, 3, 45, 36), 5, "boss")
    level.stamp("inlays", "great dial", 8, 4)
    level.furnish({"pillar": [(17, 13), (30, 13), (17, 26), (30, 26)], "grandfather clock": [(16, 2), (31, 2)]})
    fit_out(level)
    level.spawn("player", (24, 28.5))
    level.spawn("white_rabbit", (24, 20))
    level.open_gates([(23, 5), (11, 9), (36, 9), (5, 19), (42, 19), (11, 30), (36, 30)], [(14, 19), (33, 19), (23, 11)])
    return level


ARENAS = {
    "clockworks_1": escapement,
    "clockworks_2": gear_garden,
    "clockworks_3": pendulum_walk,
    "clockworks_4": hourglass,
    "clockworks_boss": white_rabbit,
}
