"""What stands, grows and hangs in the Warren."""

from random import Random

import numpy as np

import masks
from canvas import Canvas, draw, draw_all
from foliage import TREE_SIZE
from regions.brushes import bevel
from terrain import TILE

BLUE, VIOLET, GOLD = "uUcC", "pvVi", "BtOy"
CARROT = draw("h.OOO..... .hOooOOo.. h.ooRoooooR ..RRRRR...")
BARREL = draw("""
    ..tTTTTTTt..
    .TBBdddddBt.
    .TBdtttttdt.
    .tTTTTTTttB.
    nNNNnnnnnppp
    tTtBttdBddBb
    tTtBttdBddBb
    tTtBttdBddBb
    nNNNnnnnnppp
    tTtBttdBdBBb
    .ttBtddBBBb.
    ..BBBBBbbb..
""")
BOULDER = draw("""
    ....PPPP......
    ..PPNNPPPp....
    .PNNPPPPppp...
    .PNPPPPpppPPp.
    PPPPPpppKPNPpp
    PPPpppppKPPppp
    pPpppppKpppppK
    ppppppKKppppKK
    pppKKKKKKpKKKK
    .KKKKKK.KKKKK.
""")
TROUGH = draw("""
    TTTTTTTTTTTTTTTTTTTTTTTTTTTt
    TBttttttttttttttttttttttttBB
    TtbbbbbbbbbbbbbbbbbbbbbbbbdB
    TtttttdttttttttttttdtttddddB
    TtbbbbbbbbbbbbbbbbbbbbbbbbdB
    TBtttttttttdttttttddddddddBB
    tBBBBBBBBBBBBBBBBBBBBBBBBBBb
""")
TABLE = draw("""
    ...................cCc......
    ..................UcccU.....
    .sTTTTTTTTTTTTTTTTUcUUuTTTt.
    .TTlwwlTTTTTTTTTTTUcUUuuTTt.
    .TlwNNwlTThTttttttUUUUuBttt.
    .TlwNNwlTTThOooooTTuuuBTTTt.
    .TtllllttthtooRRBtttttttttt.
    .TTTBBBTTTTTTBBTTTTTlwlTTTt.
    .TTTTTTTTTTTTTTTTTTTNlNBTTt.
    .tttttttttttttttttttttttttB.
    .BBBBBBBBBBBBBBBBBBBBBBBBBb.
    ..tBbbbbbbbbbbbbbbbbbbbtBb..
    ..tB...................tB...
    ..tB...................tB...
    ..tB...................tB...
""")
WALL_LANTERN = draw("""
    ..nnp..
    ...n...
    ..nNp..
    .nNnpp.
    nOyyyOp
    nywwyOp
    nywyyOp
    nOyyOop
    .npppp.
""")
CEILING_CARROT = draw("OOooooR OOooooR OoRRooR .OoooR. .OooRR. .ORooR. ..OoR.. ..OoR.. ..oR... ...R... ...T... ....T..")
PANS = draw("""
    tTTTTTTTTTTTtB
    ..n.....n...n.
    ..n.....n...n.
    ..n.....t...N.
    .NNn....t...N.
    NlNnp..TTt..N.
    NNnnp.TsTtB.N.
    nnnpp.TTttBNln
    .ppp..tttBBnnp
    .......BBB....
""")
CAPS = draw_all("""
    ..cCc..  .....  ...
    .cCccU.  .cCc.  ...
    cccCcUU  cccUU  cCc
    .uuNuu.  .uNu.  UcU
    ...N...  ..N..  .n.
    ..Nn...  ..n..  .n.
""")
PAW = draw("b.b.b ..... .bbb. .bbb.")


def mushroom(ramp: str, seed: int) -> Canvas:
    size, random = TREE_SIZE, Random(seed)
    x, y = masks.coordinates(size)
    lean, brim, reach, rise = ((-2, 35, 18, 17), (3, 40, 14, 16))[seed % 2]
    across = (x - 24 - lean * ((60 - y) / 25) ** 2) / (3.6 + np.maximum(0, y - 48) * 0.25)
    stem = (abs(across) < 1) & (y > brim) & (y < 61 - across**2 * 2)
    canvas = Canvas(*size).fill(masks.ellipse(size, 24 + lean, brim + 1, reach - 1, 5), ramp[0])
    canvas.fill(canvas.opaque & ((x - 24 - lean) / (y - brim + 12) * 14 % 3 < 1), ramp[2])
    canvas.shade(stem & (y > brim + 3), 3.6 - abs(across + 0.4) * 1.9 - (y < brim + 9), "pnNl")
    cap = masks.ellipse(size, 24 + lean, brim, reach, rise) & (y < brim + 2 - ((x - 24 - lean) / reach) ** 2 * 2)
    light = 3.5 - masks.distance(size, 19 + lean, brim - rise * 0.75, reach, rise * 0.8) * 2 + masks.dither(size) * 0.25
    canvas.shade(cap, np.maximum(light, 0.9), ramp).fill(masks.rim(cap, 0, 1), ramp[2])
    for across_cap, up, radius in ((-0.6, 0.25, 2.2), (0.05, 0.35, 3), (0.62, 0.25, 2), (0.35, 0.72, 1.8)):
        spot = masks.ellipse(
            size, 24 + lean + across_cap * reach, brim - up * rise + random.random(), radius, radius * 0.7
        )
        canvas.fill(masks.shift(spot, 0, 1) & cap, ramp[0]).fill(spot & cap, ramp[3])
    return canvas.outline("k").shadow(26, 59, 13, 4.5)


def crystals(ramp: str, size: masks.Size = TREE_SIZE, scale: float = 1) -> Canvas:
    canvas = Canvas(*size)
    middle, foot = size[0] / 2, size[1] - 4 * scale - 1
    for offset, tilt, length, half in (
        (-4, -7, 21, 3.5),
        (4, 7, 24, 3.5),
        (0, -1, 34, 5),
        (-4, -4, 10, 3),
        (4, 3, 12, 3),
    ):
        base, tilt, length, half = middle + offset * scale, tilt * scale, length * scale, max(1.5, half * scale)
        tip, shoulder = (base + tilt, foot - length), foot - length + half * 1.5
        ridge = [tip, (base + tilt * 0.8, shoulder + 1), (base, foot + 1)]
        left = masks.polygon(size, [*ridge, (base - half * 0.7, foot), (base + tilt * 0.8 - half, shoulder)])
        right = masks.polygon(size, [*ridge, (base + half * 0.7, foot), (base + tilt * 0.8 + half, shoulder)])
        canvas.fill(masks.grow(left | right) & canvas.opaque, ramp[0]).fill(right, ramp[1]).fill(left, ramp[2])
        canvas.fill(
            masks.line(size, ridge[:2]) | masks.rim(left, -1, -1) & (masks.coordinates(size)[1] < shoulder + 3), ramp[3]
        )
    return canvas.outline("k").shadow(middle + 1, foot + 1, 13 * scale, 4 * scale)


def hoard(seed: int) -> Canvas:
    """Carrots are only ever shown boxed or in a wall, since a loose one is a hostile shot."""
    random, canvas = Random(seed), Canvas(*TREE_SIZE)
    for row, count in enumerate((1, 2, 2, 3, 3)):
        for place in range(count):
            carrot = (CARROT.mirrored() if place >= count / 2 else CARROT).outlined("b")
            canvas.centre(carrot, 32 + (place - (count - 1) / 2) * 8, 37 + row * 4 + random.randint(0, 1))
    return canvas.paste(TROUGH.outlined("K"), 17, 53).shadow(33, 60, 16, 3.5)


def cauldron(phase: int) -> Canvas:
    size = TREE_SIZE
    canvas = Canvas(*size).shade(masks.ellipse(size, 32, 49, 14, 11), 3.6 - masks.distance(size, 25, 47, 6.5), "KpnN")
    bevel(canvas, masks.ellipse(size, 32, 42, 13, 5.5), "pnN").fill(masks.ellipse(size, 32, 42, 10.5, 3.6), "h")
    canvas.fill(masks.rim(canvas.where("h"), 0, -2), "g")
    canvas.paste(draw("pK..............KK " * 3), 23, 58).outline("k")
    bubbles = draw_all(".... .... .HH. H..H\n.H.. .HH. H..H ....\n.... .gg. .gg. H..H")
    for index, (x, y) in enumerate(((25, 41), (31, 39), (35, 42))):
        canvas.paste(bubbles[(phase + index * 3) % 4], x, y)
    return canvas.shadow(33, 60, 16, 3.5)


def sprouts(ramp: str, seed: int) -> Canvas:
    """Mushrooms small enough to tread on."""
    tile = Canvas(TILE, TILE)
    for cap, (x, y) in list(zip(CAPS, ((2, 3), (9, 7), (4, 10))))[seed % 2 :]:
        tile.paste(cap.recoloured(BLUE, ramp), x, y)
    return tile.mirrored() if seed > 1 else tile


def door(ramp: str) -> Canvas:
    size = (2 * TILE, 2 * TILE)
    x, y = masks.coordinates(size)
    canvas = bevel(Canvas(*size), masks.ellipse(size, 16, 19, 13) & (y < 30), "BtT")
    leaf = masks.ellipse(size, 16, 19, 10) & (y < 29)
    canvas.fill(masks.grow(leaf), "k").fill(leaf, ramp[1]).fill(leaf & (x // 1 % 4 == 1), ramp[0])
    canvas.fill(masks.rim(leaf, 0, -2), ramp[0]).paste(draw(".yO. yyOO yOOo .Oo.").outlined("k"), 13, 12)
    return canvas.paste(draw("yO Ot"), 21, 21).outline("k")


def hung(drawing: Canvas, top: int) -> Canvas:
    """A picture one tile wide for the face of a wall."""
    body = drawing.outlined("k")
    return Canvas(TILE, 2 * TILE).paste(body, (TILE - body.width) // 2, top)
