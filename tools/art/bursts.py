"""Effects of the fight against the warren: blasts, blocks, lightning, burning and breeding."""

from math import sin, tau
from random import Random

import masks
from canvas import Canvas, draw, draw_all
from effects import FLUFF, TWINKLE, around, billow, star
from sheet import Sheets, Tag

CLANG = draw_all("""
    ............. ......w...... ......l...... .............
    ............. .y....w....y. y...........y O...........O
    ......w...... ..w...w...w.. .y.........y. .............
    ...w..w..w... ...w.....w... ............. .............
    ....wwwww.... ............. ....N...N.... .............
    ....wwwww.... ............. ............. .............
    ..wwwwwwwww.. www.......www l...........l .............
    ....wwwww.... ............. ............. .............
    ....wwwww.... ............. ....N...N.... .............
    ...w..w..w... ...w.....w... ............. .............
    ......w...... ..w...w...w.. .y.........y. .............
    ............. .y....w....y. y...........y .............
    ............. ......w...... ......l...... O...........O
""")
ZAP = draw_all("""
    ........www... ...w.......... ..C........... ..............
    .......www.... ...Cw.....wC.. ...C........C. .c............
    ......www..... ....w....w.... ..C.......CC.. .............c
    .....wwy...... ...wC...Cw.... .............. ..............
    ....wwy....... ....ww..w..... .............. ..............
    ...wwwwwwww... .....wyyw...w. ......w....... ..............
    ...yyyywww.... .w..wywwyw.w.C .....wyw....C. ..............
    ......www..... C.ww.ywwy.w... CC....w....C.C ......C.......
    .....wwy...... .....wyyw..... ..C........... ..............
    ..w.wwy..w.... ....w...ww.... .............. c.............
    ...wwy..w..... ...Cw....Cw... .............. ..............
    .wwwwwwwwww... ..w......w.... ...C......C... ..............
    ...ywwy....... ..wC......wC.. ..C......C.... ...........c..
    ..w....w...... .............. ..........C... ..c...........
""")
FLAMES = draw_all("""
    ..o.. ...o. ..... .o...
    ..o.. ..oo. ...o. .....
    .oOo. ..Oo. .o... ..o..
    .oOo. .oOOo .oOo. .oO..
    oOyOo oOyOo oOyo. .OyOo
    oywyo oywyo oywOo oOwyo
    .OyO. .OyO. .OyO. .OyO.
""")
HEART = draw(".ii.ii. iwiiiiR iiiiiiR .iiiiR. ..iiR.. ...R...").outlined("r")
SMALL_HEART = draw("ii.ii wiiiR .iiR. ..R..").outlined("r")
SPECK = draw("i.i .i.")


def cloud(side: int, radius: float, ramps: list[str], flash: str, edge: str) -> list[Canvas]:
    """A flash, then lobes that fill `radius`, hollow out and curl away. `ramps` colours each age."""
    size, middle = (side, side), side / 2
    frames = [
        Canvas(*size).fill(star(size, radius * inner, radius * outer, 9, 6), flash[0])
        .fill(star(size, radius * inner * 0.8, radius * outer * 0.75, 9, 6), flash[1]).outline(edge)
        for inner, outer in ((0.35, 0.7), (0.62, 1.1))
    ]
    stages = ((0.62, 0.33, 0), (0.7, 0.32, 0), (0.76, 0.27, 0), (0.8, 0.24, 0.3), (0.84, 0.2, 0.65), (0.87, 0.14, 0.85))
    for age, ((spread, lobe, hollow), ramp) in enumerate(zip(stages, ramps, strict=True)):
        frame, random = Canvas(*size), Random(4)
        for ring, count in ((1, 11), (0.5, 5), (0.05, 1))[: max(1, 4 - age)]:
            angles = sorted(((i + random.uniform(-0.2, 0.2)) * tau / count for i in range(count)), key=sin)
            for i, angle in enumerate(angles):
                x, y = around(middle, radius * spread * ring, angle)
                colours = ramp if ring == 1 else ramps[max(0, age - 1)]
                billow(frame, x, y - age * 0.5, radius * lobe * random.uniform(0.8, 1.15), colours, i, hollow)
        frames.append(frame.outline(edge) if age < 4 else frame)
    return frames


def scatter(frames: list[Canvas], bits: list[Canvas], count: int, start: float, end: float) -> list[Canvas]:
    """Flings bits out from behind a cloud, shrinking them through `bits`."""
    for age, frame in enumerate(frames[2:]):
        progress = age / (len(frames) - 2)
        for i in range(count):
            far = (start + (end - start) * progress**0.6) * (1, 0.55, 0.85)[i % 3]
            bit = Canvas(*frame.size)
            bit.centre(bits[int(progress * len(bits))], *around(frame.width / 2, far, i * tau / count + 0.4))
            frame.pixels = bit.paste(frame).pixels
    return frames


def big_puff() -> list[Canvas]:
    frames = cloud(104, 40, ["lww", "Nlw", "Nlw", "Nlw", "lww", "lww"], "ww", "n")
    frames += [Canvas(104, 104), Canvas(104, 104)]
    scatter(frames, [FLUFF[1].outlined("n"), *FLUFF[2:]], 13, 32, 45)
    return scatter(frames, [twinkle.recoloured("cC", "Oy") for twinkle in TWINKLE], 7, 20, 46)


def burning() -> list[Canvas]:
    frames = []
    for beat in range(4):
        frame = Canvas(18, 22)
        for phase, x, y in ((0, 5, 1), (2, 1, 5), (1, 9, 4)):
            frame.paste(FLAMES[(beat + phase) % 4].outlined("r"), x, y + 1)
        frames.append(frame.dot(4 + beat % 2, 4 - beat, "y").dot(13, 1 + (5 - beat) % 4, "O"))
    return frames


def love() -> list[Canvas]:
    life = [SPECK, SMALL_HEART, HEART, HEART, HEART, SMALL_HEART, SPECK]
    frames = [Canvas(28, 52) for _ in range(10)]
    for delay, x, largest in ((0, 14, HEART), (2, 6, SMALL_HEART), (3, 22, SMALL_HEART)):
        for age, heart in enumerate(life):
            sway = sin(age * 1.2 + x) * 1.3
            frames[delay + age].centre(largest if heart is HEART else heart, x + sway, 20 - age * 2.5)
    return frames


def sheets() -> Sheets:
    def play(frames: list[Canvas], ms: int | list[int]) -> list[Tag]:
        return [Tag("play", frames, ms, once=True)]

    clang = (CLANG[0].outlined("K"), CLANG[1].outlined("n"), *CLANG[2:])
    blast_ms = [30, 40, 50, 60, 60, 60, 60, 60]
    fluff = cloud(84, 36, ["iww", "isw", "Piw", "Pis", "isw", "isw"], "iw", "P")
    fire = cloud(56, 24, ["Oyw", "oOy", "RoO", "rRo", "pPR", "ppP"], "yw", "r")
    return {
        "fluff_blast": play(scatter(fluff, [FLUFF[2].recoloured("lN", "iP"), *FLUFF[3:]], 11, 26, 40), blast_ms),
        "big_puff": play(big_puff(), [50, 60, 80, 90, 90, 90, 90, 90, 90, 90]),
        "blast_small": play(scatter(fire, [draw("yy yO"), draw("O"), draw("o")], 9, 20, 27), blast_ms),
        "clang": play([frame.framed(16, 16) for frame in clang], 45),
        "zap": play([frame.outlined("U") for frame in ZAP], [60, 50, 50, 40]),
        "love": play(love(), 70),
        "burning": [Tag("idle", burning(), 80)],
    }
