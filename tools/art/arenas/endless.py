"""The Endless Downs: open country, with a landmark here and there to steer by."""

from itertools import product
from math import dist
from random import Random

import numpy as np

import masks
from arenas.orchard_arenas import paint
from props import FLOWER_CLUMPS
from regions.level import Cell, Level
from regions.orchard_level import OrchardPlan

SIDE = 128
CENTRE = (64.5, 64.25)
STEP = 15  # between gates, and between the landmarks that stand among them
ROADS = [
    [(64, 64), (54, 66), (44, 62), (32, 68), (20, 63), (8, 66), (-1, 64)],
    [(64, 64), (75, 62), (86, 67), (98, 61), (110, 66), (120, 63), (129, 64)],
    [(64, 64), (66, 74), (61, 86), (67, 98), (62, 110), (65, 120), (64, 129)],
    [(64, 64), (62, 54), (67, 44), (62, 34), (64.5, 24)],
]


def _add_landmark(plan: OrchardPlan, kind: int, x: int, y: int, random: Random) -> None:
    facing = random.choice((-1, 1))

    def stand(name: str, *offsets: Cell, tall: bool = True) -> None:
        (plan.tall if tall else plan.small).setdefault(name, []).extend((x + dx * facing, y + dy) for dx, dy in offsets)

    match kind:
        case 0:
            plan.ponds += [(x, y, 3.3, 1.8), (x + 1.5 * facing, y + 1, 2.6, random.uniform(1.8, 2.8))]
            plan.pond_plants.setdefault("lilies", []).extend([(x - facing, y - 1), (x + facing, y + 1)])
        case 1:
            stand("apple", (-2, -1), (2, -2), (-1, 3), (3, 2))
        case 2:
            plan.beds.append((x - 2, y - 1, x + 3, y + 1))
            plan.fences.append([(x - 2, y - 3), (x + 3, y - 3)])
            stand("scarecrow", (0, 1))
        case 3:
            stand("rock", (-2, -3), (2, -3), (-4, 1), (4, 1), (0, 4), tall=False)
        case 4:
            stand("cherry", (0, 0))
            stand("bush", (1, 0), tall=False)
        case 5:
            plan.hedges.append([(x - 3, y), (x + 3, y)])
            stand("oak", (4, 0))
        case 6:
            stand("fir", (-1, 0), (1, 1))
            stand("oak", (0, -1))
            stand("thicket", (0, 0), (0, 1), tall=False)
        case _:
            stand("log", (0, 0))
            plan.flowers.append(("toadstools", x, y + 1, 2.2))


def endless() -> Level:
    random = Random(6)
    swell = masks.noise((SIDE + 1, SIDE + 1), 22, 3, 15)
    plan = OrchardPlan(
        size=(SIDE, SIDE),
        seed=6,
        player=CENTRE,
        paths=[(0.95, road) for road in ROADS],
        border=0.25,
        clearings=[(64.5, 64, 3.3, 2.5), (64.5, 24.5, 2, 1)],
        inlays=[("sundial", 62, 62)],
        buildings=[("cottage", 62, 19)],
        tall={"well": [(70, 58)], "lantern": [(59, 61), (69, 68)]},
        long_grass=np.sin(swell * 15) > 0.25,
    )
    lines = range(19, 110, STEP)
    sites = [
        (x + random.randint(-2, 2), y + random.randint(-2, 2)) for x, y in product(lines, lines) if 64 not in (x, y)
    ]
    random.shuffle(sites)
    for index, (x, y) in enumerate(sites):
        _add_landmark(plan, index % 8, x, y, random)
    for along, rim in product((26, 41, 56, 71, 86, 101), (6, SIDE - 7)):
        for cell in ((along + random.randint(0, 3), rim), (rim, along + random.randint(0, 3))):
            plan.tall.setdefault(random.choice(["oak", "oak", "fir", "cherry"]), []).append(cell)
    plan.flowers += [
        (random.choice(list(FLOWER_CLUMPS)), random.uniform(4, 124), random.uniform(4, 124), random.uniform(2, 4))
        for _ in range(90)
    ]
    level = paint("The Endless Downs", plan)
    level.compressed = True

    def clearing(x: int, y: int) -> Cell:
        taken = level.blocked | level.shaded
        spots = sorted(product(range(x - 4, x + 5), range(y - 4, y + 5)), key=lambda spot: dist(spot, (x, y)))
        return next((a, b) for a, b in spots if not taken & set(product(range(a - 2, a + 3), range(b - 2, b + 3))))

    between = range(11, 117, STEP)
    rim = [
        clearing(x + random.randint(-1, 1), y + random.randint(-1, 1))
        for x, y in product(between, between)
        if dist((x, y), CENTRE) > STEP
    ]
    inner = [(x, y) for x, y in product((19, 49, 79, 109), repeat=2) if not {x, y} <= {19, 109}]
    level.open_gates(rim, [clearing(x + 7, y + 1) for x, y in inner])
    return level
