"""The Orchard's five arenas."""

from math import cos, sin, tau

import masks
from regions.level import Level
from regions.orchard_level import OrchardLevel, OrchardPlan
from regions.shapes import Shapes
from regions.tilesets import orchard_tilesets


def paint(title: str, plan: OrchardPlan, music: str = "orchard") -> Level:
    pictured = any(name in ("mill", "great nest") for name, _, _ in plan.inlays + plan.buildings)
    level = OrchardLevel(plan, orchard_tilesets()[: 3 if pictured else 2])
    level.properties = {"music": music, "title": title}
    level.spawn("player", plan.player)
    return level


def first_light() -> Level:
    """The cottage garden: one screen of lawn, with a well and a cherry tree to run round."""
    level = paint(
        "First Light",
        OrchardPlan(
            size=(40, 26),
            seed=1,
            player=(19.5, 13.25),
            buildings=[("cottage", 17, 2)],
            inlays=[("sundial", 17, 11)],
            paths=[(0.9, [(19.5, 7), (19.5, 12)]), (0.9, [(19.5, 14), (21, 18), (19, 22), (20, 27)])],
            clearings=[(19.5, 13, 3.3, 2.5), (19.5, 7.5, 2, 1)],
            beds=[(25, 6, 30, 7)],
            fences=[[(25, 19), (29, 19)]],
            hedges=[[(11, 19), (14, 19)]],
            tall={"cherry": [(10, 12), (15, 4)], "well": [(28, 13)], "lantern": [(22, 6)]},
            small={
                "hive": [(16, 6), (15, 6)],
                "bush": [(16, 5), (15, 5), (16, 4), (22, 5), (22, 4)],
                "crate": [(30, 19)],
            },
            flowers=[
                ("campion", 16, 9, 2.4),
                ("bluebells", 23, 10, 2),
                ("daisies", 13, 17, 2.6),
                ("buttercups", 26, 17, 2.6),
                ("bluebells", 7, 7, 3),
                ("campion", 33, 16, 2.4),
                ("buttercups", 12, 7, 2),
                ("daisies", 31, 11, 2),
            ],
        ),
    )
    # They graze until they are cast at, so that a newcomer has time to find the controls.
    level.spawn("bunny", (30, 9.5), (33, 12), (32, 16), (7, 15), (8.5, 17.5), properties={"hunt.notice": 60})
    level.open_gates([(6, 7), (33, 7), (5, 13), (34, 14), (7, 19), (33, 19)], [(13, 8), (26, 10), (14, 15), (24, 16)])
    return level


def carrot_rows() -> Level:
    """Six beds, each fenced along one side, so that the field runs in lanes."""
    lefts, tops = (8, 21, 34), (9, 20)
    level = paint(
        "Carrot Rows",
        OrchardPlan(
            size=(51, 32),
            seed=2,
            player=(25.5, 16),
            paths=[(0.8, [(-1, 17), (6, 16), (14, 16.3), (25, 15.7), (36, 16.2), (45, 16), (52, 15)])],
            beds=[(left, top, left + 8, top + 2) for left in lefts for top in tops],
            fences=[[(left, y), (left + 8, y)] for left in lefts for y in (13, 18)]
            + [[(21, 7), (29, 7)], [(8, 24), (16, 24)], [(34, 24), (42, 24)]],
            tall={"scarecrow": [(12, 9), (25, 22), (38, 9)], "cherry": [(12, 3)]},
            small={"crate": [(16, 12), (34, 19)], "sign": [(21, 12)]},
            flowers=[
                ("buttercups", 19, 6, 2.5),
                ("daisies", 45, 10, 2.5),
                ("campion", 5, 22, 2.5),
                ("bluebells", 31, 26, 3),
                ("daisies", 19, 25, 2),
            ],
        ),
    )
    level.spawn("burrow", (12.5, 21.5), (40.5, 11))
    level.spawn("kit", (10, 21), (15, 22), (36, 10.5), (42.5, 10))
    level.open_gates(
        [(5, 8), (18, 6), (32, 6), (45, 8), (45, 23), (31, 26), (19, 26), (5, 23)],
        [(25, 10), (38, 21), (6, 15), (44, 15)],
    )
    return level


def long_lawn() -> Level:
    """Mown stripes the length of a charge, and lone trees to step behind."""
    x, y = masks.coordinates((57, 27))
    level = paint(
        "The Long Lawn",
        OrchardPlan(
            size=(56, 26),
            seed=3,
            player=(20, 13.5),
            long_grass=(y % 4 < 2) | (y < 5) | (y > 22) | (abs(x - 28.5) > 24),
            tall={"cherry": [(15, 10), (41, 18)], "apple": [(25, 18), (46, 10)], "oak": [(31, 10), (10, 18)]},
            hedges=[[(5, 4), (50, 4)]],
            flowers=[
                ("daisies", 11, 19, 2),
                ("buttercups", 32, 11, 2),
                *(
                    (name, x, 5, 2)
                    for name, x in (
                        ("campion", 11),
                        ("bluebells", 20),
                        ("campion", 28),
                        ("bluebells", 36),
                        ("campion", 44),
                    )
                ),
            ],
        ),
    )
    level.spawn("jackalope", (36, 8.5), (37, 16.5))
    level.open_gates(
        [(5, 8), (5, 17), (29, 6), (31, 20), (50, 8), (50, 17), (39, 6)], [(9, 12), (28, 14), (38, 12), (46, 14)]
    )
    return level


def millpond() -> Level:
    """A towpath round the pond, with hedges and logs to duck behind."""
    ring = [(25 + cos(i * tau / 16) * 12.5, 17.5 + sin(i * tau / 16) * 9.5) for i in range(18)]
    level = paint(
        "Millpond",
        OrchardPlan(
            size=(50, 36),
            seed=4,
            player=(25, 27.5),
            paths=[(0.95, ring), (0.9, [(37, 19), (43, 20), (51, 18)])],
            ponds=[(25, 18.5, 7.2, 3.3), (27.5, 20, 5, 3), (22, 17, 4, 2.2)],
            buildings=[("mill", 21, 11)],
            hedges=[[(8, 14), (8, 17)], [(13, 28), (16, 28)], [(34, 8), (37, 8)], [(41, 13), (41, 15)]],
            tall={"cherry": [(13, 9), (39, 25)], "log": [(33, 29), (9, 23)]},
            pond_plants={
                "lilies": [(20, 19), (28, 21), (29, 18), (24, 20), (30, 20)],
                "reeds": [(18, 17), (19, 20), (31, 17), (25, 22), (31, 22)],
            },
            flowers=[
                ("bluebells", 17, 22, 2.6),
                ("bluebells", 32, 14, 2.6),
                ("buttercups", 21, 24, 2),
                ("daisies", 21, 30, 3),
                ("campion", 7, 10, 3),
                ("toadstools", 9, 25, 1.8),
                ("daisies", 42, 9, 2.6),
            ],
        ),
    )
    level.spawn("spitter", (13, 18.5), (37, 17.5), (31, 10))
    level.open_gates(
        [(6, 9), (20, 6), (30, 6), (43, 8), (44, 22), (40, 29), (8, 28), (5, 20)],
        [(14, 14), (36, 13), (15, 23), (34, 24)],
    )
    return level


def broodmother() -> Level:
    """A round clearing in deep wood, with her nest in the middle and a few stumps and logs to turn her on."""
    shapes = Shapes((46, 36))
    reach = masks.distance((47, 37), 23.5, 18.5, 1, 0.82)
    ring = [
        (("toadstools", "daisies")[i % 2], 22.5 + cos(i * tau / 14) * 14.5, 17.5 + sin(i * tau / 14) * 11.5, 1.7)
        for i in range(14)
    ]
    level = paint(
        "The Broodmother",
        OrchardPlan(
            size=shapes.size,
            seed=5,
            player=(22.5, 26),
            wood=~shapes.oval(23, 18.5, 18, 15),
            long_grass=(reach > 14) | (abs(reach - 8) < 1.3),
            inlays=[("great nest", 19, 15)],
            flowers=ring,
            small={"stump": [(14, 12), (31, 23)], "rock": [(15, 12), (30, 23)]},
            tall={"log": [(30, 12), (14, 23)]},
        ),
        "boss",
    )
    level.spawn("broodmother", (22.5, 17.5))
    level.open_gates([(17, 7), (28, 7), (8, 14), (37, 14), (9, 23), (36, 23)], [(13, 17), (32, 17), (22, 9)])
    return level


ARENAS = {
    "orchard_1": first_light,
    "orchard_2": carrot_rows,
    "orchard_3": long_lawn,
    "orchard_4": millpond,
    "orchard_boss": broodmother,
}
