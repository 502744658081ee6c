"""The jackalope: a long tan hare whose antlers tip forward when it means to charge."""

from canvas import Canvas, draw, draw_all
from effects import DUST
from sheet import Sheets, Tag

from .puppet import HOP_MS, Puppet

ANTLERS = draw("""
    w..w.......w..w
    w..w.......w..w
    ww.s..w.w..s.ws
    .wss..s.s..wss.
    ..sswws.swwss..
    .....sT.sT.....
    .....T...T.....
""")
ANTLERS_LOWERED = draw("""
    ....w...w...
    ...ws..ws...
    ...s..ws...w
    ..wswwswwwws
    .wsT........
    sT....w.....
    ..T..ws....w
    ..Tswsswwwws
""")
CALM, BLINK, ANGRY = draw_all("""
    .ssssT... .ssssT... .ssssT...
    sTTTTTT.. sTTTTTT.. sTkkTTT..
    TTTwkTTT. TTTTTTTT. TTTRkkTT.
    TTTkkTssi TTTkkTssi TTTRRTssi
    tTTTTssss tTTTTssss tTTTTsskk
    .ttTsssw. .ttTsssw. .ttTsskww
""")
EAR, EAR_FLICK, EAR_FLAT = draw_all("""
    BB...... ........ ........
    BTss.... ........ ........
    .TiiTs.. BBsssTs. BBssssT.
    ..tTiiT. BTiiiiT. .BTiiiiT
    ....ttT. ..ttttT. ....tttT
""")
SIT, CROUCH, LEAP, LAND, GATHER = draw_all("""
    ..........TTT.... ................. ..........TTT.... ww.ssTT.......... .....ssTT........
    ....ssTTtTTsss... ww.ssTTt......... .....ssTTTTsss... wlsTTTTTt........ ww.ssTTTTtT......
    ...sTTtTTtTwws... wlsTTtTTtT....... ww.ssTtTTtTwws... .TTTtTTtTTTT..... wlsTTtTTtTTTT....
    wwsTTTTTTTTwws... .sTTTTTTTTTTT.... wlsTTTTTTTTwsTTs. tTTTTtTTTTTTss... .TTTTTTTTTTsss...
    wlTTTTTtTTsws.... .TTTTTtTTTTsss... .tTTTTtssss...tB. Btt.ttssssTsw.... ..tTTTTtssTsw....
    ..tTTTTtssTt..... .tTTTTtssTTss.... .tTTtt........... B.........tTT.... ...ttTTTttTt.....
    ..ttTTt..tTt..... ..tTTt....tT..... tTt.............. ...........tTT... .....tTTsBT......
    ...tTTssB.TsB.... ..tTTssB..tTsB... BB............... ............tsB.. ......BB.B.......
""")
PAW_RAISED, PAW_SCRAPED = draw_all("""
    TTTs. ...TT
    ..tsB .sTt.
    ..... Bst..
""")


def pose(
    body: Canvas, head: Canvas = CALM, ear: Canvas = EAR,
    *, rise: int = 0, duck: int = 0, lean: int = 0, slide: int = 0,
) -> Puppet:
    puppet = Puppet((48, 56), rise, slide).put(body, -10, 0)
    x, up = lean - 1, 6 - duck
    puppet.put(ear, x - 7, up + 2).put(head, x, up)
    if head is ANGRY:
        puppet.put(ANTLERS_LOWERED, x + 3, up + 5)
    else:
        puppet.put(ANTLERS, x - 4, up + 6)
    return puppet.finish(9.5)


def sheets() -> Sheets:
    idle = [pose(SIT), pose(SIT, ear=EAR_FLICK), pose(SIT), pose(SIT, BLINK, EAR_FLICK, duck=1)]
    hop = [
        pose(LEAP, rise=1, duck=-1), pose(LEAP, ear=EAR_FLAT, rise=4, duck=-1, lean=1),
        pose(GATHER, ear=EAR_FLICK, rise=6, lean=1), pose(LAND, rise=3, duck=1, lean=2),
        pose(CROUCH, BLINK, EAR_FLAT, duck=3, lean=1), pose(SIT, ear=EAR_FLICK, duck=1),
    ]
    windup = []
    for beat in range(6):
        puppet = pose(CROUCH, ANGRY, EAR, duck=2 if beat == 0 else 4, lean=2, slide=-1 - beat % 2)
        paw, x, up = (PAW_SCRAPED, -3, -1) if beat % 2 else (PAW_RAISED, 0, -2)
        puppet.put(paw.outlined("K"), x, up)
        windup.append(puppet.put(DUST[beat % 3 + 1], -19, -2).warn(0, 17, beat))
    charge = [
        pose(body, ANGRY, EAR_FLAT, rise=rise, duck=3, lean=3).put(DUST[step], -19 - step, -2 - rise).canvas
        for step, (body, rise) in enumerate(((LEAP, 1), (LEAP, 2), (LAND, 0), (GATHER, 1)))
    ]
    return {"jackalope": [
        Tag("idle", [puppet.canvas for puppet in idle], [600, 140, 500, 160]),
        Tag("hop", [puppet.canvas for puppet in hop], HOP_MS, once=True),
        Tag("windup", windup, 100, once=True),
        Tag("bite", charge, 50),
    ]}
