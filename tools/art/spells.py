"""Projectiles. Each has a shape of its own as well as a colour, and none has a direction."""

from canvas import Canvas, draw, draw_all
from sheet import Sheets, Tag

FIREBALL = draw_all("""
    ......o.....  ............
    ....oooo....  .o..oooo....
    ..ooOOOOoo..  ..ooOyyOoo..
    ..oOyyyyOo..  ..oOyyyyOo..
    .oOyywwyyOo.  .oOywwwwyOo.
    .oOywwwwyOo.  .oyywwwwyyo.
    .oOywwwwyOo.  .oyywwwwyyo.
    .oOyywwyyOo.  .oOywwwwyOo.
    ..oOyyyyOo..  ..oOyyyyOo..
    ..ooOOOOoo..  ..ooOyyOoo..
    ....oooo....  ....oooo..o.
    .....o......  ............
""")
SEEKER = draw_all("""
    .....VV.....  ............
    .....VV.....  .VV......VV.
    ....viiv....  .ViVv..vViV.
    ...vViiVv...  ..ViiVViiV..
    ..vViwwiVv..  ..viiwwiiv..
    VViiwwwwiiVV  ...VwwwwV...
    VViiwwwwiiVV  ...VwwwwV...
    ..vViwwiVv..  ..viiwwiiv..
    ...vViiVv...  ..ViiVViiV..
    ....viiv....  .ViVv..vViV.
    .....VV.....  .VV......VV.
    .....VV.....  ............
""")
SIDEWINDER = draw_all("""
    ....HHHHh...  ............
    ..hHyyyHHH..  ...hHHh.....
    ..HyyHh...h.  ..HyyH....h.
    .hHywwyh....  .HyyHyHh...H
    .hHywwwyH...  .HyHywwyH..H
    ..HywwwwyH..  hHywwwwwyHyH
    ..HywwwwyH..  HyHywwwwwyHh
    ...HywwwyHh.  H..HywwyHyH.
    ....hywwyHh.  H...hHyHyyH.
    .h...hHyyH..  .h....HyyH..
    ..HHHyyyHh..  .....hHHh...
    ...hHHHH....  ............
""")
SEEKING_SIDEWINDER = draw_all("""
    ...cCc......  ........c...
    ....cCC.....  ..ccc...Cc..
    .....CCc...c  .cCCCCc.CC..
    ...cCwwCc.cC  c..cCwwCCC..
    ..cCwwwwCcCc  ...CwwwwCc..
    .CCwwVVwwCC.  ..cwwVVwwc..
    .CCwwVVwwCC.  ..cwwVVwwc..
    cCcCwwwwCc..  ..cCwwwwC...
    Cc.cCwwCc...  ..CCCwwCc..c
    c...cCC.....  ..CC.cCCCCc.
    .....CCc....  ..cC...ccc..
    ......cCc...  ...c........
""")
BOMB = draw("""
    ......TT..
    .....T....
    ....NNn...
    ..nnnppp..
    .nlNnpppK.
    nNwNpppoKK
    nnNppOopKK
    pnpppoKKKK
    ppppoKoKKp
    .ppKKKKKp.
    ..KKKKpp..
""")
FIZZ = draw_all("""
    ..O..  o...y  .....  .y...
    ..y..  .OyO.  ..O.o  ..O.O
    OywyO  .ywy.  .OwO.  .ywy.
    ..y..  .OyO.  ..O..  O.O..
    ..O..  y...o  o....  ...o.
""")
EMBER = draw_all("""
    ..O..  ...O.  ..O..  .O...
    ..yO.  ..OO.  .OO..  .OO..
    .OyO.  .OyO.  .OyyO  OyyO.
    OywyO  OywyO  OywyO  OywyO
    oywyo  oywyo  oyyyo  oywyo
    .oOo.  .oOo.  .oOo.  .oOo.
""")


def spinning(keys: list[Canvas], edge: str) -> list[Tag]:
    frames = [key.turned(turn).outlined(edge).framed(16, 16) for turn in (0, 1) for key in keys]
    return [Tag("idle", frames, 55)]


def bomb() -> list[Tag]:
    frames = []
    for index, fizz in enumerate(FIZZ):
        shell = BOMB.recoloured("oO", "Oy") if index >= 2 else BOMB
        frames.append(Canvas(16, 24).paste(shell.outlined(), 2, 4).paste(fizz, 9, 2).shadow(8, 16, 7, 2.6))
    return [Tag("idle", frames, 70)]


def ember() -> list[Tag]:
    """Blue like the charges that it refills, and so never taken for a shot."""
    frames = [
        Canvas(12, 16).paste(EMBER[index % 4].recoloured("oOy", "cCw").outlined("U"), 2, 3 - rise).shadow(5.5, 12, 3.5, 1.5)
        for index, rise in enumerate((0, 0, 1, 1, 2, 2, 1, 1))
    ]
    return [Tag("idle", frames, 90)]


def sheets() -> Sheets:
    return {
        "fireball": spinning(FIREBALL, "r"),
        "seeker": spinning(SEEKER, "p"),
        "sidewinder": spinning(SIDEWINDER, "k"),
        "seeking_sidewinder": spinning(SEEKING_SIDEWINDER, "u"),
        "bomb": bomb(),
        "ember": ember(),
    }
