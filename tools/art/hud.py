"""Icons for the HUD, the menus' panel and the window's icon."""

import numpy as np

from canvas import Canvas, draw, draw_all
from sheet import Sheets, Tag

HEART_FULL, HEART_EMPTY, BUNNY, REWIND, PLAY, PAUSE = draw_all("""
    .RRR.RRR.  .ppp.ppp.  .ww...ww.  ....w...w  .ww......  .www.www.
    RwiRRRRRr  pKKKpKKKp  .wiw.wil.  ...ww..ww  .wwww....  .www.www.
    RiRRRRRRr  pKKKKKKKp  .wiw.wil.  ..www.www  .wwwwww..  .www.www.
    RRRRRRRRr  pKKKKKKKp  ..wl.wl..  .wwwwwwww  .wwwwwww.  .www.www.
    .RRRRRRr.  .pKKKKKp.  .wwwwwww.  wwwwwwwww  .wwwwwwww  .www.www.
    ..RRRrr..  ..pKKKp..  wwkwwwkwl  .llllllll  .lllllll.  .lll.lll.
    ...Rrr...  ...pKp...  wwkwwwkwl  ..lll.lll  .llllll..  .lll.lll.
    ....r....  ....p....  wiwwiwwil  ...ll..ll  .llll....  .lll.lll.
    .........  .........  .lllllll.  ....l...l  .ll......  .lll.lll.
""")
[CROSSHAIR] = draw_all("""
    ......www......
    ......www......
    ......www......
    ......www......
    ...............
    ...............
    wwww...O...wwww
    wwww..OyO..wwww
    wwww...O...wwww
    ...............
    ...............
    ......www......
    ......www......
    ......www......
    ......www......
""")
CHARGE_FULL, CHARGE_EMPTY = draw_all("""
    yyOOOOOOo  nnnnnnnnp
    .UuuuuuU.  .pKKKKKp.
    .CwCCCcc.  .pnKKKKp.
    .cCCCccU.  .pKKKKKp.
    ..cCccU..  ..pKKKp..
    ...cCU...  ...pKp...
    ..UuCuU..  ..pKKKp..
    .UuuCuuU.  .pKKKKKp.
    .cuCwCuU.  .pKKKKKp.
    .CCCCccc.  .pKKKKKp.
    yOOOOOOoo  nnnnnnnpp
""")
ARROW_EAST, ARROW_SOUTH_EAST = draw_all("""
    ....O....  ..O......
    ....OO...  .OyO...O.
    ....OyO..  OywyO.OO.
    OOOOOyyO.  .OywyOyO.
    OywwwwwyO  ..OywyyO.
    OOOOOyyO.  ...OywyO.
    ....OyO..  ..OyyyyO.
    ....OO...  .OOOOOOO.
    ....O....  .........
""")
WAND_1, WAND_2, SKULL, TROPHY = draw_all("""
    ........o.. .......C... .ww.....ww. ..yyyyyOO..
    .......oOo. ......CwC.. .wlw...wlN. yyywyOOOoOO
    ......oOyOo .....CwwCc. .wlw...wlN. y.ywyOOOo.O
    ......Oywyo ......CCcUc ..wwwwwwl.. y.ywyOOOo.o
    ......TOyO. .....NNcU.. .wwwwwwwwl. .OyyOOOOoo.
    .....TtB... ....lNn.... .wkkwwwkkl. ...yOOOo...
    ....TtB.... ...lNn..... .wkRwwwRkl. ....OOo....
    ...RRr..... ..UUu...... .lwwwkwwlN. .....O.....
    ..TtB...... .lNn....... ..NlwwwlN.. ....yOo....
    .TtB....... lNn........ ...wwkwl... ..TTttttB..
    .BB........ nn......... ...wlklN... ..tBBBBBb..
""")
KEY_CAP = draw("""
    .wwwwwwwww.
    wwlllllllwl
    wlllllllllN
    wlllllllllN
    wlllllllllN
    wlllllllllN
    wlllllllllN
    wlllllllllN
    lNlllllllNN
    NnnnnnnnnnN
    .nnnnnnnnn.
""")
MOUSE, MOUSE_RIGHT = draw_all("""
    ..OOkwl.. ..wwkOO..
    .OyOkwll. .wwlkyOo.
    OyOOkwllN wwllkyOOo
    OOOokwllN wlllkOOOo
    OoookllNN wlllkOooo
    kkkkkkkkk kkkkkkkkk
    wwwwwwllN wwwwwwllN
    wwwwwlllN wwwwwlllN
    lwwllllNN lwwllllNN
    .lllllNN. .lllllNN.
    ..NNNNN.. ..NNNNN..
""")
# Top left quarters, which are mirrored into the other three.
PANEL_CORNER = draw("""
    .kkkkk......
    kyyOOOkkkkkk
    kyRRoOTTTTTT
    kORrkOBBBBBB
    kOokOkkkkkkk
    kOOOkKKKKKKK
    .kTBkKPKKKKK
    .kTBkKKKKKKK
    .kTBkKKKKKKK
    .kTBkKKKKKKK
    .kTBkKKKKKKK
    .kTBkKKKKKKK
""")
SLOT_CORNER = draw("""
    .kkkkkkkkkk
    kyyOOTTTTTT
    kyOkkkkkkkk
    kOkpKKKKKKK
    kOkKKKKKKKK
    kTkKKKKKKKK
    kTkKKKKKKKK
    kTkKKKKKKKK
    kTkKKKKKKKK
    kTkKKKKKKKK
    kTkKKKKKKKK
""")
ICON = draw("""
    ..............o...............
    .....www.....oo.......www.....
    ....wwwww...oOo......wwwwl....
    ....wwiww..oOOo..o...wwiwl....
    ....wiiiwl.oOOoo.oo.wwiiil....
    ..o.wiiiwloOyOOooOo.wwiiil....
    ..oowiiiwloOyyOOOOoowwiiil.o..
    .oOowiiiwlOOyyyOyOOowwiiil.oo.
    .oOOwwiiwlOyyyyyyyOOwwiiwloOo.
    .oOOowiiwlOyyyyyyyyOwwiiloOOo.
    RoOyOwwiwlyyyyyyyyyywwiwlOOOoR
    RoOyyOwwwwkkkkkkkkkkwwwlOyyOoR
    RoOyyykwwwwwwwwwwwwwwwlkyyyOoR
    RoOyykwwwwwwwwwwwwwwwwwlkyyOoR
    RoOykwwwwwwwwwwwwwwwwwwwlkyOoR
    RoOykwwkkwwwwwwwwwwwwkkwlkyOoR
    RoOkwwwwkkkwwwwwwwwkkkwwwlkOoR
    RoOkwwwwkwkkwwwwwwkwkkwwwlkOoR
    RoOkwwwwkkkkwwwwwwkkkkwwwlkOoR
    RokwwwwwkRRkwwwwwwkRRkwwwllkoR
    RokwwiiiwkkwwwiiwwwkkwiiillkoR
    RokwwiiiwwwwwwPPwwwwwwiiillkoR
    .RklwwwwwwwkwwkkwwkwwwwwlllkR.
    .RRklwwwwwwwkkwwkkwwwwwlllkRR.
    ..RRkllwwwwwwkwwkwwwwllllkRR..
    ...rRkklllllwkkkkwllllNkkRr...
    ....rrRkkNlllllllllNNkkRrr....
    ......rrrkkkkkkkkkkkkrrr......
""")


def frame_of(corner: Canvas) -> Canvas:
    top = np.hstack([corner.pixels, corner.mirrored().pixels])
    bottom = Canvas.of(top[::-1]).recoloured("TyO", "tOo")
    return Canvas.of(np.vstack([top, bottom.pixels]))


def sheets() -> Sheets:
    icons = {
        "heart_full": HEART_FULL, "heart_empty": HEART_EMPTY, "charge_full": CHARGE_FULL, "charge_empty": CHARGE_EMPTY,
        "bunny": BUNNY, "crosshair": CROSSHAIR, "rewind": REWIND, "play": PLAY, "pause": PAUSE,
        "wand_1": WAND_1, "wand_2": WAND_2, "skull": SKULL, "trophy": TROPHY,
        "keys": KEY_CAP, "mouse": MOUSE, "mouse_right": MOUSE_RIGHT,
    }
    arrows = [arrow.turned(turn) for turn in range(4) for arrow in (ARROW_EAST, ARROW_SOUTH_EAST)]

    def cell(icon: Canvas) -> Canvas:
        return Canvas(22, 22).centre(icon.outlined(), 11, 11)

    return {
        "hud": [
            *(Tag(name, [cell(icon)]) for name, icon in icons.items()),
            Tag("slot", [frame_of(SLOT_CORNER)]),
            Tag("arrow", [cell(arrow) for arrow in arrows]),
        ],
        "panel": [Tag("idle", [frame_of(PANEL_CORNER)])],
        "icon": [Tag("idle", [ICON.outlined().framed(32, 32)])],
    }
