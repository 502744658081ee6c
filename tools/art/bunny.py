"""The bunny in its three coats, posed from parts so that the ears lag the body."""

from canvas import Canvas, draw, draw_all
from sheet import Sheets, Tag

SIZE = (28, 44)
LEFT, GROUND = 7, 25

EARS_UP, EARS_FLICK, EARS_BACK, EARS_FLAT, EARS_SPLAYED = draw_all("""
    ....ww...ww..  ....ww.......  .....ww......  .............  .............
    ....wiw.wil..  ....wiw..www.  .ww..wiw.....  ...www.......  .............
    ....wiw.wil..  ....wiw.wilww  .wiw..wil....  ....wiww.....  .www.....www.
    ....wiw.wil..  ....wiw.wi..l  ..wiw..wil...  www...wil....  wwiiww.wwiiwl
    .....wl.wl...  .....wl.wl...  ...wiw..wl...  .wiiw..wl....  l..lww.wl...l
    .............  .............  ....l........  ..llww.......  .............
""")
CALM, TWITCH, BLINK, ANGRY, SNARL = draw_all("""
    .wwwwwww.  .wwwwwww.  .wwwwwww.  .wwwwwww.  .wwwwwww.
    wwwwwwwwl  wwwwwwwwl  wwwwwwwwl  wwkwwwwwk  wwkkwwwkk
    wwwkwwwkl  wwwkwwwkl  wwwwwwwwl  wwRRwwwRR  wwRRwwwRR
    lwwkwwwkl  lwwkwiwkl  lwkkwwwkk  lwRRwwwRR  lwwwwiwwl
    Nwiwoiowl  Nwiwooowl  Nwiwoiowl  Nwwwoiowl  Nwwkyyykl
    .Nllooll.  .Nllooll.  .Nllooll.  .Nllooll.  .Nlkykyk.
""")
GAPE = draw("""
    .wkwwwwk..
    wwRkwwkRw.
    wwRRwwRRwi
    wwwkkkkkk.
    lwkrryky..
    lwkrry.y..
    .lkRRr....
    .llkiik...
    ..llwww...
""")
SIT, SQUASH, LAUNCH, FLY, REACH = draw_all("""
    ..............  ..............  ..............  ..............  yy.www........
    ...www........  ..............  .....ww.......  yy.wwww.......  ylwwwwww......
    ..wwwwl.......  ..wwww........  ...wwwwl......  ylwwwwwl......  .Nwwwwwl......
    yywwwwwllNN...  ywwwwwwl......  yywwwwwwllww..  .Nwwwwwwlllww.  wllwwwwwl.....
    ylNwwlwwwwl...  ylwwwlwwlNNl..  ylNwwwlll..l..  wwllllllN..ll.  l..Nlllwlll...
    ..Nllww.lww...  .NNllwww..www.  ..lwNN........  ll............  .......ww.ww..
    ..............  ..............  .lw...........  ..............  ..............
""")
ALERT = draw("yO yO OO Oo .. Oo").outlined()
SNAP = draw("..w. w... .... .ww. .... w... ..w.").mirrored()

# Replacements for "wlNo": fur, two shades and the muzzle. Teeth and tail are drawn in "y", and end up white in every coat.
COATS = {"bunny": "wlNw", "bunny_brown": "TtBs", "bunny_grey": "Nnpl"}


def pose(
    coat: str, body: Canvas, head: Canvas, ears: Canvas,
    *, rise: int = 0, duck: int = 0, lean: int = 0, slide: int = 0,
) -> Canvas:
    frame = Canvas(*SIZE)
    x, y = LEFT + slide, GROUND - rise
    frame.paste(body, x, y - 6)
    frame.paste(ears, x + 1 + lean, y - 14 + duck).paste(head, x + 4 + lean, y - 9 + duck)
    frame = frame.recoloured("wlNoy", coat + "w").outline("K")
    return frame.shadow(14 + slide, GROUND + 1, 8 - rise * 0.4, 2.8)


def tags(coat: str) -> list[Tag]:
    sit = pose(coat, SIT, CALM, EARS_UP)
    twitch = pose(coat, SIT, TWITCH, EARS_UP)
    idle = [sit, twitch, sit, twitch, sit, pose(coat, SIT, CALM, EARS_FLICK),
        pose(coat, SIT, BLINK, EARS_FLICK, duck=1)]
    hop = [
        pose(coat, LAUNCH, CALM, EARS_BACK, rise=1, duck=-1, lean=1),
        pose(coat, LAUNCH, CALM, EARS_FLAT, rise=4, duck=-1, lean=1),
        pose(coat, FLY, CALM, EARS_BACK, rise=5, lean=2),
        pose(coat, REACH, CALM, EARS_UP, rise=3, duck=2, lean=2),
        pose(coat, SQUASH, BLINK, EARS_SPLAYED, duck=2, lean=1),
        pose(coat, SIT, CALM, EARS_FLICK, duck=1),
    ]
    windup = [pose(coat, SIT, ANGRY, EARS_UP, duck=-1).paste(ALERT, 15, 0)]
    for shake in (-1, -2, -1, -2):
        crouch = pose(coat, SQUASH, SNARL, EARS_UP, duck=2, lean=1, slide=shake)
        windup.append(crouch.paste(ALERT.recoloured("yOo", "wRR") if shake == -2 else ALERT, 15, 3))
    bite = [
        pose(coat, LAUNCH, GAPE, EARS_FLAT, rise=2, duck=-1, lean=2, slide=1),
        pose(coat, FLY, GAPE, EARS_FLAT, rise=2, lean=3, slide=1),
        pose(coat, REACH, ANGRY, EARS_BACK, duck=2, lean=2, slide=2).paste(SNAP, 24, 17),
        pose(coat, SQUASH, ANGRY, EARS_SPLAYED, duck=2, lean=1, slide=1),
    ]
    return [
        Tag("idle", idle, [500, 90, 90, 90, 600, 260, 110]),
        Tag("hop", hop, [40, 50, 70, 50, 50, 40], once=True),
        Tag("windup", windup, 80, once=True),
        Tag("bite", bite, 50, once=True),
    ]


def sheets() -> Sheets:
    return {name: tags(coat) for name, coat in COATS.items()}
