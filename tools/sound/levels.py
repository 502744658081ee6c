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
    "constant": EffectClass(
        -22,
        """cast cast_seeker cast_sidewinder fizzle ember menu_move
        clang birth zap boing blast_small twinkle""".split(),
    ),
    "frequent": EffectClass(
        -19,
        """cast_bomb hit puff squeak bite dash echo_fade tick menu_select menu_back
        snort rush inhale spit fuse wand""".split(),
    ),
    "occasional": EffectClass(
        -16,
        """explosion charge rewind rewind_denied echo fluff_blast dig clink rune
        wave wind_up chime swoon""".split(),
    ),
    "rare": EffectClass(
        -13,
        """hurt pickup paradox freeze won lost
        collapse roar boss_down revive discovery cleared""".split(),
    ),
}


def _layered(name: str, shortest: float, longest: float) -> dict[str, Track]:
    """A tune, then the counter-melody, figure and drums that the echoes add."""
    levels = {name: -26, f"{name}_1": -31, f"{name}_2": -33, f"{name}_3": -31}
    return {layer: Track(loudness, shortest, longest) for layer, loudness in levels.items()}


LAYERED = {
    "orchard": _layered("orchard", 35, 50),
    "warren": _layered("warren", 30, 45),
    "clockworks": _layered("clockworks", 30, 45),
    "boss": _layered("boss", 30, 45),
}
TRACKS = {
    **{name: track for layers in LAYERED.values() for name, track in layers.items()},
    "title": Track(-26, 15, 25),
    "ending": Track(-26, 15, 25),
}
