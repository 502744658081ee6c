"""The 32 colours, each under the letter that stands for it in the ASCII drawings."""

Rgba = tuple[int, int, int, int]

# Every ramp runs dark to light, and from a cool hue to a warm one.
_RAMPS = {
    "kKpP": "1b1226 33213f 54345c 8c5079",  # ink and dusk
    "nNlw": "6c6a8c a5a0b8 dcd3de fffaf0",  # stone and fur
    "bBdtTs": "4a2c30 774536 8f7352 ab7d50 d9a56c fbd9ab",  # wood, earth and skin
    "rRoOy": "8f2142 d63b3b f77a2e ffb640 fff08a",  # fire
    "eEgGhH": "1a343a 285446 3f7749 4a8549 69a550 aace62",  # leaves
    "uUcC": "27336e 335fa8 479fd8 9ce8f2",  # water and time
    "vVi": "7846c4 c383f0 f58fa4",  # magic and blossom
}

COLOURS: dict[str, Rgba] = {
    letter: (*bytes.fromhex(code), 255)
    for letters, codes in _RAMPS.items()
    for letter, code in zip(letters, codes.split(), strict=True)
}
assert len(COLOURS) == 32

# Translucent ink, so that one shadow suits any ground.
COLOURS["-"] = (*COLOURS["k"][:3], 44)
COLOURS["="] = (*COLOURS["k"][:3], 80)
COLOURS["%"] = (*COLOURS["k"][:3], 130)
COLOURS["."] = (0, 0, 0, 0)
