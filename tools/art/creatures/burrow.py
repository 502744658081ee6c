"""Where bunnies come from: the burrow, the gate, and the digging that announces them."""

import numpy as np

from canvas import Canvas, draw, draw_all
from sheet import Sheets, Tag

from .puppet import Puppet

MOUND = draw("""
    ...........H..H...............
    ........H.HHhHHh.H............
    .......HHHHhHhhhHhh.h.........
    ......HHhHhhhhghhhghgg........
    .....HhhhghhgBhggBhgggg.......
    .....hgTgBTgTTgtTtgBEgEB......
    ....sTTTTTsssssTTTTttBEtB.....
    ...sTTsTTssTtBBBBtTTtttBtB....
    ...TTTTtsTtbkkkkkkbtTttttB....
    ..sTtTTTTtbkkkkkkkkbtTtlNBB...
    ..TTTTTsTbkkkkkkkkkkbTtNnbB...
    .sTlNTtTtkkkkkkkkkkkkttBBBBB..
    .TTNnBtTtkkkkkkkkkkkkttBtBBB..
    .TtBBttTBkkkkkkkkkkkkBtBBBbBb.
    sTtttTtTBkkkkkkkkkkkkBtBtBBBb.
    TttTtttTBKkkkkkkkkkkKBtBBBbBbb
    tBttBtTTtbKKKKKKKKKKbtTtBbBBbb
    .BBBBtTsTTtBbbbbbbBtTTttBBbbb.
    ...BBBttTTTsTTtTTTTttBBBbbb...
    .......BBBtttBBtttBBBb........
""")
CARROT = draw("H.H. .Hh. hHh. .Oo. .oR.")
EYES, EYES_SHUT, EYES_CROSS = draw_all("""
    ww..ww ...... R....R
    wk..wk ...... oR..Ro
    ww..ww NN..NN yo..oy
""")
POPPING = draw("""
    .ww..ww.
    .wi..wi.
    .wi..wi.
    .wwwwww.
    wwkwwkwl
    wwkwwkwl
    wiwiiwil
    .llllll.
""")
CLODS = [draw(text).outlined("b") for text in ("sT. TTt .tB", "sT tB", "T")]
GATE = draw("""
    .....--====--.....
    ...-=dttttddB=-...
    .-=tdBbbbbbbBdB=-.
    -=tdbKkkkkkkKbBB=-
    -tdbKkkkkkkkkKbdB-
    -dBbKkkkkkkkkKbtB-
    -=dBbKKKKKKKKbtd=-
    .-=dtBbbbbbbBtd=-.
    ..--=dttTtttd=--..
    .....--====--.....
""")
HEAPS = draw_all("""
    ................ ................ ................ .....ww..ww.....
    ................ ................ ................ .....wi..wi.....
    ................ ................ .....ww..ww..... .....wi..wi.....
    ................ ................ .....wisTwi..... ....swisTwit....
    ................ ......ssT....... ....sTkkTkkt.... ...sTkkkkkktB...
    ......sT........ ....ssTkTTt..... ...ssTTTtTttB... ..ssTTsTTtTttB..
    ....sTTktB...... ...sTTkTtkttB... .ssTTtTTttBtBB.. ssTTtTTttBtttBBB
    ...TttBtBBB..... ..TttBttBtBBBb.. TttBttBtBBtBBBb. TttBttBtBBtBBBbb
""")


def stretched(drawing: Canvas, wider: int, taller: int) -> Canvas:
    """Repeats columns and rows from either side of the hole, or drops rows when `taller` is negative."""
    rows = [*range(7 + min(taller, 0)), *(7 + i * 2 for i in range(taller)), *range(7, drawing.height)]
    columns = [*range(drawing.width), *(c for i in range(wider) for c in (6 + i * 3, 23 - i * 3))]
    return Canvas.of(drawing.pixels[np.ix_(sorted(rows), sorted(columns))])


def throw(puppet: Puppet, age: float, reach: float, up: int, smaller: int = 0) -> None:
    """Clods on their arcs, `age` running from 0 to 1."""
    for index, (across, height) in enumerate(((-1, 0.7), (-0.5, 1), (0.1, 1.2), (0.6, 0.9), (1, 0.6))):
        arc = height * reach * age * (3.2 - 2.6 * age)
        clod = CLODS[min(2, index % 2 + smaller + (age > 0.7))]
        puppet.put(clod, round(across * reach * (0.55 + 0.45 * age)) - 2, round(up + arc))


def mound(eyes: Canvas, look: int = 0, wider: int = 0, taller: int = 0, slide: int = 0) -> Puppet:
    puppet = Puppet((48, 64), slide=slide, drop=8).put(stretched(MOUND, wider, taller), -15 - wider, 0)
    puppet.put(CARROT, 7 + wider, 12 + taller)
    return puppet.put(eyes, look - eyes.width // 2, 4 if eyes is POPPING else 6).finish(18)


def dig() -> list[Canvas]:
    frames = []
    for beat, heap in enumerate((0, 0, 1, 1, 1, 2, 2, 3, 3, 3)):
        puppet = Puppet((28, 40), slide=beat % 2).put(HEAPS[heap], -8, 0).finish(5 + heap * 1.5)
        throw(puppet, (beat % 5 + 1) / 5, 7 if beat < 5 else 10, 2, smaller=1)
        frames.append(puppet.canvas)
    return frames


def sheets() -> Sheets:
    idle = [mound(EYES), mound(EYES.mirrored(), -2), mound(EYES, 2), mound(EYES_SHUT)]
    windup = [
        mound(EYES_CROSS, 0, wider, taller, beat % 2).warn(-2, 21 + taller, beat)
        for beat, (wider, taller) in enumerate(((0, 1), (1, 1), (1, 2), (2, 3), (2, 4)))
    ]
    bite = [mound(POPPING, 0, 0, 4), mound(POPPING, 0, 2, -2), mound(EYES_SHUT, 0, 1, -1), mound(EYES_SHUT)]
    for step, puppet in enumerate(bite):
        throw(puppet, (step + 1) / 4, 18, 8)
    return {
        "burrow": [
            Tag("idle", [puppet.canvas for puppet in idle], [700, 500, 500, 130]),
            Tag("windup", windup, 100, once=True),
            Tag("bite", [puppet.canvas for puppet in bite], 60, once=True),
        ],
        "gate": [Tag("idle", [GATE.framed(20, 12)])],
        "dig": [Tag("idle", dig(), 60, once=True)],
    }
