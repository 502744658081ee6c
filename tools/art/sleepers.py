"""The figures of the ending, at the title screen's scale: the mage asleep, her echo, and bunnies at peace."""

import masks
import portrait
from canvas import Canvas, draw, draw_all
from creatures.puppet import Puppet

SLEEPING_EYES = draw("""
    TTTTTsssssssTTT
    TssssssssssssssT
    sssssssssssssss.
    kssssksssskssskK
    skkkksssssskkks.
    sssssssTsssssss.
""")
WAVING_HAND = draw("""
    ...s.s...
    .s.s.s.s.
    .s.s.s.s.
    .sssssss.
    .sssssss.s
    .TssTssss.
    .TsssTss..
    ..TsssT...
""")
LOAF = draw("""
    ......www......www......
    .....wiiww....wiiw......
    .....wiiiww...wiiw......
    ......wiiiww..wiil......
    .......wwiiww.wiil......
    .........wwwwwwwwww.....
    .....wwwwNNwwwwwwwwww...
    ...wwwwwwwlwwwwwwwwwww..
    ..wwwwwwwwlwwwwwwwwwwww.
    ..wwwwwwwwlwwkwwkwwkwwk.
    yywwwwlllwlwwwkkwwwwkkw.
    yywwwlwwwllwiiwwwiiwwww.
    ylNwwwwwwlwlwwwwwwwwwl..
    ..Nlwwwwwwlllllwwwwll...
    ...NNllllwwwNNNwwwlwww..
""")
SITTER = draw("""
    ......ww...ww...
    .....wwww.wwww..
    .....wiiw.wiil..
    .....wiiw.wiil..
    .....wiiw.wiil..
    ......wiw.wil...
    ......www.wwl...
    ......wwwwwwww..
    .....wwwwwwwwww.
    .....wwwykwwwykl
    .....wwwkkwwwkkl
    .....lwiiwwiwwil
    ....wwlwwwkwkwl.
    ...wwwwNllllll..
    ..wwwwwwwwwwwl..
    yywwwlllwwwwwl..
    yywwlwwwlwlwwl..
    ylNwwwwwlwlwwl..
    ..NlwwwwwNlwlw..
    ...NllwwwwNwwlw.
""")
NAPPING_KIT = draw("...ws..ws.. ...si..si.. ....ssssss. ..sssssssss wwsTskkskks wTssTssisT. .TTTssTTss.")
SNORES = [snore.outlined("E") for snore in draw_all("""
    ... ..... wwwwwww
    ... ..... .....ww
    ... wwwww ....ww.
    www ...w. ...ww..
    ..w ..w.. ..ww...
    .w. .w... .ww....
    www wwwww wwwwwww
""")]
COATS = {"white": "wlNw", "brown": "TtBw", "grey": "Nnpw"}


def bunny(drawing: Canvas, coat: str) -> Canvas:
    return drawing.recoloured("wlNy", COATS[coat]).outlined("K")


def without_staff() -> Canvas:
    x, y = masks.coordinates(portrait.SIZE)
    mage = portrait.mage()
    return mage.fill((x > 74) & (y < 31) | (x > 81) | (x > 77) & (y > 81) | (x > 79) & (y > 40) & (y < 60), ".")


def echo() -> Canvas:
    """She faces left, towards the sleeper, and is already thinning from the feet up."""
    puppet = Puppet(portrait.SIZE, drop=0)
    puppet.canvas = without_staff()
    x, y = masks.coordinates(portrait.SIZE)
    puppet.canvas.fill((x > 71) & (y > 58) & (y < 82), ".")
    sleeve = puppet.paint(puppet.shape((13, -4), (22, -2), (29, 7), (29, 7), (38, 1), (38, 1), (30, -12), (16, -13)),
        "rRo", 2, "k")
    puppet.canvas.fill(sleeve & puppet.limb([(29, 7), (38, 1)], 2.6), "O")
    puppet.canvas.fill(masks.grow(sleeve) & ~puppet.canvas.opaque, "k")
    puppet.put(WAVING_HAND.outlined(), 30, 3)
    ghost = puppet.canvas.recoloured("kKbprBPRtiTosOy", "uuuUUUccccCCCCw")
    ghost.pixels[ghost.opaque, 3] = 225
    for radius in (12, 16):
        ghost.fill((abs(masks.distance(portrait.SIZE, 86, 52) - radius) < 0.6) & (x > 89) & (y < 47), "w")
    return ghost.fill((y - 92) / 26 > masks.dither(portrait.SIZE), ".").mirrored()


def sleeper() -> Canvas:
    """She leans on something to her left, with her legs out to the right."""
    puppet = Puppet((120, 100), drop=46)

    def part(mask: masks.Mask, ramp: str, depth: int = 3) -> masks.Mask:
        puppet.canvas.fill(masks.grow(mask), "k").fill(mask, ramp[1])
        puppet.canvas.fill(masks.rim(mask, -depth, 2), ramp[0]).fill(masks.rim(mask, 1, -1), ramp[2])
        return mask

    part(puppet.shape((-18, 36), (-28, 22), (-34, 6), (-44, 0), (-44, 0), (-10, -1), (0, 20)), "KrR")
    for x, up in ((30, 5), (36, 0)):
        part(puppet.shape((x - 10, up + 8), (x, up + 8), (x + 2, up + 17), (x + 9, up + 16), (x + 8, up), (x + 8, up),
            (x - 10, up)), "bBt", 2)
    robe = part(puppet.shape((-17, 37), (-22, 20), (-23, 2), (-10, -1), (28, -1), (28, -1), (28, 8), (24, 16), (24, 16),
        (14, 19), (4, 17), (2, 37)), "rRo", 5)
    puppet.canvas.fill(masks.rim(robe, 3, 0) & puppet.oval(30, 6, 9, 14), "O")
    for fold in ([(-4, 6), (8, 8), (20, 5)], [(8, 14), (19, 11)]):
        puppet.canvas.fill(puppet.limb(fold, 0.6, 1) & robe, "r")
    puppet.put(bunny(LOAF, "white"), 1, 14)
    sleeve = part(puppet.shape((-18, 33), (-22, 22), (-16, 12), (-5, 11), (-5, 11), (-4, 21), (-4, 21), (-11, 23),
        (-10, 32)), "rRo")
    puppet.canvas.fill(masks.rim(sleeve, 2, 0) & puppet.oval(-3, 16, 4, 7), "O")
    puppet.put(portrait.HAND.outlined(), -4, 13)
    collar = part(puppet.shape((-19, 38), (-23, 29), (-23, 29), (-14, 25), (-6, 30), (-6, 30), (0, 28), (4, 31),
        (4, 31), (0, 38)), "rRo")
    puppet.canvas.fill(masks.rim(collar, 0, 2) & puppet.oval(-9, 26, 20, 7), "O")
    for x, up, radius in ((-29, 12, 2.4), (-28, 17, 3), (-27, 23, 3.4), (-25, 29, 3.8), (-24, 36, 4.2)):
        part(puppet.oval(x, up, radius, radius + 0.6), "KpP", 1)
    part(puppet.oval(-29, 10, 2.6, 1.4), "oOy", 1)

    head = without_staff()
    x, y = masks.coordinates(portrait.SIZE)
    face = Canvas(*portrait.SIZE).paste(portrait.FACE.outlined(), 43, 41).opaque
    head.fill(~face & (y > 48) | (x < 19) | (y > 45) & (x > 70), ".").paste(SLEEPING_EYES, 51, 48)
    return puppet.canvas.paste(head, -5, 4)
