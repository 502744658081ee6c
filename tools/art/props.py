"""Things that stand or lie on the ground, apart from foliage."""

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
WELL = draw("""
    .....oooooooooooooooooo.....
    ....oRRRrRRRRrRRRRrRRRRr....
    ....oRRRrRRRRrRRRRrRRRrr....
    ...orrrrrrrrrrrrrrrrrrrrr...
    ...oRrooRRrooRRrooRRrRRRr...
    ..oRRrRRRRrRRRRrRRRRrRRRrr..
    ..orrrrrrrrrrrrrrrrrrrrrrr..
    .ooRRrooRRrooRRrooRRrRRRrRr.
    .oRRRrRRRRrRRRRrRRRRrRRRrrr.
    rrrrrrrrrrrrrrrrrrrrrrrrrrrr
    ....bb................bb....
    ....tBtttttTsTsTttttttBBnn..
    ....tBBBBBBtTtTtBBBBBBtB.n..
    ....tB.......T........tB.nN.
    ....tB.......T........tB....
    ....tB.....NNNNn......tB....
    ....tB.....tTtdB......tB....
    ....tBNlllNtTtdBlllNNNtB....
    ..lltBNnpppnnnnppppnNNtBNn..
    .llNtBpKKKKKKKKKKKKKKptBNNn.
    .lNNNNKuuuUUuuuuuUuuuKNNNNn.
    .NlNNNNnuUUcCUUUUUuunNNNNnp.
    .nNllNNNNNNnNNNNNnNNNNNnnpp.
    .nnpNNllllNnllllNnNNNnnpppp.
    .NnpnnnnpnnnnnpnnnnpnppKppp.
    .ppppnnnpnnnnnpnnnnppppKKKK.
    .hNnpppppppppppppppKKKKpppK.
    .hhnnnpNnnnpNnnnnpnnppKpphK.
    ..ghhnpnnnnpnnnnnpnpppKhhg..
    ....ghppppppppppppKKKKKg....
""")
LANTERN = draw("""
    TTtttttttt..
    tdBBBBBBBB..
    tB..B..n....
    tB.B..nnp...
    tBB..nnnpp..
    tB...OyyOo..
    tB...ywwyO..
    tB...ywyyO..
    tB...OyyOo..
    tB...ppppp..
    tB..........
    tB..........
    tB..........
    tB..........
    tB..........
    tB..........
    tB..........
    tB..........
    tB..........
    tdB.........
    tdB.........
""")
HIVE = draw("""
    ....sTTt....
    ..ssTTTTtt..
    ..tttttBBB..
    .ssTTTTTTtt.
    .tttttttBBB.
    ssTTTTTTTttt
    ttttbbbtBBBB
    sTTTbkkbTttt
    TTTTTTTTTTtt
    .BBBBBBBBBb.
    .tB......Bb.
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
# "V" is a petal, "v" a petal in shade and "y" the eye.
CLUMPS = draw_all("""
    ......V.....  ..........  .......
    .V...VyV....  ..V.......  .......
    VyV...v..V..  .VyV......  .......
    .v..h.h.VyV.  ..v...V...  ...V...
    .gh.hgh..v..  ..h..VyV..  ..VyV..
    h.hV.hg.hg.h  h.hh..v...  ...v...
    ghVyVghhghhg  ghhg.hh.h.  .h.h.h.
    .ggvgEghEgg.  .EgEhgghg.  .ghghg.
    ..EgEEEEEE..  ....EEEE..  ..EEE..
""")
FLOWER_CLUMPS = {
    name: [clump.recoloured("Vvy", petals) for clump in CLUMPS]
    for name, petals in {"daisies": "lNO", "buttercups": "OTy", "bluebells": "cUC", "campion": "iPs"}.items()
}
FLAGSTONES = draw_all("""
    ..ttttt.  .ttt...  ......
    .tTtttdB  tTttd..  .ttt..
    ttttdddB  tttddB.  tttdB.
    .tdddBB.  .BBBB..  .BBB..
    ..BBB...  .......  ......
""")
TOADSTOOL = draw(".RsR. sRRRs rrrrr .ETE. ..T..")
TUFT = draw("""
    ....h......
    .h..h...h..
    .hh.hh.hh..
    ..h.hh.h..h
    h.hhghhg.hh
    .hghghghhg.
    ..EgEgEgE..
""")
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


def tall(drawing: Canvas, x: int, spread: int, foot: int | None = None) -> Canvas:
    body = drawing.outlined("K")
    return Canvas(*TREE_SIZE).paste(body, x - body.width // 2, 62 - body.height).shadow((foot or x) + 1, 60, spread,
        3.5)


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
        name: [
            Canvas(TILE, TILE).paste(big, 2, 4), Canvas(TILE, TILE).paste(pair, 0, 0).paste(single, 9, 7),
            Canvas(TILE, TILE).paste(big.mirrored(), 4, 0).paste(single, 0, 7),
                Canvas(TILE, TILE).paste(pair.mirrored(), 4, 6),
        ]
        for name, (big, pair, single) in FLOWER_CLUMPS.items()
    }
    tiles["flagstones"] = arranged(FLAGSTONES + FLAGSTONES[1:], 30)
    tiles["toadstools"] = arranged([TOADSTOOL, BLADES[3], TOADSTOOL], 40)[:2]
    tiles["windfall"] = arranged([draw(".h. RRr Rrr EEE"), BLADES[3], draw("RRr Rrr EEE")], 50)[:2]
    tiles["petals"] = arranged([draw("ii"), draw("i ."), draw("i. .P"), draw("s")], 60)
    tiles["tufts"] = [
        Canvas(TILE, TILE).paste(TUFT, 1, 2).paste(BLADES[0], 10, 12),
        Canvas(TILE, TILE).paste(TUFT.mirrored(), 5, 8).paste(BLADES[4], 1, 3),
        Canvas(TILE, TILE).paste(TUFT, 0, 0).paste(TUFT.mirrored(), 5, 7),
    ]
    tiles["carrots"] = [
        Canvas(TILE, TILE).paste(CARROTS[a], 0, 0).paste(CARROTS[b], 8, 0).paste(CARROTS[b], 1, 8).paste(CARROTS[c],
            9, 8)
        for a, b, c in ((0, 1, 0), (1, 0, 2), (2, 1, 1))
    ]
    tiles["lilies"] = [
        Canvas(TILE, TILE).paste(LILY, 1, 2).paste(LILY.mirrored(), 7, 9),
        Canvas(TILE, TILE).paste(LILY, 4, 6).paste(LOTUS, 5, 5),
    ]
    tiles["reeds"] = [REEDS.framed(TILE, TILE), REEDS.mirrored().framed(TILE, TILE)]
    return tiles
