"""Pictures several tiles across, which the tileset cuts up."""

from math import cos, sin, tau

import numpy as np

import masks
from canvas import Canvas, draw
from props import FLOWER_CLUMPS
from terrain import BLADES

WINDOW = draw("""
    ...bbbb...
    .bbyybOOb.
    .byyybOOb.
    byyyybOOOb
    bbbbbbbbbb
    byyOObOOob
    bOOOObOoob
    bbbbbbbbbb
    tTTTTTTttB
""")
DOOR = draw("""
    ....nNNn....
    ..nNbbbbNn..
    .NbbUcUUbbn.
    .nbcUuUUubn.
    NbUcUuUUuUbn
    nbUcUuUUuUbp
    NbkkkuUUuUbn
    NbUcUuUUuUbn
    nbUcUuUUyUbp
    NbUcUuUUoUbn
    NbUUUuUUuUbn
    nbkkkuUUuUbp
    NbUUUuUUuubn
    NbUUUuUuuubn
    nbuuuuuuuubp
    NNNNNNNNNNnn
""")
CHIMNEY = draw("lNNNNNnn NnnnnnpK .KKKKKK. .NNpNnp. .nnpnnp. .pppppK. .NpNNnp. .npnnnp. .pppppK. .NNnpnp. ...npnp. .....pp.")
SHINGLE = draw("hhhhhg hGGGGg GGGGGg gGGGgg EgggEE")


def dais() -> Canvas:
    size = (32, 32)
    x, y = masks.coordinates(size)
    top, inner = masks.ellipse(size, 16, 18, 13, 8), masks.ellipse(size, 16, 18, 7.5, 4.2)
    stone = Canvas(*size).fill(masks.shift(top, 0, 3), "p").fill(masks.shift(top, 0, 2), "n").fill(top, "N")
    stone.fill(masks.rim(top, 0, -1) | masks.rim(top, -1, 0) | masks.rim(top, 0, 1) & (x < 18), "l")
    joints = (abs(abs(x - 16) * 0.25 - abs(y - 18)) < 0.5) | (abs(abs(x - 16) * 1.5 - abs(y - 18)) < 0.9)
    stone.fill(joints & top, "n").fill(inner, "n").fill(masks.rim(inner, 0, -1), "p").outline("e")
    return stone.paste(draw(".hh. hHhh ghg."), 4, 22).paste(draw("hh. ghh"), 23, 12).paste(BLADES[1], 21, 26)


def sundial() -> Canvas:
    """A worn clock face set in the path, in the path's own colours so that it does not look solid."""
    size = (80, 64)
    x, y = masks.coordinates(size)
    reach = masks.distance(size, 40, 32, 1, 0.74)
    turn = np.arctan2((y - 32) / 0.74, x - 40) / tau % 1
    slab = (turn * 12 + 0.5) % 12 // 1
    canvas = Canvas(*size).fill(masks.grow(reach < 37), "B")
    for index in range(12):
        stone = (slab == index) & (reach < 37)
        stone &= masks.shift(stone, 1, 0) & masks.shift(stone, 0, 1)
        canvas.fill(stone, "d").fill(masks.rim(stone, 0, -1) | masks.rim(stone, -1, 0), "t")
    for hour in range(12):
        ends = [(40 + cos(hour * tau / 12) * r, 32 + sin(hour * tau / 12) * r * 0.74) for r in (29, 33)]
        canvas.fill(masks.line(size, ends, 1 if hour % 3 else 2), "T")
    # A lawn in the middle, since the mage starts here and her red is lost against earth.
    lawn = reach < 24.5
    canvas.fill(lawn, "G").fill(masks.rim(lawn, 0, -2), "g").fill(masks.rim(lawn, 0, -1),
        "E").fill(masks.rim(lawn, 0, 1), "h")
    for left, top in ((20, 29), (27, 39), (48, 41), (54, 27), (29, 19), (47, 18)):
        canvas.paste(BLADES[left % 2 * 4], left, top)
    cracks = canvas.where("B") & (masks.noise(size, 7, 4) > 0.58)
    canvas.fill(cracks, "g").fill(masks.shift(cracks, 0, -1) & (masks.noise(size, 2, 1) > 0.55), "h")
    return canvas


def cottage() -> Canvas:
    size = (80, 80)
    x, y = masks.coordinates(size)
    wall = (abs(x - 40) < 33) & (y > 44) & (y < 78)
    canvas = Canvas(*size).fill(wall, "s").fill(wall & (masks.noise(size, 3, 2) + x / 200 > 0.95), "T")
    for left in (7, 29, 49, 71):
        canvas.fill(wall & (x > left) & (x < left + 2), "B")
    footing = wall & (y > 71)
    canvas.fill(footing, "n").fill(footing & (y // 1 % 3 == 0), "N").fill(footing & ((x + y // 3 * 3) // 1 % 7 == 0),
        "p")

    # The roof is a witch's hat.
    roof = masks.polygon(size, masks.smooth([
        (1, 52), (1, 52), (14, 42), (25, 24), (32, 10), (26, 3), (26, 3), (42, 3), (52, 22), (65, 42), (78, 52),
        (78, 52),
        (60, 55), (40, 54), (20, 55), (1, 52),
    ]))
    canvas.fill(masks.shift(roof, 0, 4) & wall, "t").fill(masks.shift(roof, 0, 2) & wall, "b")
    shingles = Canvas(*size)
    for row in range(12):
        for left in range(-3 * (row % 2), 80, 6):
            side = (left - 38) / (8 + row * 2.6)
            ramp = "oRRr" if side < -0.25 else "RRrr" if side < 0.3 else "RrrK"
            shingles.paste(SHINGLE.recoloured("hGgE", ramp), left, row * 5)
    canvas.paste(shingles.fill(~roof, ".")).fill(masks.rim(roof, 0, 1), "K").fill(masks.rim(roof, -1, 0), "o")
    canvas.paste(CHIMNEY.outlined("K"), 53, 21).paste(WINDOW.outlined("K"), 34, 30).paste(DOOR, 34, 62)
    canvas.paste(WINDOW, 14, 60).paste(WINDOW, 56, 60).outline("K")
    for left, name in ((8, "campion"), (19, "daisies"), (56, "bluebells")):
        canvas.paste(FLOWER_CLUMPS[name][0], left, 69)
    return canvas.shadow(42, 76, 38, 4)


PICTURES = {"dais": dais, "sundial": sundial, "cottage": cottage}
