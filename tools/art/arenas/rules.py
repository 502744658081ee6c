"""What every arena must keep to, so that a crowd can be led round it."""

from collections.abc import Iterator
from itertools import combinations, product
from math import dist, hypot

from regions.level import Cell, Level, Spawn
from terrain import TILE

GAP = 3  # tiles
CLEARANCE, GATE_DISTANCE, ENEMY_DISTANCE = 12, 120, 130  # pixels


def faults(level: Level) -> Iterator[str]:
    (player,) = (spawn for spawn in level.spawns if spawn.kind == "player")
    if pockets := level.pockets((player.at[0] // TILE, player.at[1] // TILE), GAP):
        yield f"sealed or narrow: {pockets}"
    if pinches := sorted(cell for cell in level.blocked if _pinches(level, cell)):
        yield f"under {GAP} tiles from another obstacle: {pinches}"
    if leaks := [
        (x, y)
        for x, y in level.cells
        if (x in (0, level.width - 1) or y in (0, level.height - 1)) and (x, y) not in level.blocked
    ]:
        yield f"open to the map's edge: {leaks}"
    for spawn in level.spawns:
        place = f"the {spawn.kind} at {spawn.at[0] / TILE:g}, {spawn.at[1] / TILE:g}"
        if _clearance(level, spawn) < CLEARANCE:
            yield f"{place} is too near an obstacle"
        if spawn is not player and dist(spawn.at, player.at) < _safe_distance(spawn):
            yield f"{place} is too near the player"
    for a, b in combinations(level.spawns, 2):
        if dist(a.at, b.at) < 1.25 * TILE:
            yield f"the {a.kind} and the {b.kind} at {a.at[0] / TILE:g}, {a.at[1] / TILE:g} overlap"


def _safe_distance(spawn: Spawn) -> float:
    return ENEMY_DISTANCE if spawn.kind != "gate" else 4 * TILE if spawn.properties else GATE_DISTANCE


def _around(cell: Cell, reach: int) -> set[Cell]:
    return set(product(range(cell[0] - reach, cell[0] + reach + 1), range(cell[1] - reach, cell[1] + reach + 1)))


def _clearance(level: Level, spawn: Spawn) -> float:
    x, y = spawn.at
    near = _around((x // TILE, y // TILE), 2) & level.blocked
    gaps = [hypot(max(a * TILE - x, 0, x - (a + 1) * TILE), max(b * TILE - y, 0, y - (b + 1) * TILE)) for a, b in near]
    return min(gaps, default=2 * TILE)


def _pinches(level: Level, cell: Cell) -> bool:
    """Whether something within the gap's reach blocks without being joined to this cell nearby."""
    if _around(cell, 1) <= level.blocked:
        return False
    unjoined, frontier = _around(cell, GAP + 2) & level.blocked, [cell]
    while frontier:
        touching = _around(frontier.pop(), 1) & unjoined
        unjoined -= touching
        frontier += touching
    return bool(unjoined & _around(cell, GAP))
