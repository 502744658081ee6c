"""Paints the meadow's layout with the Orchard's tiles, and fills it with bunnies."""

from math import dist

import masks
import meadow_layout as layout
from meadow_layout import HEIGHT, WIDTH
from regions.level import Cell, Spawn
from regions.orchard_level import OrchardLevel, OrchardPlan
from terrain import TILE
from tileset import Tileset

SAFE_RADIUS = 136
PLAN = OrchardPlan(
    size=(WIDTH, HEIGHT), seed=11, player=layout.PLAYER, gap=2, paths=layout.PATHS, clearings=layout.CLEARINGS,
    ponds=layout.PONDS, beds=layout.BEDS, fences=layout.FENCES, hedges=layout.HEDGES, tall=layout.TALL,
    small=layout.SMALL, pond_plants=layout.POND_PLANTS, flowers=layout.FLOWER_BEDS,
    inlays=[*(("dais", x - 1, y - 1) for x, y in layout.PICKUPS.values()), ("sundial", *layout.SUNDIAL)],
    buildings=[("cottage", *layout.COTTAGE)],
)


class Meadow(OrchardLevel):
    def __init__(self, ground: Tileset, tall: Tileset) -> None:
        super().__init__(PLAN, [ground, tall])
        self.properties = {"music": "orchard", "title": "The Meadow"}
        self.spawns = self._spawns()

    def _bunnies(self, player: masks.Point) -> list[Cell]:
        placed: list[Cell] = []
        taken = [(x * TILE, y * TILE) for x, y in layout.PICKUPS.values()]
        for cx, cy, count in layout.BUNNY_GROUPS:
            goal = len(placed) + count
            while len(placed) < goal:
                x, y = (round(self.random.gauss(c + 0.5, 1.7) * TILE) for c in (cx, cy))
                near = {((x + dx) // TILE, (y + dy) // TILE) for dx in (-10, 0, 10) for dy in (-10, 0, 10)}
                if (
                    all(0 <= nx < WIDTH and 0 <= ny < HEIGHT for nx, ny in near)
                    and not near & self.blocked
                    and (x // TILE, y // TILE) not in self.shaded
                    and dist((x, y), player) > SAFE_RADIUS
                    and all(dist((x, y), other) > 20 for other in placed + taken)
                ):
                    placed.append((x, y))
        return placed

    def _spawns(self) -> list[Spawn]:
        player = round(layout.PLAYER[0] * TILE), round(layout.PLAYER[1] * TILE)
        bunnies = self._bunnies(player)
        coats = [{"sprite.sheet": sheet} for sheet, count in layout.COATS.items() for _ in range(count)]
        coats += [{}] * (len(bunnies) - len(coats))
        self.random.shuffle(coats)
        return [
            Spawn("player", player, {}),
            *(Spawn("bunny", at, coat) for at, coat in zip(bunnies, coats)),
            *(Spawn(kind, (x * TILE, y * TILE), {}) for kind, (x, y) in layout.PICKUPS.items()),
        ]
