"""Reads the text notation of the score into notes and chords."""

from typing import NamedTuple

BEATS_PER_BAR = 4
_STEPS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_ACCIDENTALS = {"": 0, "#": 1, "b": -1}


class Note(NamedTuple):
    beat: float
    beats: float
    key: int  # MIDI number
    level: float = 1.0


def key_of(name: str) -> int:
    """The MIDI number of a name such as F#5."""
    return _STEPS[name[0]] + _ACCIDENTALS[name[1:-1]] + 12 * (int(name[-1]) + 1)


def hertz(key: int) -> float:
    return 440 * 2 ** ((key - 69) / 12)


def read_tune(text: str, first_bar: int = 0) -> list[Note]:
    """Bars end in |. A note lasts one eighth, or N as in G5:N; r is a rest."""
    notes = []
    for number, bar in enumerate(text.strip().rstrip("|").split("|"), first_bar):
        beat = float(number * BEATS_PER_BAR)
        for token in bar.split():
            name, _, eighths = token.partition(":")
            beats = int(eighths or 1) / 2
            if name != "r":
                notes.append(Note(beat, beats, key_of(name)))
            beat += beats
        if beat != (number + 1) * BEATS_PER_BAR:
            raise ValueError(f"bar {number + 1} is not {BEATS_PER_BAR} beats long: {bar.strip()}")
    return notes


def read_chords(text: str) -> list[str]:
    """One chord name for each half bar; a bar holds one chord or two."""
    bars = [bar.split() for bar in text.strip().rstrip("|").split("|")]
    return [name for bar in bars for name in (bar[0], bar[-1])]
