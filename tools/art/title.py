"""The title screen's backdrop. The top centre is kept calm for the logo, the lower centre for the menu."""

from random import Random

import numpy as np

import foliage
import masks
import portrait
import props
from canvas import Canvas, draw, draw_all
from sheet import Sheets, Tag

SIZE = (640, 360)
X, Y = masks.coordinates(SIZE)
DITHER = masks.dither(SIZE)

LURKERS = draw_all("""
    ..kk....kk...  .kk..........
    .kkk....kkk..  .kkk...kkkk..
    .kkkk..kkkk..  .kkkk.kkkkkk.
    .kkkk..kkkk..  .kkkk.kkk.kkk
    .kkkk..kkkk..  ..kkk.kkk..kk
    ..kkk..kkk...  ..kkk.kkk....
    ..kkk..kkk...  ...kk.kkk....
    ...kkkkkk....  ...kkkkkk....
    ..kkkkkkkk...  ..kkkkkkkk...
    .kkkkkkkkkk..  .kkkkkkkkkk..
    .kRkkkkRkkk..  .kRkkkkRkkk..
    kkoRkkRokkkk.  kkoRkkRokkkk.
    kkkkkkkkkkkk.  kkkkkkkkkkkk.
    kkkkkkkkkkkk.  kkkkkkkkkkkk.
    .kkkkkkkkkkk.  .kkkkkkkkkkk.
    .kkkkkkkkkkkk  .kkkkkkkkkkkk
    kkkkkkkkkkkkk  kkkkkkkkkkkkk
    kkkkkkkkkkkkk  kkkkkkkkkkkkk
""")
FAR_LURKER = draw(".k.k.. .k.k.. .k.k.. kkkkk. kOkOk. kkkkkk kkkkkk")
GLARE = draw("RR...........RR oOoR.......RoOo oyyOoR...RoOyyo RoyOoR...RoOyoR .RooR.....RooR.")


def skyline(*points: masks.Point) -> masks.Field:
    """How far each pixel is below a smooth line through the points."""
    xs, ys = zip(*masks.smooth(points, 4))
    return Y - np.interp(X, xs, ys)


def banded(level: masks.Field, blend: float = 0.35) -> masks.Field:
    return level + (DITHER - 0.5) * blend


def sky(canvas: Canvas) -> None:
    streaks = masks.noise(SIZE, 130, 2, 5) * 0.3
    level = np.interp(Y + abs(X - 480) * 0.05, (0, 50, 115, 165, 200, 222, 240), (0.4, 1, 2, 3, 4, 5, 6)) + streaks
    canvas.shade(Y > 0, banded(level), "kKpPiOy")
    random = Random(3)
    for i in range(130):
        x, y = random.uniform(0, 640), random.uniform(0, 140)
        if abs(x - 320) > 190 or i % 4 == 0:
            canvas.paste(draw(".n. nwn .n." if i % 13 == 1 else "nPNl"[i % 4]), x, y)

    # The moon is a clock.
    reach = masks.distance(SIZE, 530, 176)
    canvas.fill((reach < 70 + DITHER * 8) & canvas.where("pK"),
        "P").fill((reach < 63 + DITHER * 5) & canvas.where("P"), "i")
    canvas.fill(reach < 60, "s").fill((reach < 60) & (masks.distance(SIZE, 522, 168) < 58 + DITHER * 5), "w")
    canvas.fill(abs(reach - 54) < 0.6, "T")
    for hour in range(12):
        dx, dy = np.sin(hour * np.pi / 6), np.cos(hour * np.pi / 6)
        canvas.fill(masks.line(SIZE, [(530 + dx * r, 176 + dy * r) for r in (50, 45 if hour % 3 else 41)], 2), "T")
    for hand in ([(528, 180), (515, 150), (511, 136), (520, 149), (532, 178)],
        [(526, 176), (547, 160), (556, 157), (549, 165), (529, 179)]):
        canvas.fill(masks.polygon(SIZE, hand) | (reach < 3.5), "T")

    for cx, cy, span, ramp in (
        (40, 118, 70, "KP"), (610, 122, 50, "KP"), (612, 180, 48, "pi"), (250, 172, 52, "pi"), (425, 196, 56, "pi"),
        (290, 206, 40, "Ps"),
    ):
        cloud = np.zeros(X.shape, bool)
        for dx in range(-span, span, 8):
            swell = (1 - abs(dx) / span) * random.uniform(5, 14) + 1.5
            cloud |= masks.ellipse(SIZE, cx + dx, cy - swell * 0.3, swell * 0.7 + 5, swell * 0.8)
        cloud &= (Y < cy + 3) | (Y < cy + 5) & (abs(X - cx - 9) < span * 0.5)
        canvas.fill(cloud, ramp[0]).fill(masks.rim(cloud, 3, 2) & (Y > cy - 2), ramp[1])


def hill(canvas: Canvas, depth: masks.Field, ramp: str, fade: float, seed: int, blades: float = 0) -> None:
    """`ramp` starts with the lit crest, and darkens over every `fade` pixels."""
    depth = depth + (np.random.RandomState(seed).rand(SIZE[0]) ** 3) * blades
    ground = depth > 0
    tufts = masks.noise(SIZE, 1.5, seed, 5) * 0.5 + masks.noise(SIZE, 40, seed, 7) * 0.6
    canvas.shade(ground, depth / fade + tufts - 0.5, ramp[1:]).fill(masks.rim(ground, 0, -1), ramp[0])


def lurk(canvas: Canvas, depth: masks.Field, xs: range, drawings: list[Canvas], colour: str, random: Random) -> None:
    for x in xs:
        x += random.randint(-3, 3)
        drawing = random.choice(drawings).recoloured("k", colour)
        crest = int((depth[:, min(x + drawing.width // 2, 639)] > 0).argmax())
        canvas.paste(drawing, x, crest - drawing.height + random.randint(2, drawing.height // 3))


def giant_lurker(canvas: Canvas, x: int, y: int, flop: bool) -> None:
    def shape(*points: masks.Point) -> masks.Mask:
        return masks.polygon(SIZE, masks.smooth([(x + dx, y + dy) for dx, dy in points]))

    body = masks.ellipse(SIZE, x, y, 14, 12) | masks.ellipse(SIZE, x, y + 5, 17, 9) | masks.ellipse(SIZE, x + 4, y
        + 28, 21, 20)
    body |= shape((-9, -6), (-16, -26), (-13, -46), (-3, -30), (-2, -6))
    body |= shape((2, -6), (3, -28), (12, -36), (26, -22), (13, -26), (9, -6)) if flop else shape((2, -6), (4, -30),
        (15, -45), (17, -25), (9, -6))
    canvas.fill(body, "k").fill(masks.rim(body, 0, -1) | masks.rim(body, -1, 0) & (Y < y), "P")
    canvas.centre(GLARE, x - 2, y).centre(draw(".PPP. ..P.. ..... ll.ll lN.lN"), x - 2, y + 7)


def backdrop() -> Canvas:
    canvas, random = Canvas(*SIZE), Random(8)
    sky(canvas)
    hill(canvas, skyline((0, 205), (60, 190), (170, 226), (250, 208), (340, 232), (420, 214), (520, 236),
        (640, 205)), "PP", 99, 1)
    far = skyline((0, 232), (120, 222), (260, 246), (380, 240), (470, 222), (560, 214), (640, 228))
    for x in (176, 196, 207, 232, 392, 404, 610, 628, 12, 30):
        crown = foliage.leaves((28, 24), [(14, 9, 5, 4), (14, 14, 8, 3)], "pppppP", x)
        canvas.paste(crown, x - 14, int((far[:, x] > 0).argmax()) - 17 + x % 5)
    lurk(canvas, far, range(420, 596, 9), [FAR_LURKER], "p", random)
    hill(canvas, far, "pp", 99, 2, 2)
    middle = skyline((0, 250), (200, 262), (330, 266), (450, 258), (560, 240), (640, 246))
    lurk(canvas, middle, range(440, 636, 16), LURKERS, "K", random)
    for x in (196, 214, 404, 420):
        fir = foliage.fir(x)
        canvas.paste(Canvas(*fir.size).fill(fir.opaque, "K"), x - 24, int((middle[:, x] > 0).argmax()) - 44 + x % 7 * 3)
    hill(canvas, middle, "KK", 99, 3, 3)
    near = skyline((0, 290), (250, 300), (400, 300), (500, 284), (640, 268))
    lurk(canvas, near, range(448, 636, 21), LURKERS, "k", random)
    hill(canvas, near, "Eeek", 34, 4, 5)

    rise = skyline((0, 268), (60, 258), (150, 254), (185, 268), (215, 310), (270, 350), (330, 372), (640, 420))
    hill(canvas, rise, "gEek", 30, 5, 5)
    firelight = banded(masks.distance(SIZE, 146, 262, 62, 22) + masks.noise(SIZE, 1.5, 6, 5) * 0.35, 0.05)
    canvas.shade((rise > 0) & (firelight < 1.15), firelight * 3 - 0.4, "Hhg")

    mage = portrait.mage()
    ember = (84 + portrait.EMBER[0], 150 + portrait.EMBER[1])
    halo = masks.distance(SIZE, *ember) + DITHER * 7
    canvas.fill((halo < 34) & canvas.where("p"), "P").fill((halo < 25) & canvas.where("P"), "i").fill((halo < 16), "O")
    echo = mage.recoloured("kKbprBPRtiTosOy", "uuuUUUccccCCCCw")
    echo.pixels[echo.opaque, 3] = 215
    canvas.paste(echo, 8, 152).fill(masks.ellipse(SIZE, 136, 264, 26, 3.5), "E").paste(mage, 84, 150)

    for x, y in ((432, 322), (462, 312), (452, 338)):
        canvas.centre(LURKERS[x % 3 % 2].outlined("E"), x, y)
        canvas.paste(draw("..e..e...e..e.. .ee.ee.e.ee.e.e eeeeeeeeeeeeeee eeeeeeeeeeeeeee"), x - 7, y + 6)
    for x, y, flop in ((612, 318, False), (554, 330, True), (496, 342, False)):
        giant_lurker(canvas, x, y, flop)
    hill(canvas, skyline((0, 335), (90, 350), (220, 362), (420, 364), (560, 358), (640, 345)), "kk", 99, 7, 14)
    for x, y, name in (
        (18, 272, "bluebells"), (34, 280, "bluebells"), (96, 272, "daisies"), (172, 276, "buttercups"),
        (150, 284, "daisies"),
        (120, 290, "campion"), (62, 294, "bluebells"), (190, 300, "campion"), (8, 300, "campion"),
    ):
        clump = props.FLOWER_CLUMPS[name][x // 2 % 2]
        canvas.paste(clump.recoloured("hgEic", "gEePU") if y > 278 else clump, x, y)
    for _ in range(22):
        canvas.paste(draw(random.choice(["y", "O", "o", "Oy oO"])), random.gauss(ember[0] - 10, 20),
            random.gauss(ember[1] - 22, 14))
    return canvas


def sheets() -> Sheets:
    return {"title": [Tag("idle", [backdrop()])]}
