"""The ending's backdrop: the morning after the title's night. The right third is kept calm for text."""

from math import cos, sin, tau
from random import Random

import numpy as np

import foliage
import masks
import props
import sleepers
from canvas import Canvas, draw
from effects import TWINKLE
from sheet import Sheets, Tag
from title import DITHER, SIZE, X, Y, banded, hill, skyline

SUN = (236, 220)
APPLE = draw("...b... .RRbRR. RRRRRoR rRRRRsR rRRRRRR rrRRRRr .rrrrr.").outlined("e")
BIRD = draw("pp...pp ..p.p.. ...p...")
ROBIN = draw("....BB.. ...BBkBO B..BBoo. BBBBtoo. .BBttso. ...b.b..").outlined("K")
IVY = draw(".Hh. Hhhg hhg. .g..").outlined("E")


def sky(canvas: Canvas) -> None:
    reach = masks.distance(SIZE, *SUN, 1.75, 1)
    level = np.interp(reach, (0, 48, 78, 116, 160, 200, 260), (6, 5, 4, 3, 2, 1, 0.3))
    level += masks.noise(SIZE, 130, 4, 5) * 0.3
    canvas.shade(Y > 0, banded(level), "uUPiOyy")
    round_reach = masks.distance(SIZE, *SUN)
    canvas.fill(round_reach < 38 + DITHER * 7, "y").fill(round_reach < 31, "w")
    random = Random(6)
    for cx, cy, span, ramp in ((330, 142, 46, "Ps"), (368, 84, 40, "is"), (196, 182, 30, "iw"), (392, 186, 28, "Ps")):
        cloud = np.zeros(X.shape, bool)
        for dx in range(-span, span, 8):
            swell = (1 - abs(dx) / span) * random.uniform(5, 13) + 1.5
            cloud |= masks.ellipse(SIZE, cx + dx, cy - swell * 0.3, swell * 0.7 + 5, swell * 0.8)
        cloud &= Y < cy + 3
        canvas.fill(cloud, ramp[0]).fill(masks.rim(cloud, -3, 2) & (Y > cy - 3), ramp[1])
    for x, y in ((296, 122), (308, 116), (318, 125)):
        canvas.paste(BIRD, x, y)
    for _ in range(14):
        canvas.dot(random.uniform(380, 640), random.uniform(0, 50), "c")


def land(canvas: Canvas) -> None:
    hill(canvas, skyline((0, 205), (90, 196), (200, 226), (265, 232), (350, 212), (450, 232), (560, 216), (640, 226)),
        "sP", 99, 1)
    far = skyline((0, 232), (120, 228), (260, 250), (380, 236), (500, 250), (640, 240))
    for x in (176, 196, 207, 372, 392, 404, 12, 30):
        crown = foliage.leaves((28, 24), [(14, 9, 5, 4), (14, 14, 8, 3)], "pppppP", x)
        canvas.paste(crown, x - 14, int((far[:, x] > 0).argmax()) - 17 + x % 5)
    hill(canvas, far, "ip", 99, 2, 2)
    hill(canvas, skyline((0, 252), (200, 262), (330, 264), (480, 260), (640, 270)), "gE", 99, 3, 3)
    near = skyline((0, 268), (120, 264), (280, 274), (400, 292), (500, 322), (640, 330))
    hill(canvas, near, "HhgEe", 25, 5, 5)
    light = banded(masks.distance(SIZE, 262, 280, 110, 20) + masks.noise(SIZE, 1.5, 6, 5) * 0.4, 0.05)
    canvas.fill((near > 0) & (light < 0.95), "H")


def tree(canvas: Canvas) -> None:
    wood = masks.polygon(SIZE, masks.smooth([
        (62, 304), (62, 304), (88, 290), (94, 240), (88, 190), (92, 120), (92, 120), (124, 120), (124, 120),
        (122, 190), (126, 240), (128, 286), (150, 302), (150, 302), (110, 306),
    ]))
    for bough, width in (([(100, 190), (80, 160), (44, 134)], 11), ([(114, 186), (140, 152), (196, 128)], 11),
        ([(156, 146), (166, 120)], 6)):
        wood |= masks.line(SIZE, masks.smooth(bough), width)
    grain = masks.noise(SIZE, 2.2, 3, 26) * 1.3 + (X - 96) / 26 - np.clip((190 - Y) / 30, 0, 4)
    canvas.fill(masks.grow(wood), "k").shade(wood, grain, "bBt").fill(masks.rim(wood, 2, 0) & (Y > 160), "T")
    size, random = (280, 176), Random(2)
    crown = Canvas(*size)
    boughs = [
        (30, 124, 28, 14), (196, 116, 30, 14), (112, 122, 34, 14), (8, 92, 28, 18), (214, 84, 28, 16),
        (66, 102, 32, 17), (156, 96, 32, 17), (186, 54, 30, 17), (28, 58, 32, 18), (108, 74, 34, 18),
        (146, 34, 32, 17), (70, 30, 34, 18),
    ]
    crown.fill(masks.ellipse(size, 104, 82, 108, 50), "e")
    for seed, bough in enumerate(boughs):
        # Mirrored, because the sprays are lit from the left and the sun is on the right.
        x, y, rx, ry = bough
        tufts = [
            (size[0] - x + cos(turn) * rx * 0.75, y + sin(turn) * ry * 0.8, random.uniform(9, 14), random.uniform(6, 9))
            for turn in sorted((seed + step * tau / 7 for step in range(7)), key=sin, reverse=True)
        ]
        tufts.insert(4, (size[0] - x, y, rx * 0.6, ry * 0.6))
        spray = foliage.leaves(size, tufts, "eEghH" if y < 100 or x > 150 else "eeEgh", seed)
        crown.paste(spray.mirrored().outline("e"))
    for x, y, rx, ry in boughs:
        for side in (-1, 1):
            crown.centre(APPLE, x + side * random.uniform(6, rx - 6), y + random.uniform(-4, ry - 2))
    canvas.paste(crown)


def stopped_clock() -> Canvas:
    """The White Rabbit's watch, sunk in the grass, cracked and already growing ivy."""
    size = (76, 84)
    clock, reach = Canvas(*size), masks.distance(size, 38, 52)
    x, y = masks.coordinates(size)

    def spoke(turn: float, *lengths: float) -> list[masks.Point]:
        return [(37.5 + sin(turn * tau - 0.3) * far, 51.5 - cos(turn * tau - 0.3) * far) for far in lengths]

    clock.fill(abs(masks.distance(size, *spoke(0, 41)[0]) - 6) < 1.3, "O")
    clock.fill(masks.line(size, spoke(0, 28, 36), 7), "T")
    clock.shade(reach < 30, 1.7 + (x - 38 - y + 52) / 26, "BtOy").fill(reach < 26, "B").fill(reach < 25, "T")
    clock.fill((reach < 25) & (masks.distance(size, 36, 54) < 24.5), "s")
    clock.fill(masks.distance(size, 36, 54) < 19 + masks.dither(size) * 4, "w")
    for hour in range(12):
        clock.fill(masks.line(size, spoke(hour / 12, 22, 19 if hour % 3 else 17), 1 if hour % 3 else 2), "B")
    for crack in ([(58, 40), (51, 45), (52, 50), (45, 55), (46, 61)], [(52, 50), (58, 55)]):
        clock.fill(masks.line(size, crack), "N")
    clock.fill(masks.line(size, spoke(0.985, -3, 18), 2) | masks.line(size, spoke(0.9, 0, 12), 2) | (reach < 2.5), "K")
    clock.outline("k")
    for step in range(8):
        clock.centre(IVY, *spoke(0.7 + step * 0.03, 28 + step % 2 * 3)[0])
    return clock.paste(ROBIN, 43, 18).fill(y > 73 + np.random.RandomState(1).rand(size[0]) ** 0.5 * 4, ".")


def backdrop() -> Canvas:
    canvas, random = Canvas(*SIZE), Random(5)

    def shade(x: float, y: float, rx: float, ry: float) -> None:
        patch = masks.distance(SIZE, x, y, rx, ry) + masks.noise(SIZE, 1.5, 2, 4) * 0.3 < 1.15
        canvas.pixels[patch] = canvas.recoloured("HhgE", "hgEe").pixels[patch]

    sky(canvas)
    land(canvas)
    shade(104, 304, 112, 14)
    tree(canvas)
    shade(384, 317, 36, 5)
    canvas.paste(stopped_clock(), 352, 242)
    canvas.paste(sleepers.echo(), 262, 178)
    for step in range(9):
        canvas.centre(TWINKLE[1 + step % 3], 318 + cos(step * 2.4) * 30, 284 - step * 5)
    staff = masks.line(SIZE, [(66, 302), (76, 260), (84, 228)], 3)
    staff |= masks.line(SIZE, masks.smooth([(78, 212), (75, 224), (84, 230), (92, 226), (93, 216)]), 3)
    canvas.fill(masks.grow(staff), "k").fill(staff, "t").fill(masks.rim(staff, 1, 0), "T")
    canvas.centre(draw("..o.. .oO.. .OyO. oywyo .OyO.").outlined("R"), 84, 221)
    canvas.paste(sleepers.sleeper(), 88, 212)
    for snore, x, y in zip(sleepers.SNORES, (172, 180, 190), (252, 241, 228), strict=True):
        canvas.paste(snore, x, y)

    for x, y, name in (
        (18, 286, "bluebells"), (34, 326, "bluebells"), (100, 330, "daisies"), (232, 280, "buttercups"),
        (180, 334, "daisies"), (270, 326, "campion"), (348, 308, "campion"), (404, 310, "daisies"),
        (318, 330, "buttercups"),
    ):
        canvas.paste(props.FLOWER_CLUMPS[name][x // 2 % 2], x, y)
    for drawing, coat, x, y, left in (
        (sleepers.SITTER, "brown", 240, 296, False), (sleepers.LOAF, "grey", 42, 308, False),
        (sleepers.LOAF, "brown", 206, 312, True), (sleepers.SITTER, "white", 326, 316, True),
        (sleepers.LOAF, "white", 76, 320, False), (sleepers.NAPPING_KIT, "white", 104, 320, True),
        (sleepers.NAPPING_KIT, "white", 160, 320, False), (sleepers.LOAF, "brown", 128, 328, True),
        (sleepers.SITTER, "grey", 256, 326, True), (sleepers.LOAF, "white", 388, 332, True),
        (sleepers.NAPPING_KIT, "white", 232, 316, True), (sleepers.SITTER, "white", 16, 318, False),
    ):
        figure = sleepers.bunny(drawing, coat)
        shade(x + figure.width / 2 - 3, y - 1, figure.width / 2 + 3, 2.5)
        canvas.paste(figure.mirrored() if left else figure, x, y - figure.height)
    for x, y in ((246, 319), (60, 322), (292, 304)):
        canvas.paste(APPLE, x, y)
    hill(canvas, skyline((0, 342), (90, 352), (220, 362), (420, 362), (560, 358), (640, 350)), "ee", 99, 7, 12)
    for _ in range(16):
        canvas.dot(random.uniform(140, 400), random.uniform(236, 290), random.choice("ys"))
    return canvas


def sheets() -> Sheets:
    return {"ending": [Tag("idle", [backdrop()])]}
