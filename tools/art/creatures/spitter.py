"""The spitter: a plum-and-white glutton, wider at the cheeks than anywhere else."""

from canvas import Canvas, draw, draw_all
from sheet import Sheets, Tag

from .puppet import HOP_MS, Puppet

BROW, BROW_FLOP, BROW_CROSS = draw_all("""
    .PP.....PP. ........... ...........
    .PiP...PiP. ........... PP.......PP
    .PiP...PiP. ........... PiP.....PiP
    .PiP...Pip. .PPP...PPP. PiiP...Piip
    ..PP...Pp.. PiiPP.PPiip .PiP...Pip.
    ..PPPwPPp.. Pp.PPwPP.pp ..PPPwPPp..
    .PPPPwPPPp. .PPPPwPPPp. .PkkPwPkkp.
    .PwkPwPwkp. .PPPPwPPPp. .PwRkwkRwp.
    .PkkwwwkkP. .PkkwwwkkP. .PRRwwwRRp.
""")
CHEEKS, CHEWING, SWOLLEN, BURSTING, SPENT = draw_all("""
    ..................... ..................... ..................... ..wwww.........wwww.. .....................
    ..................... ..................... ...www.........www... .wwwwww.......wwwwwi. .....................
    ..................... .....ww.............. ..wwwww.......wwwwl.. wwiiiwww.....wwiiiiiP .....................
    ....wwww.....wwww.... ....wwww......www.... .wwwwwww.....wwwwwwl. wiiiiiiw.....wiiiiiiP .....................
    ...wwwwwwwiwwwwwwl... ...wiiwwwwiwwwwwwl... .wiiiwwwwwiwwwwiiiwl. wiiRRiiwwwiwwwiiRRiiP ......wwwwwiwkkk.....
    ...wiiwwwkkkwwwiil... ...wwwwwwkkkwwwiil... .wiiiwwlwkkkwlwiiill. iiiRRiilwkkkwliiRRiiP ......wwiwwwkrrkw....
    ...wwwwwlkwklwwwll... ....llwwllwllwwwll... ..wwwwllllwllllwwll.. .iiiiiPlllwlllPiiiiP. ......lwwwwwkrRkw....
    ....llllNlllNlllN.... ......llNlllNlllN.... ...lllN.NlllN.NllN... ..PPPP..NlllN..PPPP.. .......Nllllwkkl.....
""")
BELLY, BELLY_FLAT, BELLY_AIR = draw_all("""
    ...PPwwwwwwp.. .............. ...PPwwwwwwp..
    wwPPPwwwwwwlp. ..PPPwwwwwwlp. wwPPPwwwwwwlp.
    wlPPPwlwwwlwp. wwPPPwwwwwwlpp wlPPPwlwwwlwp.
    .pPPPlwwwwllp. wlPPPwlwwwlwpp ..pPPlwwwwlp..
    ..pwwwllllwww. .pwwwlllllpwww ..wwp....ww...
""")
CARROT = draw("......H. OOOo.Hh. .oooohHH ...oR.h.")
CRUMBS = draw_all("""
    ...O.. .....O ......
    .Oy... ...o.. .....o
    yyOOo. ....Oo ......
    .Oo... ..O... ......
    ...o.. .....o ....o.
""")


def pose(
    belly: Canvas = BELLY, brow: Canvas = BROW, cheeks: Canvas = CHEEKS, *, rise: int = 0, duck: int = 0, lean: int = 0,
) -> Puppet:
    puppet = Puppet((36, 54), rise).put(belly, -8, 0)
    puppet.put(brow, lean - 5, 8 - duck).put(cheeks, lean - 10, 4 - duck)
    if cheeks is CHEEKS or cheeks is CHEWING:
        puppet.put(CARROT, lean + 1, 3 - duck + (cheeks is CHEWING))
    return puppet.finish(9)


def sheets() -> Sheets:
    idle = [pose(), pose(cheeks=CHEWING), pose(), pose(cheeks=CHEWING), pose(brow=BROW_FLOP, duck=1)]
    hop = [
        pose(BELLY_AIR, rise=1), pose(BELLY_AIR, BROW_FLOP, rise=3), pose(BELLY_AIR, rise=4, lean=1),
        pose(BELLY_AIR, cheeks=CHEWING, rise=2, lean=1), pose(BELLY_FLAT, BROW_FLOP, duck=2), pose(duck=1),
    ]
    swelling = ((CHEEKS, 0), (SWOLLEN, 0), (SWOLLEN, -1), (BURSTING, -2), (BURSTING, -1))
    windup = [
        pose(brow=BROW_CROSS, cheeks=cheeks, lean=lean, duck=-(beat > 1)).warn(-2, 18, beat)
        for beat, (cheeks, lean) in enumerate(swelling)
    ]
    spit = [
        pose(BELLY_FLAT, BROW_FLOP if step else BROW_CROSS, SPENT, lean=3 - step, duck=1).put(crumbs, 10, 2).canvas
        for step, crumbs in enumerate(CRUMBS)
    ]
    return {"spitter": [
        Tag("idle", [puppet.canvas for puppet in idle], [300, 130, 130, 130, 200]),
        Tag("hop", [puppet.canvas for puppet in hop], HOP_MS, once=True),
        Tag("windup", windup, 100, once=True),
        Tag("bite", [*spit, pose(duck=1).canvas], 50, once=True),
    ]}
