"""Rune icons. The stone's cut and colour give the family, and the glyph gives the rune."""

import masks
from canvas import Canvas, draw, draw_all
from sheet import Sheets, Tag

# Drawn in greys, light to dark "lNnp", and recoloured for each family.
PEBBLE, TABLET, GEM = draw_all("""
    ....llllll.... lllllllllllllN ...llllllll...
    ..llNNNNNNNN.. lNNNNNNNNNNNNp ..lNNNNNNNNN..
    .lNNnnnnnnnNn. lNnnnnnnnnnnnp .lNnnnnnnnnnN.
    .lNnnnnnnnnnn. lNnnnnnnnnnnnp lNnnnnnnnnnnnp
    lNnnnnnnnnnnnp lNnnnnnnnnnnnp lNnnnnnnnnnnnp
    lNnnnnnnnnnnnp NNnnnnnnnnnnnp lNnnnnnnnnnnnp
    lNnnnnnnnnnnnp .Nnnnnnnnnnnp. lNnnnnnnnnnnnp
    lNnnnnnnnnnnnp lNnnnnnnnnnnnp lNnnnnnnnnnnnp
    lNnnnnnnnnnnnp lNnnnnnnnnnnnp Nnnnnnnnnnnnpp
    Nnnnnnnnnnnnnp lNnnnnnnnnnnnp .Nnnnnnnnnnpp.
    .Nnnnnnnnnnnp. lNnnnnnnnnnnnp ..Nnnnnnnnpp..
    .Nnnnnnnnnnpp. lNnnnnnnnnnnnp ...Nnnnnnpp...
    ..ppnnnnnnpp.. Nnnnnnnnnnnnpp ....Nnnnpp....
    ....pppppp.... pppppppppppppp .....pppp.....
""")
MOTION = draw_all("""
    ....ww.... ......www. ...yyy.ww. w......... ....ww....
    ..yywwyy.. .......ww. ..y...wwww w.....wwww ...w..w...
    .y......y. ...wwww.w. .y....wwww .w......ww ....ww....
    .y......y. ..ww...... y......ww. .w.....w.w ..wwwwww..
    ww..ww..ww ..ww...... y...ww.... ..w...w..w ....ww....
    ww..ww..ww ...wwww... y...ww...y ..w..w.... w...ww...w
    .y......y. ......ww.. y........y ...ww..... ww..ww..ww
    .y......y. ......ww.. .y......y. ...ww..... .ww.ww.ww.
    ..yywwyy.. .wwwwww... ..y....y.. .yyyyyyyy. ..wwwwww..
    ....ww.... .......... ...yyyy... .......... ....ww....
""")
PAYLOAD = draw_all("""
    ....y..... ...yy..... www....www ....y..... .....wwww.
    .y..w...y. ...yy..... ww......ww ....yy.... ....wwww..
    ..wywwyw.. ...yy..w.. w.w....w.w ...ywy..y. ...wwww...
    ..ywwwwy.. .......ww. ...w..w... .y.ywwy.y. ..wwwy....
    ..wwwwwwwy wwwwwwwwww ....ww.... .yywwwyyy. ..wwwwwww.
    ywwwwwww.. wwwwwwwwww ....ww.... .ywwwwwwy. .....www..
    ..ywwwwy.. .......ww. ....ww.... .ywww.wwy. ....www...
    ..wywwyw.. ...yy..w.. ....ww.... .yww...wy. ....wy....
    .y...w..y. ...yy..... ....yy.... ..yw...y.. ...wy.....
    .....y.... ...yy..... ....yy.... .......... ...y......
""")
TIME = draw_all("""
    ...w...... ..........
    ..ww...... ..........
    .wwwwwww.. .www..www.
    ..ww...ww. ww.wwww.ww
    ...w....w. w...ww...w
    .......ww. ww.wwww.ww
    ..yywwww.. .www..www.
    .......... ..........
    .......... ..........
    .......... ..........
""")
QUESTION = draw(".......... ...wwww... ..ww..ww.. ......ww.. .....ww... ....ww.... .......... ....ww.... ....ww....")
FAMILIES = (
    (PEBBLE, "CcEe", "C", ("seek", "sidewind", "orbit", "bounce", "anchor"), MOTION),
    (TABLET, "OoRr", "y", ("explode", "pierce", "split", "ignite", "chain"), PAYLOAD),
    (GEM, "iVvp", "i", ("boomerang", "timeless"), TIME),
)


def carved(stone: Canvas, ramp: str, accent: str, glyph: Canvas) -> Canvas:
    mark = Canvas(*stone.size).paste(glyph.recoloured("y", accent), 2, 2)
    icon = stone.recoloured("lNnp", ramp)
    return icon.fill(masks.shift(mark.opaque, 0, 1) & stone.opaque, ramp[3]).paste(mark).outlined()


def sheets() -> Sheets:
    icons = {
        name: carved(stone, ramp, accent, glyph)
        for stone, ramp, accent, names, glyphs in FAMILIES for name, glyph in zip(names, glyphs, strict=True)
    }
    icons["empty"] = PEBBLE.turned(2).recoloured("lNnp", "npKk").outlined("p")
    icons["unknown"] = carved(PEBBLE, "lNnp", "w", QUESTION)
    return {"runes": [Tag(name, [icon]) for name, icon in icons.items()]}
