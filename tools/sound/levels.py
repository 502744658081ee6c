"""The mix: every file and how loud it is, in LUFS as loudness.py measures it."""

from typing import NamedTuple


class EffectClass(NamedTuple):
    loudness: float
    names: list[str]


class Track(NamedTuple):
    loudness: float
    shortest: float
    longest: float


EFFECT_CEILING = -6.0  # dBFS; leaves room for voices to overlap
MUSIC_CEILING = -3.0

# The more often a sound is heard, the quieter it is.
EFFECT_CLASSES = {
    "constant": EffectClass(-22, "cast cast_seeker cast_sidewinder fizzle ember menu_move".split()),
    "frequent": EffectClass(
        -19, "cast_bomb hit puff squeak bite dash echo_fade tick menu_select menu_back".split()
    ),
    "occasional": EffectClass(-16, "explosion charge rewind rewind_denied echo".split()),
    "rare": EffectClass(-13, "hurt pickup paradox freeze won lost".split()),
}

TRACKS = {
    "orchard": Track(-26, 35, 50),
    "orchard_1": Track(-31, 35, 50),
    "orchard_2": Track(-33, 35, 50),
    "orchard_3": Track(-31, 35, 50),
    "title": Track(-26, 15, 25),
}
ORCHARD_LAYERS = ("orchard", "orchard_1", "orchard_2", "orchard_3")
