"""The floating rune stones that change the mage's spell."""

from canvas import Canvas, draw, draw_all
from sheet import Sheets, Tag

# Drawn in the fire ramp, and recoloured for each spell.
STONE = draw("""
    ....wwyyO....
    ..wyyOOOOOo..
    .wyOOooooooR.
    .yOooooooooR.
    yOoooooooooRR
    yOoooooooooRR
    yOoooooooooRR
    yOoooooooooRR
    ORoooooooooRR
    yOoooooooooRR
    OOoooooooooOR
    OOoooooooooRR
    OoooooooooRRR
    .ooRRRoRRRRR.
    ..RRRRRRRRR..
""")
GLYPHS = draw_all("""
    ...O...  ...O...  ..yyyO.  ....yyy  ....T.w
    ..Oy...  .OyyyO.  .yO...O  .....yy  ...T...
    ..yyO.O  .y...y.  .yO....  ..OyO.y  .ppKKk.
    O.yyyOO  Oy.w.yO  ..yyy..  .yO....  pwNKKKk
    OyywyyO  .y...y.  ....Oy.  ..yyO..  pNKKKKk
    OywwwyO  .OyyyO.  O...Oy.  O..Oy..  KKKKKkk
    .OywyO.  ...O...  .Oyyy..  .yyO...  .kkkkk.
""")
TWINKLES = draw_all("""
    ...  .y.  .O.  ...
    .y.  ywy  O.O  ...
    ...  .y.  .O.  ...
""")
RAMPS = {"fireball": "RoOy", "seeker": "vVis", "sidewinder": "EHyw", "seeking_sidewinder": "UcCw", "bomb": "rRis"}


def rune(glyph: Canvas, ramp: str) -> list[Tag]:
    frames = []
    for index, rise in enumerate((0, 0, 1, 2, 3, 3, 2, 1)):
        lit = glyph.recoloured("Oy", "ww" if rise == 3 else "yw")
        groove = Canvas(*glyph.size).fill(glyph.where("Oyw"), "R").outlined("R")
        stone = Canvas.of(STONE.pixels).paste(groove, 2, 3).paste(lit, 3, 4).outlined()
        frame = Canvas(24, 40).paste(stone, 4, 4 - rise)
        frame.paste(TWINKLES[index % 4], *((19, 6 - index) if index < 4 else (1, 18 - index)))
        frames.append(frame.recoloured("RoOy", ramp).shadow(11.5, 23, 6 - rise * 0.5, 2.2))
    return [Tag("idle", frames, 120)]


def sheets() -> Sheets:
    return {f"pickup_{name}": rune(glyph, ramp) for (name, ramp), glyph in zip(RAMPS.items(), GLYPHS, strict=True)}
