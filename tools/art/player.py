"""The fire mage, posed from parts so that her hat and braid can trail her body."""

from canvas import Canvas, draw, draw_all
from sheet import Sheets, Tag

SIZE = (36, 44)
LEFT, TOP = 10, 5  # of the hat, standing; puts her feet 4 px below the frame's centre

HAT, HAT_NOD, HAT_BLOWN = draw_all("""
    ....ooR.........  ................  ................
    ..ooRRRR........  ...oooRR........  .Oo..ooR........
    .oRrrRRRR.......  .ooRRRRRR.......  ..RooRRRR.......
    .O..roRRRr......  .Rr.roRRRr......  ...rrRRRRr......
    ....oRRRRRr.....  .O..oRRRRRr.....  ....oRRRRRr.....
    ....OyyOOOo.....  ....OyyOOOo.....  ....OyyOOOo..RR.
    .oooRrrrrrrRRR..  .oooRrrrrrrRRR..  ..ooRrrrrrrRRRr.
    oRRRRRRRRRRRRRr.  oRRRRRRRRRRRRRr.  ooRRRRRRRRRRrr..
    .rrrrrrrrrrrrr..  .rrrrrrrrrrrrr..  Rrrrrrrrrrrr....
""")
FACE, FACE_BLINK, FACE_FIERCE = draw_all("""
    KpKKKTKKKK  KpKKKTKKKK  KpKKKTKKKK
    pPpTksTsk.  pPpTssTss.  pPpkksTsk.
    ppssksssks  ppskksskks  ppssksssks
    KpsisssssT  KpsisssssT  KpsissrssT
    .KKTssssT.  .KKTssssT.  .KKTssssT.
""")
BRAID, BRAID_SWUNG, BRAID_FLYING = draw_all("""
    ....p  ....p  p..Pp
    ...Pp  ..PpK  pOpKK
    ...pK  .OpK.  .....
    ...O.  pp...  .....
    ..pp.  .....  .....
""")
ROBE, ROBE_SWEPT, ROBE_FLARED = draw_all("""
    ....OyOOOo..  ....OyOOOo..  ....OyOOOo..
    ...oRRRORr..  ..ooRRRORr..  ooooRRRORr..
    ...oRrsORr..  .oRRrsRORr..  ORRRRRrsRr..
    ..oRRRrorrr.  ORRRRrRorr..  .OORRRrorr..
    ..OOOOOoooo.  .OOOOOOooo..  ...OOOOoo...
""")
STAND, STRIDE, PASS, KICK, TUCK = draw_all("""
    ............  ............  ............  ............  ............
    ....tB..tB..  ..tB.....tt.  .....Btt....  .tt......BB.  .tt.BB......
""")
STAFF = draw("... ... .TtB .tB .t. .t. .t. t.. t.. B.. B..")
STAFF_AIMED = draw("......t. .....tB. ....t.BB ...tB... ..tB.... .tB..... BB......")
FLAMES = draw_all("""
    .o.  o..  ...  ..o
    .Oo  oO.  .o.  .Oo
    OyO  OyO  OyO  OyO
    ywy  ywy  ywy  ywy
""")
FLARES = draw_all("""
    ...y...  .o...o.  .......  .......
    ..OyO..  ..OyO..  ...o...  .......
    .OwwwO.  .OywyO.  ..OyO..  ...O...
    yywwwyy  .ywwwy.  .oywyo.  ..OwO..
    .OwwwO.  .OywyO.  ..OyO..  ...O...
    ..OyO..  ..OyO..  ...o...  .......
    ...y...  .o...o.  .......  .......
""")
HAND = draw("RRss rrsT")
FALLEN = draw("""
    ..ppPPpp...........
    .pPPpppppK..oooR...
    .pPppKpppKOoRRRRO..
    ppKTssTssKORRRRRO.t
    pKkksskksTORRrRROtB
    pKissssisTORrsRrO..
    .K.TssssTssrrrrrotB
""")


def pose(
    *, hat: Canvas = HAT, face: Canvas = FACE, braid: Canvas = BRAID, robe: Canvas = ROBE, feet: Canvas = STAND,
    flame: int = 0, casting: bool = False, rise: int = 0, nod: int = 0, lean: int = 0, hat_lag: int = 0,
) -> Canvas:
    frame = Canvas(*SIZE)
    x, y = LEFT, TOP - rise
    frame.paste(feet, x + 1, y + 18).paste(robe, x + 1, y + 14)
    frame.paste(braid, x - 2 + lean, y + 11 + nod).paste(face, x + 3 + lean, y + 9 + nod)
    frame.paste(hat, x + lean, y + nod + hat_lag).outline()

    held = Canvas(*SIZE)
    if casting:
        reach = (2, 1, 0, 0)[flame]
        held.paste(STAFF_AIMED, x + 10 + reach, y + 12).paste(HAND, x + 10 + reach, y + 15).outline()
        held.centre(FLARES[flame].outlined("r"), x + 18 + reach, y + 11)
    else:
        held.paste(STAFF, x + 15 + lean, y + 9).paste(HAND, x + 13 + lean, y + 15).outline()
        held.paste(FLAMES[flame].outlined("k"), x + 15 + lean, y + 6)
    return frame.paste(held).shadow(18, 26, 8, 3)


def run(casting: bool) -> list[Canvas]:
    steps = [
        (STRIDE, 1, ROBE_SWEPT, HAT_BLOWN, BRAID_SWUNG),
        (PASS, 0, ROBE, HAT, BRAID_FLYING),
        (TUCK, 1, ROBE_SWEPT, HAT_NOD, BRAID_SWUNG),
        (KICK, 2, ROBE_FLARED, HAT_NOD, BRAID_SWUNG),
        (KICK, 1, ROBE_SWEPT, HAT_BLOWN, BRAID_SWUNG),
        (PASS, 0, ROBE, HAT, BRAID_FLYING),
        (TUCK, 1, ROBE_SWEPT, HAT_NOD, BRAID_SWUNG),
        (STRIDE, 2, ROBE_FLARED, HAT_NOD, BRAID_SWUNG),
    ]
    face = FACE_FIERCE if casting else FACE
    return [
        pose(feet=feet, rise=rise, robe=robe, hat=hat, braid=braid, face=face, lean=1, flame=i % 4, casting=casting)
        for i, (feet, rise, robe, hat, braid) in enumerate(steps)
    ]


def fallen(rise: int, hat_x: int, hat_y: int, hat: Canvas) -> Canvas:
    frame = Canvas(*SIZE).paste(STAFF.turned(1).outlined(), 19, 25)
    frame.paste(FALLEN.outlined(), 11, 18 - rise).paste(hat.outlined(), hat_x, hat_y)
    return frame.shadow(18, 26, 12, 3)


def sheets() -> Sheets:
    idle = [
        pose(flame=i % 4, nod=int(i % 8 >= 4), hat=HAT_NOD if i % 8 in (5, 6, 7, 0) else HAT,
             face=FACE_BLINK if i == 10 else FACE)
        for i in range(16)
    ]
    cast = [
        pose(casting=True, flame=i, face=FACE_FIERCE, hat=hat, braid=braid, robe=robe)
        for i, (hat, braid, robe) in enumerate([
            (HAT_BLOWN, BRAID_FLYING, ROBE_SWEPT), (HAT_BLOWN, BRAID_FLYING, ROBE_SWEPT),
            (HAT, BRAID_SWUNG, ROBE_SWEPT), (HAT, BRAID_SWUNG, ROBE),
        ])
    ]
    dash = [
        pose(hat=HAT_BLOWN, face=FACE_FIERCE, braid=BRAID_FLYING, robe=ROBE_FLARED, feet=TUCK,
             lean=3, nod=1, rise=rise, flame=1)
        for rise in (1, 2)
    ]
    down = [
        pose(face=FACE_BLINK, hat=HAT_BLOWN, braid=BRAID_FLYING, feet=STRIDE, lean=-1, rise=2, hat_lag=-1),
        pose(face=FACE_BLINK, hat=HAT_BLOWN, braid=BRAID_SWUNG, feet=KICK, lean=-3, nod=1, hat_lag=-4),
        fallen(0, 3, 3, HAT_BLOWN), fallen(1, 1, 7, HAT), fallen(0, 1, 12, HAT), fallen(0, 0, 15, HAT_NOD),
    ]
    return {"player": [
        Tag("idle", idle, 120),
        Tag("run", run(False), 60),
        Tag("cast", cast, [33, 33, 33, 34]),
        Tag("run_cast", run(True), 60),
        Tag("dash", dash, 83),
        Tag("down", down, [90, 90, 90, 90, 90, 400], once=True),
    ]}
