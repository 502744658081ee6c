"""One-shot effects, and the marks and light that fire leaves."""

from math import cos, pi, sin, tau
from random import Random

import numpy as np

import masks
from canvas import Canvas, draw_all
from sheet import Sheets, Tag

FLUFF = draw_all("""
    ...wwww....  ..www....  .........  .....  ...
    .wwwwwwww..  .wwwww...  ..www....  .ww..  ...
    wwwwwwwwww.  wwwwwwww.  .wwwwl...  wwl..  .w.
    wwwwwwwlwwl  wwwwlwwwl  .wwlwwl..  .lN..  .l.
    wwwlwwwwlwl  lwwwwlwll  ..llllN..  .....  ...
    lwwwllwwwll  .llwwlllN  ...NN....  .....  ...
    .lwwwwlllN.  ..NlllNN.  .........  .....  ...
    ..llllllNN.  .........  .........  .....  ...
    ...NNN.....  .........  .........  .....  ...
""")
TWINKLE = draw_all("""
    ...C...  .......  .......  .......
    ...w...  ...c...  .......  .......
    ..CwC..  ...C...  ...C...  .......
    CwwwwwC  .cCwCc.  ..CwC..  ...C...
    ..CwC..  ...C...  ...C...  .......
    ...w...  ...c...  .......  .......
    ...C...  .......  .......  .......
""")
SPARK = draw_all("""
    ................  .......O........  .......o........  .......R........  ................
    ................  .......y........  ..O....O.....o..  .o............R.  ................
    ................  ..O....y....O...  ...y........O...  ..O..........o..  .R..............
    .......y........  ...yO.OyO..yO...  ......oOo.......  ................  ..............R.
    ....y..wy..y....  ...OyyywyOyO....  ....oOyyOo.o....  .....Roo........  ................
    .....ywwwyy.....  ....ywwwwwy.....  ....Oy...yOo....  ....Ro...oR.....  .....pp.........
    .....wwwwwy.....  ...Oyww.wwyO....  ...oO.....yo....  ....R.....R.....  ....p.....p.....
    ...ywwwwwwwwy...  Oyywww...wwwyyO.  oO.oy......O..Oo  R..............R  ................
    .....wwwwww.....  ...Oyww.wwyO....  ....O.....yo....  ...........R....  ................
    .....ywwwyy.....  ....ywwwwwy.....  ....oy...yO.....  ....R.....oR....  ...........p....
    ....y..wy..y....  ....OyywyyyO....  .....oOOOOo.....  .....R..RoR.....  .........pp.....
    .......y........  ...Oy.OyO.Oy....  .......oo.......  ................  ................
    ................  ...O...y....O...  ...O........y...  ................  ................
    ................  .......y........  ..o..........O..  ..o..........O..  ................
    ................  .......O........  .......O........  .R............o.  ..............R.
    ................  ................  .......o........  .......R........  ................
""")
DUST = draw_all("""
    ............  ............  ............  ....ss......  ....s.......
    ............  ............  ....sss.....  ...ssT...s..  .........T..
    ............  ....sss.....  ...ssssT.ss.  ....T...ssT.  ............
    ............  ...sssss....  .s..sTT.sssT  s........T..  T...........
    .....ss.....  .sssssTsss..  sssT.....TT.  sT..........  ............
    ...sssss....  ssssTTsssTT.  sTT..sT.....  ......T.....  ............
    ..ssTssTT...  .TTTtTTTTt..  .t...Tt.....  ............  ............
    ...TTTTt....  ............  ............  ............  ............
""")


def around(centre: float, radius: float, angle: float) -> masks.Point:
    return centre + radius * cos(angle), centre + radius * sin(angle)


def star(size: masks.Size, inner: float, outer: float, points: int, seed: int) -> masks.Mask:
    random = Random(seed)
    return masks.polygon(size, [
        around(size[0] / 2 - 0.5, inner if i % 2 else outer * random.uniform(0.7, 1), i * pi / points + 0.2)
        for i in range(2 * points)
    ])


def billow(canvas: Canvas, x: float, y: float, radius: float, ramp: str, seed: int, hollow: float = 0) -> None:
    """A cauliflower of lobes in three tones. `hollow` eats it from below, leaving curls."""
    def lobes(cx: float, cy: float, reach: float) -> masks.Mask:
        shape = masks.ellipse(canvas.size, cx, cy, reach * 0.75)
        for i in range(6):
            angle = seed + i * tau / 6
            lobe = reach * (0.42 + 0.1 * sin(seed * 3 + i * 2.4))
            shape |= masks.ellipse(canvas.size, cx + cos(angle) * reach * 0.56, cy + sin(angle) * reach * 0.52, lobe)
        return shape

    body = lobes(x, y, radius)
    if hollow:
        body &= ~lobes(x + radius * 0.25, y + radius * (1.2 - hollow), radius * 0.95)
    canvas.fill(body, ramp[0])
    canvas.fill(body & lobes(x - radius * 0.12, y - radius * 0.2, radius * 0.88), ramp[1])
    canvas.fill(body & lobes(x - radius * 0.25, y - radius * 0.38, radius * 0.52), ramp[2])


def explosion() -> list[Canvas]:
    size = (96, 96)
    flash = Canvas(*size).fill(star(size, 13, 30, 8, 1), "y").fill(star(size, 10, 20, 8, 1), "w").outline("O")
    burst = Canvas(*size).fill(star(size, 24, 46, 11, 2), "O").fill(star(size, 21, 38, 11, 2), "y").outline("o")
    billow(burst, 48, 48, 25, "yww", 1)
    frames = [flash, burst]
    heat = "KpPrRoOyww"
    stages = [(25, 13, 5, 0), (29, 13, 4, 0), (30, 12.5, 3, 0), (30, 13, 1.4, 0), (31, 13, 0, 0.3), (32, 12, 0, 0.7),
        (33, 10, 0, 0.95)]
    for age, (spread, radius, warmth, hollow) in enumerate(stages):
        frame, random = Canvas(*size), Random(5)
        for ring, count, hotter in ((1, 11, 0), (0.55, 6, 1), (0.1, 1, 2)):
            angles = sorted(((i + random.uniform(-0.25, 0.25)) * tau / count for i in range(count)), key=sin)
            for i, angle in enumerate(angles):
                x, y = around(48, spread * ring * random.uniform(0.88, 1.04), angle)
                reach = radius * random.uniform(0.75, 1.1) * (1 + hotter * (0.2 - age * 0.05))
                tone = int(warmth + hotter * min(1.7, warmth))
                ramp = heat[min(tone, 7) :][:3] if tone > 1 else "KpP"
                billow(frame, x, y - age * 0.9, reach, ramp, i, hollow)
        if age < 3:
            frame.outline("r")
        elif age > 3:
            frame.pixels[frame.opaque, 3] = 190 - (age - 4) * 45  # solid smoke would pass for rocks
        for i in range(16):
            angle, far = random.uniform(0, tau), min(46, 26 + random.uniform(0, 10) + age * 3.5)
            if i > age * 2:
                streak = [around(48, far, angle), around(48, far - max(1, 5 - age), angle)]
                frame.fill(masks.line(size, streak), "yyOOooR"[age])
        frames.append(frame)
    return frames


def paradox() -> list[Canvas]:
    size = (80, 80)
    x, y = masks.coordinates(size)
    reach, bearing = masks.distance(size, 40, 40), np.arctan2(y - 40, x - 40)
    frames = [Canvas(*size).fill(star(size, 5, 26, 4, 3), "C").fill(reach < 7, "w").outline("v")]
    for age, radius in enumerate((19, 28, 32, 32, 33, 34, 35, 36)):
        frame = Canvas(*size)
        hand = -pi / 2 - age * 0.95  # anticlockwise
        if age == 0:
            frame.fill(reach < radius, "C").fill(reach < radius - 4, "w")
        elif age < 5:
            wake = (bearing - hand) % tau
            frame.fill((reach < radius) & (1.15 - age * 0.15 - wake * 0.17 > masks.dither(size)), "v")
            frame.fill((reach < radius) & (wake < 0.45), "V")
        whole = (bearing * 6 / pi + 0.5) % 1 < (1, 1, 1, 1, 0.85, 0.6, 0.35, 0.12)[age]
        for inset, colour in enumerate("uCwcU" if age < 4 else "UCc" if age < 6 else "vV"):
            frame.fill(whole & (reach < radius + 1 - inset) & (reach >= radius - inset), colour)
        if 0 < age < 6:
            face = Canvas(*size)
            for hour in range(12):
                ends = [around(39.5, radius - inset, hour * tau / 12) for inset in (7, 9 if hour % 3 else 11)]
                face.fill(masks.line(size, ends, 2), "C" if hour % 3 else "w")
            for angle, length in ((hand, radius - 9), (-0.5 - age * 0.3, radius - 17)) if age < 5 else ():
                blade = [(3, angle + pi), (length * 0.6, angle + 0.17), (length, angle), (length * 0.6, angle - 0.17)]
                face.fill(masks.polygon(size, [around(39.5, *point) for point in blade]) | (reach < 3), "w")
            frame.paste(face.outline("u"))
        for i in range(7) if age > 2 else ():
            frame.centre(TWINKLE[min(3, (age - 3 + i % 2) * 2 // 3)], *around(40, 12 + i % 3 * 6 + age * 1.5, i * 0.9))
        frames.append(frame)
    return frames


def puff() -> list[Canvas]:
    size = (36, 36)
    frames = [Canvas(*size).fill(star(size, 6, 13, 7, 4), "w").outline("l")]
    for age, (spread, stage) in enumerate([(5, 0), (8, 0), (10, 1), (11.5, 2), (12.5, 3), (13, 4)]):
        frame = Canvas(*size)
        for i in (4, 5, 3, 0, 2, 1):
            x, y = around(18, spread * (1 - i % 2 * 0.15), i * tau / 6 + 0.3)
            frame.centre(FLUFF[min(4, stage + (i % 2 if age else 0))], x, y * 0.9 + 1 - age * 0.5)
        if age < 2:
            frame.centre(FLUFF[age], 18, 17)
        if age < 4:
            frame.outline("n")
        for i in range(3) if 0 < age < 5 else ():
            frame.centre(TWINKLE[age - 1].recoloured("cC", "iy"), *around(18, spread + 3, i * tau / 3 - 1.3))
        frames.append(frame)
    return frames


def shimmer() -> list[Canvas]:
    size = (28, 48)
    frames = []
    for age in range(7):
        frame = Canvas(*size)
        ring = masks.ellipse(size, 14, 27 - age * 3, (6, 10, 12, 12, 11, 8, 5)[age], (2, 3.5, 4, 4, 3.5, 3, 2)[age])
        frame.fill(ring & masks.grow(~ring), "wCCCccU"[age])
        for i, x in enumerate((5, 10, 14, 19, 23)):
            top = 22 - age * 3 - i * 5 % 7
            if 0 < age < 6:
                frame.fill(masks.line(size, [(x, top), (x, top + 8 - age)]), "c").dot(x, top, "w")
        for i, (x, y) in enumerate(((14, 22), (6, 16), (21, 12), (12, 7))):
            if 0 <= age - i < 4:
                frame.centre(TWINKLE[age - i], x, y - (age - i))
        frames.append(frame)
    return frames


def scorch(side: int, seed: int) -> Canvas:
    size = (side, side)
    x, y = masks.coordinates(size)
    bearing = np.arctan2(y - side / 2, x - side / 2)
    rays = np.interp(bearing, np.linspace(-pi, pi, side), np.random.RandomState(seed).rand(side))
    reach = masks.distance(size, side / 2, side / 2, side / 2, side * 0.4) / (0.68 + 0.32 * rays)
    reach += (masks.noise(size, 2, seed) - 0.5) * 0.25
    return Canvas(*size).fill(reach < 1, "-").fill(reach < 0.78, "=").fill(reach < 0.45, "%")


def glow() -> Canvas:
    size = (40, 40)
    canvas = Canvas(*size)
    level = (1 - masks.distance(size, 20, 20, 20)) * 4.6 + masks.dither(size) * 0.5
    for band, (colour, alpha) in enumerate((("R", 22), ("o", 36), ("o", 60), ("O", 78))):
        lit = level > band + 0.5
        canvas.fill(lit, colour).pixels[lit, 3] = alpha
    return canvas


def sheets() -> Sheets:
    def play(frames: list[Canvas], ms: int | list[int]) -> list[Tag]:
        return [Tag("play", frames, ms, once=True)]

    return {
        "puff": play(puff(), [40, 50, 60, 60, 70, 70, 70]),
        "spark": play(SPARK, 40),
        "explosion": play(explosion(), [30, 40, 50, 60, 60, 60, 70, 70, 70]),
        "paradox": play(paradox(), [30, 40, 50, 70, 70, 60, 50, 50, 50]),
        "dust": play([frame.framed(12, 12) for frame in DUST], 60),
        "shimmer": play(shimmer(), 55),
        "scorch": [Tag("idle", [scorch(14, seed) for seed in range(3)])],
        "scorch_large": [Tag("idle", [scorch(48, seed) for seed in range(3)])],
        "glow": [Tag("idle", [glow()])],
    }
