"""The Clockworks' machinery and furniture."""

from math import cos, sin, tau

import numpy as np

import masks
from canvas import Canvas, draw, draw_all
from foliage import TREE_SIZE
from regions.brushes import bevel, faded, glaze, polar, tube
from terrain import TILE

BRASS, STEEL = "BtTs", "pnNl"
GEAR_FRAMES = 8
CLOCK_CASE = draw(
    """
    .......OO.......
    ..O...OyOt...O..
    ..t.ttttttBB.t..
    .tttBBBBBBBBBBb.
    ttBBBTTTTTtBBBbb
    .tBBTswkwstBBbb.
    .tBTswwkwwstBbb.
    .tBTwwwkwwltBbb.
    .tBTkwwkkkltBbb.
    .tBTwwwwwwltBbb.
    .tBTswwwwlstBbb.
    .tBBtslkllttBbb.
    .tBBBtttttBBBbb.
    ttttttttttttBBbb
    .bbbbbbbbbbbbbb.
"""
    + " ..tBKKKKKKKKBb.. " * 16
    + """
    ..tBttttttttBb..
    .tttttttttttBBb.
    .tBBBBBBBBBBBbb.
    .tBbbbbbbbbtBbb.
    .tBbBBrrBBBtBbb.
    .tBbtttttttBBbb.
    tttBBBBBBBBBBBbb
    tBbbbbbbbbbbbbBb
"""
)
LAMP = draw(
    """
    ....T....
    ...TTt...
    .TTTtttB.
    .tCCCccB.
    .tCwwCcB.
    .tCwCCcB.
    .tcCCcUB.
    ..tccUB..
    ..TTttB..
"""
    + " ...TtB... " * 13
    + " ..TTtBB.. ...TtB... ..TTtBB.. .TTtttBB. TTttttBBB tBBBBBBbb"
)
GAUGE = draw("..TTTt.. .TwwwwB. TwwwRwlB TwwRwwlB TwwkwllB .twlllB. ..tBBB.. ...tB... ...tB...")
GRATE = draw("nnnnnnnnnnnn " + "nkKnkKnkKnkp " * 8 + "pppppppppppp")
SCRAP = draw_all("""
    .t.t.  .....  NN...
    ttdtt  .NN..  Nnn..
    .d.d.  N..n.  ..nn.
    ttdtt  .nn..  ...n.
    .t.t.  .....  .....
""")
# Each letter's strokes, in a box one high, and how wide it is.
NUMERALS = {
    "I": (0.0, [(0, 0, 0, 1)]),
    "V": (0.6, [(0, 0, 0.3, 1), (0.6, 0, 0.3, 1)]),
    "X": (0.6, [(0, 0, 0.6, 1), (0.6, 0, 0, 1)]),
}
HOURS = "XII I II III IV V VI VII VIII IX X XI".split()


def gear(tiles: int, teeth: int, ramp: str, phase: int) -> Canvas:
    """Lies flat and turns by two teeth over its frames, which brings the next spoke round."""
    size = (tiles * TILE,) * 2
    thickness, radius = 2 + tiles // 2, tiles * TILE / 2 - 1.5
    reach, turn = polar(size, size[0] / 2, (size[1] - thickness) / 2, 1 - thickness / 2 / radius)
    turn = turn * teeth - 2 * phase / GEAR_FRAMES
    root = radius - 3 - tiles * 0.7
    body = (reach < root) | (reach < radius) & (abs(turn % 1 - 0.5) < 0.3 - (reach - root) * 0.018)
    spoke = abs(turn % 2 - 0.5 - 2 * (turn % 2 > 1.5)) * reach * tau / teeth < 1.2 + tiles * 0.3
    top = body & ~((reach > radius * 0.33) & (reach < root * 0.76) & ~spoke)
    canvas = Canvas(*size).fill(body, "k")
    for drop in range(thickness, 0, -1):
        canvas.fill(masks.shift(top, 0, drop), "K" if drop == thickness else ramp[0])
    x, y = masks.coordinates(size)
    bevel(canvas, top, ramp[0] + ramp[1] + ramp[3])
    canvas.fill(canvas.where(ramp[1]) & ((x + y) / size[0] + masks.dither(size) * 0.12 < 1.08), ramp[2])
    canvas.fill((abs(reach - root * 0.88) < 0.5) & (tiles > 3), ramp[1])
    canvas.fill(reach < radius * 0.2 + 1, ramp[0])
    return bevel(canvas, reach < radius * 0.2, "rRi" if ramp == BRASS else "UcC").outline("k")


def dial(tiles: int, hands: bool) -> Canvas:
    """A clock face of blue enamel, level with the floor."""
    size = (tiles * TILE,) * 2
    middle = size[0] / 2
    radius, tall = middle - 2, max(8, round(tiles * 0.95))
    reach, turn = polar(size, middle, middle)
    band = radius - tall * 0.55
    inner = band - tall * 1.9
    canvas = glaze(Canvas(*size).fill(reach < radius + 1, "=").fill(reach < radius, "u"), reach < radius, "K", 0.2)
    glaze(canvas, (reach < band) & (reach > inner), "U", 0.2)
    glaze(canvas, (reach < inner) & ((turn * 24 + 0.5) % 2 < 1), "U", 0.1)
    petals = abs(reach - inner * (0.5 + 0.3 * abs(np.cos(turn * tau * 6)))) < 1.2
    glaze(canvas, petals & (not hands), "c", 0.16)
    metal = (
        (reach < radius) & (reach > radius - 1.5 - tall / 10) | (abs(reach - band) < 0.7) | (abs(reach - inner) < 0.8)
    )
    metal |= (reach > band) & (reach < radius) & (abs((turn * 60 + 0.5) % 1 - 0.5) * reach * tau / 60 < 0.5 + tall / 40)
    metal |= abs(reach - tall * (0.3 if hands else 0.9)) < 1.4
    for hour, numeral in enumerate(HOURS):
        away = (band + inner) / 2
        metal |= _numeral(
            size, numeral, middle + sin(hour * tau / 12) * away, middle - cos(hour * tau / 12) * away, tall
        )
    for bearing, length in ((0.85, 0.55), (0.16, 0.85)) if hands else ():
        tip = (middle + sin(bearing * tau) * inner * length, middle - cos(bearing * tau) * inner * length)
        metal |= masks.line(size, [(middle, middle), tip], 2)
    glaze(canvas, masks.shift(metal, 1, 1), "k", 0.4).fill(metal, "d")
    return glaze(canvas, masks.rim(metal, 0, -1), "T", 0.4)


def _numeral(size: masks.Size, letters: str, cx: float, cy: float, tall: int) -> masks.Mask:
    space = max(2, round(tall * 0.24))
    width = sum(round(NUMERALS[letter][0] * tall) + space for letter in letters) - space
    left, top, weight = round(cx - width / 2), round(cy - tall / 2), max(1, tall // 8)
    lines = [[(left - space / 2, y), (left + width + space / 2, y)] for y in (top, top + tall)]
    for letter in letters:
        span, strokes = NUMERALS[letter]
        lines += [[(left + a * tall, top + b * tall), (left + c * tall, top + d * tall)] for a, b, c, d in strokes]
        left += round(span * tall) + space
    return np.any([masks.line(size, line, weight) for line in lines], axis=0)


def pendulum(phase: int) -> Canvas:
    """One of twelve phases. It hangs from a bracket on the far side of a pit."""
    size = (6 * TILE, 6 * TILE)
    angle = sin(phase * tau / 12) * 0.46
    bob = (48 + sin(angle) * 68, 8 + cos(angle) * 68)
    canvas = bevel(Canvas(*size), masks.line(size, [(48, 8), bob], 3), "BtT")
    bevel(canvas, masks.ellipse(size, *bob, 14), "BtT")
    canvas.shade(masks.ellipse(size, *bob, 11), 4.3 - masks.distance(size, bob[0] - 4, bob[1] - 4, 4.6), "BtTOy")
    bevel(canvas, masks.polygon(size, [(36, 1), (59, 1), (59, 6), (52, 15), (43, 15), (36, 6)]), "pnN")
    return bevel(canvas, masks.ellipse(size, 48, 8, 4), "rRi").outline("k")


def grandfather_clock(phase: int) -> Canvas:
    canvas = Canvas(*TREE_SIZE).paste(CLOCK_CASE.recoloured("Bb", "Ee").outlined("k"), 15, 21)
    swing = (0, 2, 0, -2)[phase]
    canvas.fill(masks.line(TREE_SIZE, [(24, 37), (24 + swing, 47)]), "t")
    return canvas.paste(draw(".yO. yOOt OOtt .tt."), 22 + swing, 47).shadow(26, 60, 12, 3.5)


def boiler(phase: int) -> Canvas:
    size = TREE_SIZE
    x, y = masks.coordinates(size)
    across = (x - 32) / 14
    sag = np.sqrt(np.maximum(0, 1 - across**2))
    tank = (abs(across) < 1) & (y > 35 - sag * 10) & (y < 57 + sag * 4) | (abs(x - 37) < 2.5) & (y > 19) & (y < 30)
    light = 3.9 - abs(across + 0.4) * 2.6
    canvas = Canvas(*size).shade(tank, light, "KpnN")
    for top in (34, 52):
        canvas.shade(tank & (abs(y - top - sag * 4) < 1.5), light, BRASS)
    canvas.paste(GAUGE.cropped(0, 0, 8, 7).outlined("k"), 26, 41).outline("k")
    steam = masks.ellipse(size, 37 + phase, 16 - phase * 3.5, 2 + phase * 0.9)
    return glaze(canvas, steam, "l", 0.6 - phase * 0.14).shadow(33, 60, 16, 3.5)


def hourglass(phase: int) -> Canvas:
    size = TREE_SIZE
    x, y = masks.coordinates(size)
    glass = (abs(y - 42) < 14) & (abs(x - 24) < 1 + np.sin(np.minimum(abs(y - 42) / 7, 2.2)) * 4.6)
    canvas = bevel(Canvas(*size), glass, "uUC")
    grains = (
        (y > 35) & (y < 42) | (y > 49 + abs(x - 24) * 0.7) | (abs(x - 23.5) < 0.5) & (y > 42) & ((y - phase) % 4 < 3)
    )
    canvas.fill(canvas.where("U") & grains, "O")
    bevel(canvas, (abs(abs(x - 24) - 7) < 1) & (abs(y - 42) < 15), "BtT")
    bevel(canvas, (abs(x - 24) < 9) & (abs(abs(y - 42.5) - 16) < 2.2), "BtT")
    return canvas.outline("k").shadow(26, 60, 12, 3.5)


def pipe(joins: str) -> Canvas:
    tile = tube(joins, "KpnnN", 4.6)
    collar = draw("sT sT TT Tt Tt tt tt tB tB BB BB Bb").outlined("k")
    if len(joins) == 1:
        return tile.centre(
            draw("..RRRR.. .R.rr.r. R..rr..r RrrsTrrr RrrTtrrr R..rr..r .r.rr.r. ..rrrr..").outlined("k"), 8, 7
        )
    return (
        tile.centre(collar, 8, 8)
        if joins == "ew"
        else tile.centre(collar.turned(1).mirrored(), 8, 8)
        if joins == "ns"
        else tile
    )


def window() -> Canvas:
    """A round window on the night, for the face of a wall."""
    size = (2 * TILE, 2 * TILE)
    x, y = masks.coordinates(size)
    pane = masks.ellipse(size, 16, 12, 8)
    canvas = bevel(Canvas(*size), masks.ellipse(size, 16, 12, 10.5), "BtT").shade(pane, 3.4 - (x + y - 14) / 8, "uUcC")
    return canvas.fill(pane & ((x // 1 == 16) | (y // 1 == 12)), "b").outline("k")


def grate() -> Canvas:
    return faded(GRATE.framed(TILE, TILE), 0.5)
