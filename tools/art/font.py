"""The game's one typeface: capitals 7 px high, lower case 5, descenders 2."""

import json
from pathlib import Path
from unicodedata import normalize

from canvas import Canvas, draw, draw_all, pack

CELL = (8, 12)
SPACE = 3
CAP_TOP, X_TOP = 3, 5

# Each block is drawn from the top of the capitals down.
BLOCKS = {
    "ABCDEFGHIJKLM": """
        .www. wwww. .www. wwww. wwwww wwwww .www. w...w www ..ww w...w w... w.....w
        w...w w...w w...w w...w w.... w.... w...w w...w .w. ...w w..w. w... ww...ww
        w...w w...w w.... w...w w.... w.... w.... w...w .w. ...w w.w.. w... w.w.w.w
        wwwww wwww. w.... w...w wwww. wwww. w..ww wwwww .w. ...w ww... w... w..w..w
        w...w w...w w.... w...w w.... w.... w...w w...w .w. ...w w.w.. w... w.....w
        w...w w...w w...w w...w w.... w.... w...w w...w .w. w..w w..w. w... w.....w
        w...w wwww. .www. wwww. wwwww w.... .wwww w...w www .ww. w...w wwww w.....w
    """,
    "NOPQRSTUVWXYZ": """
        w...w .www. wwww. .www. wwww. .www. wwwww w...w w...w w.....w w...w w...w wwwww
        ww..w w...w w...w w...w w...w w...w ..w.. w...w w...w w.....w w...w w...w ....w
        w.w.w w...w w...w w...w w...w w.... ..w.. w...w w...w w..w..w .w.w. w...w ...w.
        w..ww w...w wwww. w...w wwww. .www. ..w.. w...w w...w w..w..w ..w.. .w.w. ..w..
        w...w w...w w.... w...w w.w.. ....w ..w.. w...w .w.w. w.w.w.w .w.w. ..w.. .w...
        w...w w...w w.... w..w. w..w. w...w ..w.. w...w .w.w. w.w.w.w w...w ..w.. w....
        w...w .www. w.... .ww.w w...w .www. ..w.. .www. ..w.. .w...w. w...w ..w.. wwwww
    """,
    "abcdefghijklmnopqrstuvwxyz": """
        .... w... ... ...w .... .ww .... w... w .w w... w. ..... .... .... .... .... ... .... ... .... ..... ..... ..... .... ....
        .... w... ... ...w .... w.. .... w... . .. w... w. ..... .... .... .... .... ... .... .w. .... ..... ..... ..... .... ....
        .ww. www. .ww .www .ww. www .www www. w .w w..w w. wwww. www. .ww. www. .www w.w .www www w..w w...w w...w w...w w..w wwww
        ...w w..w w.. w..w w..w w.. w..w w..w w .w w.w. w. w.w.w w..w w..w w..w w..w ww. w... .w. w..w w...w w...w .w.w. w..w ...w
        .www w..w w.. w..w wwww w.. w..w w..w w .w ww.. w. w.w.w w..w w..w w..w w..w w.. .ww. .w. w..w .w.w. w.w.w ..w.. w..w .ww.
        w..w w..w w.. w..w w... w.. w..w w..w w .w w.w. w. w.w.w w..w w..w w..w w..w w.. ...w .w. w..w .w.w. w.w.w .w.w. w..w w...
        .www www. .ww .www .www w.. .www w..w w .w w..w .w w.w.w w..w .ww. www. .www w.. www. ..w .www ..w.. .w.w. w...w .www wwww
        .... .... ... .... .... ... ...w .... . .w .... .. ..... .... .... w... ...w ... .... ... .... ..... ..... ..... ...w ....
        .... .... ... .... .... ... .ww. .... . w. .... .. ..... .... .... w... ...w ... .... ... .... ..... ..... ..... .ww. ....
    """,
    # All as wide as each other, so that a counter does not jitter.
    "0123456789": """
        .www. ..w.. .www. .www. ...w. wwwww ..ww. wwwww .www. .www.
        w...w .ww.. w...w w...w ..ww. w.... .w... ....w w...w w...w
        w..ww w.w.. ....w ....w .w.w. wwww. w.... ...w. w...w w...w
        w.w.w ..w.. ...w. ..ww. w..w. ....w wwww. ...w. .www. .wwww
        ww..w ..w.. ..w.. ....w wwwww ....w w...w ..w.. w...w ....w
        w...w ..w.. .w... w...w ...w. w...w w...w ..w.. w...w ...w.
        .www. wwwww wwwww .www. ...w. .www. .www. ..w.. .www. .ww..
    """,
    "!\"#$%&'()*+,-./:;<=>?": """
        w w.w .w.w. ..w.. ww..w .ww.. w ..w w.. ..... ..... .. .... . ..w . .. ... .... ... .www.
        w w.w .w.w. .wwww ww..w w..w. w .w. .w. ..w.. ..w.. .. .... . ..w . .. ..w .... w.. w...w
        w ... wwwww w.w.. ...w. w.w.. . w.. ..w w.w.w ..w.. .. .... . .w. w .w .w. wwww .w. ....w
        w ... .w.w. .www. ..w.. .w... . w.. ..w .www. wwwww .. wwww . .w. . .. w.. .... ..w ...w.
        w ... wwwww ..w.w .w... w.w.w . w.. ..w w.w.w ..w.. .. .... . .w. . .. .w. wwww .w. ..w..
        . ... .w.w. wwww. w..ww w..w. . w.. ..w ..w.. ..w.. .. .... . w.. . .. ..w .... w.. .....
        w ... .w.w. ..w.. w..ww .ww.w . .w. .w. ..... ..... .w .... w w.. w .w ... .... ... ..w..
        . ... ..... ..... ..... ..... . ..w w.. ..... ..... w. .... . ... . w. ... .... ... .....
    """,
    "@[\\]^_`{|}~×…←→↑↓·": """
        .wwww. ww w.. ww ..w.. ..... w. ..w w w.. ..... ..... ..... ....... ....... ..w.. ..w.. .
        w....w w. w.. .w .w.w. ..... .w .w. w .w. ..... w...w ..... ..w.... ....w.. .www. ..w.. .
        w..www w. .w. .w w...w ..... .. .w. w .w. .w... .w.w. ..... .w..... .....w. w.w.w ..w.. .
        w.w..w w. .w. .w ..... ..... .. w.. w ..w w.w.w ..w.. ..... wwwwwww wwwwwww ..w.. ..w.. w
        w..www w. .w. .w ..... ..... .. .w. w .w. ...w. .w.w. ..... .w..... .....w. ..w.. w.w.w .
        w..... w. ..w .w ..... ..... .. .w. w .w. ..... w...w ..... ..w.... ....w.. ..w.. .www. .
        .wwww. w. ..w .w ..... ..... .. .w. w .w. ..... ..... w.w.w ....... ....... ..w.. ..w.. .
        ...... ww ... ww ..... wwwww .. ..w w w.. ..... ..... ..... ....... ....... ..... ..... .
    """,
    "ÆÐØÞßæðøþ¡¿«»°÷": """
        .wwwwww .wwww. .www.w w... .ww. ....... .w.w ..... w... . ..... ...... ...... .w. .....
        w..w... .w...w w...w. www. w..w ....... ..w. ..... w... . ..... ...... ...... w.w ..w..
        w..w... .w...w w..ww. w..w w..w .ww.ww. .w.w .ww.w www. w ..w.. ..w..w w..w.. .w. .....
        wwwwww. www..w w.w.w. w..w w.w. ...w..w ...w w..w. w..w . ..... .w..w. .w..w. ... wwwww
        w..w... .w...w ww..w. www. w..w .wwwwww .www w.w.w w..w w ..w.. w..w.. ..w..w ... .....
        w..w... .w...w w...w. w... w..w w..w... w..w .w..w w..w w .w... .w..w. .w..w. ... ..w..
        w..wwww .wwww. wwww.. w... w.w. .ww.www .ww. w.ww. www. w w.... ..w..w w..w.. ... .....
        ....... ...... ...... .... .... ....... .... ..... w... w w...w ...... ...... ... .....
        ....... ...... ...... .... .... ....... .... ..... w... w .www. ...... ...... ... .....
    """,
}
ACCENTS = {
    "\N{COMBINING GRAVE ACCENT}": "w. .w",
    "\N{COMBINING ACUTE ACCENT}": ".w w.",
    "\N{COMBINING CIRCUMFLEX ACCENT}": ".w. w.w",
    "\N{COMBINING TILDE}": ".w.w w.w.",
    "\N{COMBINING DIAERESIS}": "... w.w",
    "\N{COMBINING RING ABOVE}": "www w.w www",
    "\N{COMBINING CEDILLA}": "..w .w.",
}
DOTLESS_I = draw("... ... .w. .w. .w. .w. .w.")


def accented(letter: str, plain: dict[str, Canvas]) -> Canvas:
    base, mark = normalize("NFD", letter)
    body = DOTLESS_I if base == "i" else plain[base]
    accent = draw("w..w" if mark == "\N{COMBINING DIAERESIS}" and body.width == 4 else ACCENTS[mark])
    if mark == "\N{COMBINING CEDILLA}":
        y = CAP_TOP + 7
    else:
        y = max(0, (CAP_TOP if base.isupper() else X_TOP) - 1 - accent.height)
    cell = Canvas(*CELL).paste(body, 0, CAP_TOP).paste(accent, (body.width - accent.width + 1) // 2, y)
    return Canvas(*CELL).paste(cell, -int(cell.opaque.any(axis=0).argmax()))


def glyphs() -> dict[str, Canvas]:
    plain = {c: glyph for letters, block in BLOCKS.items() for c, glyph in zip(letters, draw_all(block), strict=True)}
    cells = {c: Canvas(*CELL).paste(glyph, 0, CAP_TOP) for c, glyph in plain.items()}
    cells[" "] = Canvas(*CELL)
    cells |= {c: accented(c, plain) for c in map(chr, range(0xC0, 0x100)) if c not in plain}
    return dict(sorted(cells.items()))


def write(folder: Path) -> None:
    cells = glyphs()
    image = pack(list(cells.values()), 16)
    image.pixels[image.opaque] = 255  # pure white, which the game multiplies by a colour
    image.save(folder / "ember.png")
    (folder / "ember.toml").write_text(
        f"cell = [{CELL[0]}, {CELL[1]}]\nspace = {SPACE}\nglyphs = {json.dumps(''.join(cells), ensure_ascii=False)}\n",
        encoding="utf-8",
    )
