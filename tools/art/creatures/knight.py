"""The pot-lid knight, in a saucepan and a tabard. Its lid is in `shields`."""

from canvas import Canvas, draw, draw_all
from sheet import Sheets, Tag

from .puppet import Puppet

PAN = draw("""
    ......lwwllNNn.
    ......lwlNNNnn.
    ......lwlNNNnn.
    tTTtt.lwlNNNnn.
    B.BBBlwwlllNNnn
""")
EARS, EARS_BACK = draw_all("""
    .ww..ww. ww..ww..
    .wi..wi. wiw.wiw.
    .wi..wi. .wil.wil
    .wl..wl. ..wl..wl
""")
STERN, BLINK, FIERCE = draw_all("""
    NNNkNNNkN NNNNNNNNN NNkkNNNkk
    lwwkwwwkl lwkkwwwkk lwRRwwwRR
    lwiwwiwwl lwiwwiwwl lwwwkwkwl
    .Nllwwll. .Nllwwll. .Nllkkkl.
""")
TABARD = draw("...cccyUU. wwccyyyyUu wlUccUyUuu ..tttOtBB.")
STAND, STRIDE, PASS, KICK = draw_all("""
    ..UU..uu.. .UU...uuww ...UUuu... wwUU..uu..
    ..www.lll. ww........ ...lwww... .......lll
""")
SPOON, SPOON_BACK, SPOON_DOWN = draw_all("""
    .ss. .ssT..... .........
    sstT sstTT.... .........
    sttT sttTt.... .........
    sTTt .TTTt.... .........
    .Tt. ....Tt... .........
    .T.. .....Tt.. .........
    .T.. ......ww. .......sss.
    ww.. ......wl. wwTTTTsttsT
    wl.. ......... wl....TTTTt
    .t.. ......... .......ttt.
""")
SWISH = draw("wwww..... ..lwww... ....www.. .....www. .....lww. ......www ......lww ......lww")


def pose(
    feet: Canvas = STAND, face: Canvas = STERN, ears: Canvas = EARS, spoon: Canvas = SPOON,
    *, rise: int = 0, duck: int = 0, lean: int = 0, rattle: int = 0,
) -> Puppet:
    puppet = Puppet((44, 56), rise).put(feet, -6, 0).put(TABARD, -6, 2)
    up = 6 - duck
    puppet.put(face, lean - 4, up).put(ears, lean - 3, up + 9).put(PAN, lean - 9, up + 4 + rattle)
    x, up = (-13, 5) if spoon is SPOON_BACK else (3, 2) if spoon is SPOON_DOWN else (7, 3)
    return puppet.put(spoon, x + lean, up - duck, "K").finish(7.5)


def sheets() -> Sheets:
    idle = [pose(), pose(duck=1), pose(), pose(face=BLINK, ears=EARS_BACK, duck=1)]
    run = [
        pose(feet, ears=EARS_BACK if rise else EARS, rise=rise, duck=int(not rise), lean=1).canvas
        for feet, rise in ((STRIDE, 1), (STAND, 0), (PASS, 1), (KICK, 2), (STAND, 0), (PASS, 1))
    ]
    windup = [
        pose(STAND, FIERCE, EARS, SPOON_BACK, lean=-1 - beat % 2, duck=beat % 2).warn(-2, 20, beat) for beat in range(5)
    ]
    bite = [
        pose(KICK, FIERCE, EARS_BACK, SPOON, rise=2, lean=2),
        pose(STRIDE, FIERCE, EARS_BACK, SPOON_DOWN, lean=3).put(SWISH, 10, 7),
        pose(STRIDE, FIERCE, EARS, SPOON_DOWN, lean=3, duck=2, rattle=1), pose(face=BLINK, lean=1, duck=1),
    ]
    return {"knight": [
        Tag("idle", [puppet.canvas for puppet in idle], [420, 320, 420, 160]),
        Tag("run", run, 80),
        Tag("windup", windup, 100, once=True),
        Tag("bite", [puppet.canvas for puppet in bite], 50, once=True),
    ]}
