"""Things that stand or lie on the ground, apart from foliage."""

import masks
from canvas import Canvas, draw, draw_all
from foliage import TREE_SIZE
from terrain import BLADES, TILE, scatter

# Mossy and dark, so that a rock is never taken for a grey bunny.
ROCK = draw("""
    ....hHHh......
    ..hHHhhhNn....
    .hHhhgNNNNn...
    .hhgNNNNNnnp..
    NgNNNNNNnnnpp.
    nNNNNNnnnnppp.
    nnnNnnpnnnpppp
    nnnnnnpnnppppp
    pnnnnpnnpppKpp
    ppnnnpppppKppK
    .pphppppKKKhK.
""")
CRAG = draw("""
    .....NNN......
    ....NlNNn.....
    ...NlNNnnp....
    ...NNNnnpp....
    ..NNnNnnppp...
    ..nNnnnpppp...
    ..nnnnnppKKK..
    .hHhnnppKNNNn.
    hHhhgnpKNlNnnp
    hhgnnppKnNnnpp
    ngnnpppKnnnppp
    .ppppKKKppppK.
""")
STUMP = draw("""
    ...TTTTTTT....
    ..TsTtttTTT...
    ..TTtTTTtTT...
    ..TTTtttTTt...
    ..tTTTTTTtb...
    ..tdBBBBBbb...
    ..tdBdBbBbRsR.
    ..tBBdBbBRRRRr
    .ttBbdBBBbbs..
    tdBBbtBBbBbTb.
    tB...tBb..bBb.
""")
LOG = draw("""
    ...........hHh..............
    ..TTtttttthHhhhttttBtttttt..
    .TsTTBddddhhghdddttddddddBB.
    TTttTTBdBBBdgddddBBBBddBBBBb
    TtTTtTBBdddBBBBbBBBddBBBBBbb
    TtTTtTbBBBBBbbBBBBBBBBbbBBbb
    TTttTtbBbbBBBBBBbbbBBBBBBbbb
    .TTTtbbbbbbbbbbbbbbbbbbbbbb.
    ..ttbbbbbhbbbbbbbbbbbbhbbb..
""")
SCARECROW = draw("""
    .........OOT..........
    ........OyOTt.........
    ........RRRrr.........
    .....OyyOOOOTTTt......
    ......tttttttBB.......
    .......TssssTt........
    .......sksskTt........
    .......ssoooTt........
    .......TbsbTbt........
    ........TTttt.........
    O.cccccRRRRrrUUUUUU.O.
    yOcUUUUcURrUUUUUUuuOTB
    O.uuuuucURUUUuuuuuu.T.
    .O.....cUUUUUu.....T..
    .......cUUiiUu........
    .......cUUiPUu........
    .......TTTtttB........
    ......cUUUUUUuu.......
    ......U.UOuUT.u.......
    ........OtBT..........
    .........tB...........
    .........tB...........
    .........tB...........
    .........tB...........
    ........dtBb..........
""")
CRATE = draw("""
    ...RR..RR.....
    .RRsRrRsRrRR..
    RsRRrrRRrRsRr.
    RRrrRRrrRRRrr.
    TTTTTTTTTTTTt.
    TttttttttttdB.
    tbbbbbbbbbbdB.
    TtttttttttddB.
    tbbbbbbbbbbdB.
    TtttttddddddB.
    tBBBBBBBBBBBb.
""")
SIGN = draw("""
    .....TtB.....
    TTTTTTTTTTTTt
    TttttbtbttttB
    TttttbtbtRttB
    TtttbbbbbRttB
    TtttbTbTbtttB
    TttttbbbtRttB
    tBBBBBBBBBBBB
    .....bbb.....
    .....tdB.....
    .....tdB.....
    ....htdBh....
""")
POST = draw(".sT. sTTt TttB TtdB TtdB TtdB tdBB TtdB TtdB TtdB tdBB tdBb")
CARROTS = draw_all("""
    .H...H.  ...H...  .......
    .hH.Hh.  H..h.H.  .......
    H.hhh.h  hh.hhh.  .H..h..
    .hhghg.  .ghgh..  ..hhg..
    ..oOo..  ..Ooo..  ...g...
    .boooRb  .booRb.  ..bbb..
    ..bbbb.  ..bbb..  .......
""")
FLOWERS = {
    "daisies": ".l. lOl .l. .g.", "buttercups": ".O. OyO .h. .g.",
    "bluebells": ".c. cCc .U. .E.", "campion": ".i. isi .P. .E.",
}
TOADSTOOL = draw(".RsR. sRRRs rrrrr .ETE. ..T..")
LILY = draw("..hhhh.. .hHHhhh. hHhhhUU. hhhhhhhg .gghhgg. ..uuuu..")
LOTUS = draw(".i.i. iiwii .PiP.")
REEDS = draw("""
    ....t.......
    ....B...t...
    .t..B...B...
    .B..h...B..H
    .B..h.H.h.h.
    .h..h.h.h.h.
    H.h.hh..hh..
    .hh.gh.hgh..
    ..ghgh.hg...
    ..EgEg.gE...
    .c.EEEEE.c..
""")


def obstacle(drawing: Canvas) -> Canvas:
    body = drawing.outlined("K")
    return Canvas(TILE, TILE).paste(body, (TILE - body.width) // 2, 15 - body.height).shadow(8.5, 13, 8, 3)


def tall(drawing: Canvas, x: int, spread: int) -> Canvas:
    body = drawing.outlined("K")
    return Canvas(*TREE_SIZE).paste(body, x - body.width // 2, 62 - body.height).shadow(x + 1, 60, spread, 3.5)


def fence(joins: str) -> Canvas:
    tile = Canvas(TILE, TILE)
    for side, left in (("w", 0), ("e", 8)):
        if side in joins:
            for top in (3, 8):
                tile.paste(draw("bbbbbbbb TTTTtTTT tdttttdt bbbbbbbb"), left, top)
            tile.paste(draw("======== --------"), left, 13)
    rail = draw("bTtb- " * 8)
    if "n" in joins:
        tile.paste(rail, 6, 0)
    tile.paste(POST.outlined("b"), 5, 1)
    if "s" in joins:
        tile.paste(rail, 6, 9)
    return tile.shadow(9, 14, 5, 2)


def decorations() -> dict[str, list[Canvas]]:
    """Flat tiles that do not block, each in a few arrangements."""
    def arranged(stamps: list[Canvas], seed: int) -> list[Canvas]:
        return [scatter(Canvas(TILE, TILE), stamps[:count], seed + count) for count in (2, 3, 4)]

    tiles = {
        name: arranged([draw(head), BLADES[0], draw(head), draw(head[1] + " g")], 7 * i)
        for i, (name, head) in enumerate(FLOWERS.items())
    }
    tiles["toadstools"] = arranged([TOADSTOOL, BLADES[3], TOADSTOOL], 40)[:2]
    tiles["windfall"] = arranged([draw(".h. RRr Rrr EEE"), BLADES[3], draw("RRr Rrr EEE")], 50)[:2]
    tiles["petals"] = arranged([draw("ii"), draw("i ."), draw("i. .P"), draw("s")], 60)
    tiles["tufts"] = arranged([draw("...H... .H.h..h .h.hh.h h.hhghg ghghgg. .EgEg.."), BLADES[1], BLADES[4]], 70)[:2]
    tiles["carrots"] = [
        Canvas(TILE, TILE).paste(CARROTS[a], 0, 0).paste(CARROTS[b], 8, 0).paste(CARROTS[b], 1, 8).paste(CARROTS[c], 9, 8)
        for a, b, c in ((0, 1, 0), (1, 0, 2), (2, 1, 1))
    ]
    tiles["lilies"] = [
        Canvas(TILE, TILE).paste(LILY, 1, 2).paste(LILY.mirrored(), 7, 9),
        Canvas(TILE, TILE).paste(LILY, 4, 6).paste(LOTUS, 5, 5),
    ]
    tiles["reeds"] = [REEDS.framed(TILE, TILE), REEDS.mirrored().framed(TILE, TILE)]
    return tiles


def dais() -> list[Canvas]:
    """A round of flagstones in four tiles, row by row."""
    size = (32, 32)
    x, y = masks.coordinates(size)
    top, inner = masks.ellipse(size, 16, 17, 14, 9.5), masks.ellipse(size, 16, 17, 8, 5)
    stone = Canvas(*size).fill(masks.shift(top, 0, 3) | masks.shift(top, 0, 2), "p").fill(top, "n")
    stone.fill(masks.rim(top, 0, -1) | masks.rim(top, -1, 0) | masks.rim(top, 0, 1) & (x < 20), "N")
    joints = (abs(abs(x - 16) * 0.3 - abs(y - 17)) < 0.5) | (abs(abs(x - 16) * 1.7 - abs(y - 17)) < 0.9)
    stone.fill(joints & top & ~inner, "p").fill(masks.grow(inner), "p").fill(inner, "n")
    stone.fill(masks.rim(inner, 0, -1), "N").outline("e")
    stone.paste(draw(".hh. hHhh ghg."), 3, 20).paste(draw("hh. ghh"), 23, 10).paste(BLADES[1], 21, 26)
    return [stone.cropped(left, upper, TILE, TILE) for upper in (0, 16) for left in (0, 16)]
