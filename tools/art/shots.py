"""What enemies throw. Nothing here is round, and each has a bright rim inside a dark outline."""

from canvas import Canvas, draw_all
from sheet import Sheets, Tag

CARROT = draw_all("""
    .......... ......H...
    .......... ......Hh.H
    .......... ....yy.hH.
    .....yyy.H ...yoooyhH
    ..yyyoooHh ...yoRooy.
    wyooRoRohH ..yoooRy..
    ..yyooooHh ..yRooy...
    ....yyyy.H .yooyy....
    .......... .yyy......
    .......... w.........
""")
COG = draw_all("""
    ....www.... ..ww...ww..
    .ww.wRw.ww. ..wRw.wRw..
    .wRwRRRwRw. wwwRRwRRwww
    ..wRrrrRw.. wRRRrrrRRRw
    wwRrkkkoRww .wRrkkkoRw.
    wRRrkkkoRRw ..wrkkkow..
    wwRrkkkoRww .wRrkkkoRw.
    ..wRoooRw.. wRRRoooRRRw
    .wRwRRRwRw. wwwRRwRRwww
    .ww.wRw.ww. ..wRw.wRw..
    ....www.... ..ww...ww..
""")
# Hooked and dark at the heart, unlike the player's straight, white-hot seeker.
STAR = draw_all("""
    ...ww...... ........w..
    ....ww..... .......ww..
    ....wRw.... www..wwRw..
    ....wRRw..w .wRwwRRw...
    ..wwRrrRwww ..wRRrRw...
    .wRRrkrRRw. ..wRrkrRw..
    wwwRrrRww.. ...wRrRRw..
    w..wRRw.... ...wRRwwRw.
    ....wRw.... ..wRww..www
    .....ww.... ..ww.......
    ......ww... ..w........
""")
DARK_FIRE = draw_all("""
    .....w..... ......w.... .....w.....
    ....wi..... ..i..wi.... .....iw..i.
    .i..iRi..i. ..w.iRi.... ....iRi..w.
    .wiiRkRiiw. ..iiRkRi.w. .w.iRkRiii.
    ..iRkkkRi.. ..iRkkkRii. .iiRkkkRi..
    wiRkkVkkRiw wiRkkvkkRiw wiRkkikkRiw
    .iRkVwVkRi. .iRkvVvkRi. .iRkiwikRi.
    ..iRkVkRi.. ..iRkvkRi.. ..iRkikRi..
    ...iRkRi... ...iRkRi... ...iRkRi...
    ....iRi.... ....iRi.... ....iRi....
    .....w..... .....w..... .....w.....
""")


def looping(frames: list[Canvas], ms: int) -> list[Tag]:
    return [Tag("idle", [frame.outlined().framed(16, 16) for frame in frames], ms)]


def sheets() -> Sheets:
    # Red within a white rim, as every hostile shot is. In its own colours it passes for fire.
    level, slanted = (key.recoloured("yoR", "wRo") for key in CARROT)
    return {
        "carrot": looping([key.turned(turn) for turn in range(4) for key in (slanted, level)], 60),
        "cog": looping(COG, 80),
        "star_shot": looping(STAR, 90),
        "dark_fireball": looping(DARK_FIRE, 70),
    }
