"""Kitchen armour, in eight directions each: east first, then clockwise."""

from math import cos, pi, sin

import numpy as np

from canvas import Canvas, draw_all
from sheet import Sheets, Tag

EAST, SOUTH_EAST, SOUTH, NORTH, NORTH_EAST = draw_all("""
    .wl.... ...wwl... ...wwwwl... ...wllll... ..wwll...
    nwll... ..wNNNl.. ..wNNNNNl.. ..wppppnl.. .wpppll..
    nwwlN.. .wNwwlNN. .wNwwwllNN. .wppnnnnnN. .wpnnnlN.
    nwwlN.. .wNwllllN wNwwlllllnN wppnnnnnnnN wpnnnnlNN
    nwllNRi wNwlliRlN wNwlliRllnN wpnnnnnnnnN wpnnnnnlNR
    nlllNRR wNlllRrNn wNlllRrnNnN lpnTTTTtnnN lpTTtnnlNr
    nllNn.r lNllllnNn lNllllnnNnn lpnBnnnBnNN lpBnBnNlN.
    nlNNn.. lNlllNNn. lNlllNNNNnn lnnnnnnnNNn lnnnnNNNn
    nNNnn.. .NnNNNnn. .NnNNNNNnn. .NnnnnNNNn. .NnnNNNn.
    nNnn... .NNnnnn.. ..Nnnnnnn.. ..NNNNNNn.. .NNNNNn..
    .Nn.... ..Nnnn... ...Nnnnn... ...Nnnnn... ..Nnnn...
""")
PLATE_SIZE = (48, 60)
PLATE_RADIUS, PLATE_HEIGHT, PLATE_HALF_ANGLE = 20, 13, 0.86


def lid() -> list[Canvas]:
    western = [facing.mirrored() for facing in (SOUTH_EAST, EAST, NORTH_EAST)]
    facings = [EAST, SOUTH_EAST, SOUTH, *western, NORTH, NORTH_EAST]
    return [Canvas(16, 20).centre(facing.outlined("K"), 8, 8) for facing in facings]


def plate(facing: float) -> Canvas:
    """An arc of an upturned colander, stacked from the ground up. It flares, so its face shows from the side too."""
    canvas = Canvas(*PLATE_SIZE)
    # Drawn a little wide of centre at her sides, where it would otherwise hide her face.
    cx = PLATE_SIZE[0] / 2 - cos(facing) * (PLATE_RADIUS - 4)
    cy = PLATE_SIZE[1] / 2 + 6 - sin(facing) * PLATE_RADIUS

    def spot(turn: float, level: float, inset: float = 0) -> tuple[float, float]:
        radius = PLATE_RADIUS + 3 - level * 0.3 - inset
        return cx + cos(facing + turn) * radius, cy + sin(facing + turn) * radius * 0.9 - level

    for level in np.arange(0, PLATE_HEIGHT + 0.1, 0.5):
        for turn in np.linspace(-PLATE_HALF_ANGLE, PLATE_HALF_ANGLE, 90):
            glint = cos(facing + turn - 2.1)
            tone = int(np.searchsorted((-0.25, 0.85, 0.98), glint))
            banded = level < 1.5 or abs(turn) > PLATE_HALF_ANGLE - 0.07
            for inset in (3, 2.5, 2, 1.5, 1, 0.5, 0):
                if level == PLATE_HEIGHT:
                    colour = "c" if inset < 1 else "C" if inset < 2 else "U"
                elif banded or level > PLATE_HEIGHT - 1.5:
                    colour = "u" if inset > 1.5 else "uUcC"[tone]
                else:
                    colour = "n" if inset > 1.5 else "nNlw"[tone]
                canvas.dot(*spot(turn, level, inset), colour)
    steel = canvas.where("nNlw")
    for row, level in enumerate((3.5, 6.5, 9.5)):
        for turn in np.arange(-0.66 + row % 2 * 0.11, 0.67, 0.22):
            x, y = spot(turn, level, 3 if sin(facing + turn) < -0.3 else 0.3)
            if steel[int(y), int(x)]:
                canvas.dot(x, y, "K")
    canvas.outline("K")
    below = np.roll(canvas.opaque, 2, axis=0) & ~canvas.opaque
    return canvas.fill(below, "=")


def sheets() -> Sheets:
    return {"lid": [Tag("idle", lid())], "plate": [Tag("idle", [plate(step * pi / 4) for step in range(8)])]}
