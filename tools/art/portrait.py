"""The mage at four times her size in play, for the title screen."""

import masks
from canvas import Canvas, draw

SIZE = (104, 116)
EMBER = (87, 17)

FACE = draw("""
    KKKKKKKKKKKKKKKKKKKKKKKK
    KpKKKKKKKKKKKKKKKKKKKKKKK
    pppKpppKKppppKtKpppKKppKK
    pPpKppKtKpppKtTtKppKtKppK
    pPpKpKtTtKpKtTTTtKKtTtKpK
    pPpKpKTTTTKtTTsssTKTTTKpK
    pPpKKTTkkkkTsssssskkkkKpK
    pppKKTkkkkkksssssskkkkkK.
    pppKTksswkksssssssswkksK.
    ppKKTssskkksssssssskkksK.
    pKTKTsssrrrssssssssrrrsK.
    pKtKTsssoOossssTsssoOosK.
    ppKKTsiiisssssssssssiisK.
    KppKtTsssssssssssssssssK.
    KppKKtTsssssrsssrsssssKp.
    .KppKKtTsssssrrrssssTKpp.
    .KppK.KtTTsssssssssTK.pK.
    ..KpK...ttTTsssssTT...K..
    ...K......tttttt.........
""")
HAND = draw(".TsssT. Tssssss tTTTTss Tssssss tTTTTsT .tTTTT.")
BUCKLE = draw("yyyyyO yOrroO yOrroO yOrroo OOOooo")
FIRE = draw("""
    ......o......
    .....oo......
    .....oOo..o..
    ....oOOo..o..
    .o..oOOOo....
    ....oOyOoo...
    ...oOyyOOo...
    ..ooOyyyOOo..
    .oOOyywyyOoo.
    .oOyywwwyyOo.
    ooOywwwwwyOoo
    oOyywwwwwyyOo
    oOyywwwwwyyOo
    .oOyywwwyyOo.
    ..oOOyyyOOo..
    ....oOOOo....
""")


def shape(*points: masks.Point) -> masks.Mask:
    return masks.polygon(SIZE, masks.smooth([*points, points[0]]))


def mage() -> Canvas:
    canvas = Canvas(*SIZE)

    def part(mask: masks.Mask, ramp: str, shade: int = 4) -> masks.Mask:
        """Outlines a part over those behind it. The light is her staff's, on the right."""
        canvas.fill(masks.grow(mask), "k").fill(mask, ramp[1])
        canvas.fill(masks.rim(mask, -shade, 1), ramp[0]).fill(masks.rim(mask, 1, -1), ramp[2])
        return mask

    def trim(mask: masks.Mask, dx: int, dy: int, within: masks.Mask) -> None:
        band = masks.rim(mask, dx, dy) & within
        canvas.fill(band, "O").fill(band & (x < 48), "o")

    x, y = masks.coordinates(SIZE)
    cloak = part(shape(
        (50, 58), (38, 66), (22, 72), (3, 70), (3, 70), (10, 80), (17, 83), (17, 83), (8, 89), (8, 89), (18, 96),
        (29, 95), (29, 95), (26, 102), (26, 102), (46, 100), (58, 80),
    ), "KrR", 2)
    for fold in (shape((44, 68), (32, 78), (17, 83), (17, 83), (34, 82)),
        shape((46, 74), (39, 88), (29, 95), (29, 95), (43, 92))):
        canvas.fill(fold & cloak, "K")
    for bx, by, radius in ((13, 53, 2.6), (18, 56, 3), (24, 58, 3.6), (30, 58, 4), (36, 56, 4.4), (42, 52, 5)):
        part(masks.ellipse(SIZE, bx, by, radius + 0.8, radius), "KpP", 2)
    part(shape((11, 53), (5, 53), (1, 46), (1, 46), (7, 48), (12, 50)), "KpP", 1)
    part(masks.ellipse(SIZE, 11.5, 52, 1.4, 2.6), "oOy", 1)
    part(shape((45, 98), (45, 108), (43, 114), (43, 114), (55, 114), (55, 114), (54, 110), (51, 109), (52, 98)),
        "bBt", 2)
    part(shape((60, 98), (61, 108), (60, 114), (60, 114), (73, 114), (73, 114), (72, 110), (67, 109), (67, 98)),
        "bBt", 2)
    robe = part(shape(
        (50, 60), (47, 76), (43, 90), (35, 102), (35, 102), (48, 106), (60, 103), (73, 103), (73, 103), (69, 88),
        (66, 76), (66, 60),
    ), "rRo", 7)
    for fold in (shape((55, 82), (50, 96), (47, 104), (54, 104)), shape((64, 84), (65, 103), (68, 103))):
        canvas.fill(fold & robe, "r")
    trim(robe, 0, 3, y > 97)
    canvas.fill(masks.line(SIZE, [(60, 66), (60, 82), (61, 101)], 2), "O").fill(robe & (abs(y - 80) < 2),
        "b").paste(BUCKLE, 57, 77)

    part(masks.line(SIZE, [(81, 114), (83, 80), (84, 60), (86, 44), (86, 30)], 3), "BtT", 1)
    part(masks.line(SIZE, masks.smooth([(86, 32), (78, 26), (77, 17), (80, 12)]), 3)
         | masks.line(SIZE, masks.smooth([(86, 32), (95, 27), (96, 19)]), 3), "BtO", 1)
    sleeve = part(shape((63, 61), (72, 64), (80, 62), (80, 62), (80, 70), (77, 79), (77, 79), (69, 73), (63, 70)),
        "rRo", 2)
    trim(sleeve, 3, 0, x > 73)
    canvas.paste(HAND.outlined(), 80, 61)
    sleeve = part(shape((50, 62), (44, 68), (38, 80), (38, 80), (44, 84), (50, 84), (50, 84), (52, 72), (55, 64)),
        "rRo", 3)
    canvas.paste(HAND.turned(1).outlined(), 41, 81).fill(sleeve & (y > 76), "R")
    trim(sleeve, 0, 3, y > 78)
    collar = part(shape((48, 57), (43, 66), (43, 66), (52, 70), (60, 65), (60, 65), (66, 68), (71, 64), (71, 64),
        (66, 57)), "rRo", 3)
    trim(collar, 0, 2, y > 62)
    canvas.paste(FACE.outlined(), 43, 41)

    brim = part(shape((21, 45), (21, 45), (32, 36), (54, 31), (72, 31), (81, 35), (81, 35), (74, 42), (54, 43),
        (34, 48)), "rRo", 3)
    canvas.fill(masks.rim(brim, 0, 2), "r")
    cone = part(shape(
        (40, 38), (40, 38), (43, 26), (42, 16), (35, 14), (26, 23), (26, 23), (28, 10), (39, 2), (52, 6), (60, 20),
        (68, 34), (68, 34), (55, 38),
    ), "rRo", 6)
    canvas.fill(cone & masks.line(SIZE, [(42, 17), (48, 15), (52, 16)]),
        "r").fill(cone & masks.line(SIZE, [(44, 25), (53, 24)]), "r")
    trim(cone, 0, 5, y > 28)
    canvas.paste(BUCKLE.outlined("r"), 55, 30)
    part(masks.ellipse(SIZE, 26, 26, 2.6), "oOy", 1)
    return canvas.centre(FIRE.outlined("R"), *EMBER)
