"""A small lawn for tests and demos. Scenarios rely on its size and on the hedge being all that blocks."""

import masks
import orchard
from regions.level import Level

FLOWERS = {
    "daisies": [(2, 2), (3, 2), (3, 1), (17, 10)],
    "bluebells": [(16, 2), (17, 2), (17, 3)],
    "campion": [(2, 9), (3, 10)],
    "buttercups": [(15, 9), (10, 10)],
    "tufts": [(8, 1), (0, 5), (13, 9), (19, 6), (6, 11)],
}


def yard() -> Level:
    level = Level((20, 12), ("grass", "long grass", "details", "standing"), [orchard.ground_tiles()], seed=3)
    level.properties = {"music": "orchard", "title": "The Yard"}
    for cell in level.cells:
        level.put("grass", cell, "grass")
    corners = (21, 13)
    level.patch(
        "long grass", "long grass", masks.distance(corners, 10.5, 6.5, 10, 6) + masks.noise(corners, 3, 2) * 0.4 > 1.2
    )
    for name, cells in FLOWERS.items():
        for cell in cells:
            level.put("details", cell, name)
    level.join("hedge", [(14, 6), (14, 9)])
    level.spawn("player", (9.5, 5.5))
    return level
