"""The clock hare: brass and violet, all angles, with a key that never stops turning."""

from canvas import Canvas, draw, draw_all
from sheet import Sheets, Tag

from .puppet import Puppet

EARS, EARS_TICK, EARS_BACK = draw_all("""
    ...yO..yO. ...yO..... ..........
    ...yV..yV. ...yV..... ..........
    ...yV..yV. ...yV..yOO ..yO......
    ...yV..yV. ...yV..yVv ..yVO.....
    ...Ov..Ov. ...Ov..Ov. yO.OVO....
    ...Ov..Ov. ...Ov..Ov. yVVO.vO...
    ....t..t.. ....t..t.. .OvvOOt...
""")
HEAD, ALARMED, GAPE = draw_all("""
    .yyyOO.. .yyyOO.. .yyyOOO.
    yyOuCCO. yyOkwRO. yOkwROOV
    yOOuCwOV yOOkRROV OOkRRkww
    tOOOOOOt tOOOOkkt tOOkk...
    .tttkww. .tttkww. .ttOOOt.
""")
CHEST = draw("""
    .VVyyO..
    VVywwwO.
    VywwwwlO
    vywwkwlt
    vOwwwwlt
    vvOlllt.
    .vpttt..
""")
HANDS = draw_all("""
    .k. ... ... ...
    .k. .kk .k. kk.
    ... ... .k. ...
""")
KEYS = draw_all("""
    yyO... ...... ...... ......
    y.O... yyO... ...... OOt...
    OOO... OOO... ...... Ott...
    ..OOtt ..OOtt yyyOtt ..OOtt
    yyO... OOt... ...... yyO...
    y.t... Ott... ...... OOO...
    Ott... ...... ...... ......
""")
STAND, STRIDE, PASS, KICK, COILED = draw_all("""
    ....Ov.t..... ...Ov..OOt... ....OvOt..... ...tv.OO..... .............
    ...O...t..... .OO......t.y. .....Ot.t.... ytt....O..... .............
    ...tO..tt.... yt........O.. ....tO.tt.... t......O..... ..OOtv.Ot....
    ....yyO.OOt.. ............. .....yyO..... .......yyO... ...yyOO.OOt..
""")
RINGING = draw_all("""
    w.............w ...............
    .w...........w. y.............y
    ............... ...............
    ww...........ww .y...........y.
""")


def pose(
    tick: int, legs: Canvas = STAND, head: Canvas = HEAD, ears: Canvas = EARS,
    *, rise: int = 0, lean: int = 0, slide: int = 0,
) -> Puppet:
    puppet = Puppet((40, 62), rise, slide).put(legs, -6, 0)
    up = 2 if legs is COILED else 4
    x = lean // 2
    puppet.put(KEYS[tick % 4], x - 10, up).put(CHEST, x - 4, up).put(HANDS[tick % 4], x - 1, up + 2)
    duck = lean // 3
    return puppet.put(head, lean - 2, up + 7 - duck).put(ears, lean - 6, up + 12 - duck).finish(6.5)


def sheets() -> Sheets:
    steps = ((STRIDE, 2), (KICK, 0), (PASS, 0), (STAND, 1))
    run = [pose(tick, legs, ears=EARS_BACK, rise=rise, lean=3).canvas for tick, (legs, rise) in enumerate(steps)]
    windup = [
        pose(-beat, COILED, ALARMED, slide=-(beat % 2)).put(RINGING[beat % 2], -7, 14).warn(-1, 22, beat)
        for beat in range(5)
    ]
    bite = [
        pose(0, STRIDE, GAPE, EARS_BACK, rise=2, lean=4, slide=2),
        pose(1, STRIDE, GAPE, EARS_BACK, rise=1, lean=5, slide=4),
        pose(2, KICK, ALARMED, EARS_BACK, lean=5, slide=4), pose(3, COILED, ears=EARS_TICK, lean=1, slide=1),
    ]
    return {"clock_hare": [
        Tag("idle", [pose(tick, ears=EARS_TICK if tick > 1 else EARS).canvas for tick in range(4)], 250),
        Tag("run", run, 70),
        Tag("windup", windup, 80, once=True),
        Tag("bite", [puppet.canvas for puppet in bite], 50, once=True),
    ]}
