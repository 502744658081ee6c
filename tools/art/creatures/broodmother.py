"""The Broodmother: a matron in bonnet and apron, with a rolling pin and a kit in her pocket."""

from math import cos, radians, sin

import masks
from canvas import Canvas, draw, draw_all
from effects import DUST, FLUFF
from sheet import Sheets, Tag

from .puppet import Puppet

SIZE, DROP = (104, 120), 10
FUR, DRESS, LINEN = "tTs", "pPi", "lww"

HEAD = draw("""
    .......tttttttttt.......
    .....ttTTTTsTTTTTtt.....
    ....tTTTssssssTTTTTt....
    ...tTTTTTTssTTTTTTTTt...
    ...TTTTTTTTTTTTTTTTTt...
    ..sTTTTTTTTTTTTTTTTTtt..
    ..sTTTTTTTTTTTTTTTTTTt..
    .ssTTTTTTTTTTTTTTTTTTtt.
    sssTTTTTTTTssssTTTTTTTtt
    ssTiiiTTTsssiiissTTiiiTt
    sTTiiiTTsssssPssssTiiiTt
    TTTTTTTTsssssbssssTTTTtt
    tTTTTTTTssssssssssTTTttt
    .ttTTTTTTssssssssTTTttt.
    ..tttTTTTTssssssTTtttt..
    ....ttttttTTTTTttttt....
""")
STERN, SHUT, FURIOUS = draw_all("""
    bbb..........bbb ................ bb............bb
    ..bbbb....bbbb.. .bbbbb....bbbbb. .bbb........bbb.
    .kkkkk....kkkkk. ................ .kkbbb....bbbkk.
    .wwkkw....wwkkw. .k...k....k...k. .wwRRkk..kkRRww.
    yCCkkCyyyyCCkkCy yCkkkCyyyyCkkkCy yCRRRCyyyyCRRRCy
    .OOOOO....OOOOO. .OOOOO....OOOOO. .OOOOO....OOOOO.
""")
PURSED, ROARING = draw_all("""
    ......... .kkkkkkk.
    .bbbbbbb. kkwwlwwkk
    b..wwl..b krwwlwwrk
    ...wwl... krrrrrrrk
    ...TTT... .kRiiiRk.
    ......... ..kkkkk..
""")
EAR, EAR_BENT = draw_all("""
    ..ssT... ............
    .ssTTt.. ............
    ssTiTTt. ...sssTT....
    sTiiiTt. ..ssTTTTTt..
    sTiiPTt. .ssTiTTTTTt.
    sTiiPTt. .sTiiPtTTTTt
    sTiiPTt. .sTiPPttTTTt
    sTiiPTt. .sTiPTt.tTTt
    .TiiPTt. .sTiPTt..ttt
    .TTiPtt. .TTiPtt.....
    ..TiPt.. .TTiPt......
    ..TTtt.. ..TTtt......
    ..TTtt.. ..TTtt......
""")
BOW = draw("CCc...CCc CcccUcccU ccUUCUUcU .U.cUc.U. ..cU.cU..")
POCKET = draw("""
    iiiiiiiiiii
    iwiwiwiwiwP
    iiiiRiRiiiP
    iiiiRRRiiiP
    .iiiiRiiiP.
    ..PPPPPPP..
""")
BABY = draw(".ws.ws. .wi.wi. .wssss. wsksksT ssisssT").outlined("K")
FOOT = draw("..sssTTTT.. .sTTTTTTTTt sTTTTtTTtTt ttttBttBttB")
PAW = draw(".ssTT. ssTTTt sTTTTt TTtTtt .tttt.")


def skirt(puppet: Puppet, sway: int, squash: int) -> None:
    wide, top = 21 + squash, 30 - squash
    puppet.put(FLUFF[0], -wide - 5, 7)
    dress = puppet.paint(puppet.shape(
        (-10, top), (-17, top - 7), (-wide, 13), (-wide + sway, 3), (-wide + sway, 3), (sway, 1), (wide + sway - 1, 3),
        (wide + sway - 1, 3), (wide, 14), (17, top - 7), (10, top),
    ), DRESS, 4)
    for row, up in enumerate(range(6, top - 4, 3)):
        for x in range(-20 + row % 2 * 2, 21, 4):
            puppet.canvas.fill(puppet.oval(x + 0.5, up + 0.5, 0.6) & puppet.canvas.where("P"), "i")
    puppet.canvas.fill(masks.rim(dress, 0, 2) & puppet.oval(0, 0, 40, 6), "K")
    apron = puppet.shape((-6, top - 2), (-7, top - 10), (-7, top - 10), (-11, 14), (-9 + sway, 6), (3 + sway, 4),
        (14 + sway, 6), (16, 14), (11, top - 10), (11, top - 10), (10, top - 2))
    for x, up in ((-11, 11), (-9, 7), (-5, 5), (-1, 4), (3, 4), (7, 4), (11, 5), (15, 7), (17, 11)):
        puppet.paint(puppet.oval(x + sway, up, 2.2), LINEN, edge="")
    puppet.paint(apron, LINEN, 2, "")
    puppet.canvas.fill(masks.rim(apron, 0, 1) & puppet.oval(3, 0, 30, 11), "N")
    puppet.canvas.fill(puppet.limb([(-16, top - 9), (2, top - 11), (16, top - 9)], 0.8) & dress, "l")
    puppet.put(BABY, -1, 11 - (sway > 0)).put(POCKET, -2, 7)


def head(puppet: Puppet, x: int, up: int, eyes: Canvas, flop: int) -> None:
    puppet.paint(puppet.oval(x - 2, up + 11, 14, 11), "UcC", 2)
    puppet.put(EAR, x - 11 - flop, up + 19 - flop, "K")
    puppet.put(EAR if eyes is FURIOUS else EAR_BENT, x + 2, up + 19 - flop, "K")
    frill = puppet.oval(x, up + 9, 12, 9)
    for angle in range(-6, 200, 24):
        frill |= puppet.oval(x + 12.5 * cos(radians(angle)), up + 8 + 9.5 * sin(radians(angle)), 2.4)
    puppet.paint(frill, LINEN, edge="U")
    puppet.put(HEAD, x - 12, up, "B").put(eyes, x - 7, up + 7)
    puppet.put(BOW, x - 3, up - 5, "u").put(ROARING if eyes is FURIOUS else PURSED, x - 3, up - 1)


def rolling_pin(puppet: Puppet, hand: masks.Point, angle: int) -> None:
    def along(*lengths: float) -> list[masks.Point]:
        return [(hand[0] + far * cos(radians(angle)), hand[1] + far * sin(radians(angle))) for far in lengths]

    puppet.paint(puppet.limb(along(-4, 23), 1.4), "BtT")
    barrel = masks.line(puppet.size, [puppet.at(x - 0.5, up + 0.5) for x, up in along(5, 19)], 7)
    puppet.paint(barrel, "Tsw", 2)


def pose(
    eyes: Canvas = STERN, hand: masks.Point = (23, 18), pin: int = 75,
    *, rise: int = 0, squash: int = 0, sway: int = 0, lean: int = 0, step: int = 0,
) -> Puppet:
    puppet = Puppet(SIZE, rise, drop=DROP)
    skirt(puppet, sway, squash)
    puppet.put(FOOT, -16 + step, -2 + max(step, 0), "K").put(FOOT, 9 - step, -2 + max(-step, 0), "K")
    top = 26 - squash
    puppet.paint(puppet.limb([(-15, top - 2), (-22, top - 7), (-16, top - 11)], 3, 2.4), FUR)
    puppet.paint(puppet.oval(-14, top - 1, 5, 4.5), DRESS, 2)
    puppet.paint(puppet.limb([(15, top - 2), hand], 3), FUR)
    puppet.paint(puppet.oval(15, top - 1, 4.5), DRESS, 2)
    head(puppet, 2 + lean, top - 1, eyes, max(0, min(2, squash)))
    rolling_pin(puppet, hand, pin)
    return puppet.put(PAW, hand[0] - 3, hand[1] - 3, "K").finish(25)


def sheets() -> Sheets:
    idle = [pose(), pose(pin=70, squash=1), pose(pin=65, hand=(23, 17), squash=1, sway=1), pose(pin=70),
        pose(), pose(SHUT, pin=70, squash=1)]
    run = [
        pose(hand=(23, 19 + rise), pin=72 + step * 4, rise=rise, squash=squash,
            sway=-step // 2, lean=2, step=step).canvas
        for step, rise, squash in ((2, 1, 0), (1, 2, -1), (0, 0, 2), (-2, 1, 0), (-1, 2, -1), (0, 0, 2))
    ]
    windup = [pose(SHUT, (22, 22), 80, squash=2).warn(-24, 38, 0, loud=True)] + [
        pose(FURIOUS, (21 - beat % 2, 32 + min(beat, 4)), 80 + min(beat, 4) * 6,
            squash=-2, lean=-2 - beat % 2, sway=beat % 2)
        .warn(-24, 40, beat, loud=True)
        for beat in range(1, 7)
    ]
    bite = [
        pose(FURIOUS, (23, 30), 50, rise=4, squash=-2, lean=2),
        pose(FURIOUS, (23, 10), -15, squash=4, lean=5).put(DUST[1], 36, -2).put(DUST[1], -36, -2),
        pose(FURIOUS, (23, 10), -15, squash=3, lean=4).put(DUST[2], 39, -1).put(DUST[2], -39, -1),
        pose(SHUT, (23, 14), 30, squash=1, lean=2).put(DUST[3], 40, 0).put(DUST[3], -41, 0),
    ]
    return {"broodmother": [
        Tag("idle", [puppet.canvas for puppet in idle], [300, 160, 260, 160, 300, 160]),
        Tag("run", run, 100),
        Tag("windup", windup, 100, once=True),
        Tag("bite", [puppet.canvas for puppet in bite], [50, 90, 80, 80], once=True),
    ]}
