"""What the tracks of one piece share, and the accompaniments that follow from its chords."""

from collections.abc import Iterable, Iterator

import score
from loop import Loop
from notation import BEATS_PER_BAR, Note, key_of, read_chords

SECTION_BARS = 8
_VOICES = "RFLMH"  # root, second bass note, low, middle, high: the order of score.VOICINGS


class Song:
    def __init__(self, tempo: int, chords: str, swing: float = 0) -> None:
        self._tempo = tempo
        self._swing = swing
        self.chords = read_chords(chords)
        self.bars = len(self.chords) // 2

    def loop(self, name: str) -> Loop:
        """A blank tape. Those of one song agree in length and feel, so they play as layers."""
        return Loop(name, self._tempo, self.bars, self._swing)

    def every_bar(self, *beats: float) -> list[float]:
        return [bar * BEATS_PER_BAR + beat for bar in range(self.bars) for beat in beats]

    def half_bars(self) -> Iterator[tuple[int, list[int]]]:
        for index, name in enumerate(self.chords):
            yield 2 * index, [key_of(note) for note in score.VOICINGS[name].split()]

    def held(self) -> list[Note]:
        return [Note(beat, 2, key) for beat, keys in self.half_bars() for key in keys[2:]]

    def roots(self) -> list[Note]:
        return [Note(beat, 2, keys[0]) for beat, keys in self.half_bars()]

    def figure(self, pattern: str) -> list[Note]:
        """Repeat a bar of even steps over the chords.

        A step is a dot for a rest, or letters of _VOICES to sound together. Lower case is
        soft, and each ' raises the step an octave.
        """
        steps = pattern.split()
        beats = BEATS_PER_BAR / len(steps)
        voicings = [keys for _, keys in self.half_bars()]
        notes = []
        for index, step in enumerate(steps * self.bars):
            keys = voicings[2 * index // len(steps)]
            for voice in step.strip(".'"):
                key = keys[_VOICES.index(voice.upper())] + 12 * step.count("'")
                notes.append(Note(index * beats, beats, key, 1 if voice.isupper() else 0.6))
        return notes

    def fills(self, names: str) -> list[Note]:
        """Sixteenths from the middle of every fourth bar."""
        return [
            Note(bar * BEATS_PER_BAR + 2 + step / 4, 0.25, key_of(name))
            for bar in range(3, self.bars, 4)
            for step, name in enumerate(names.split())
        ]


def section(notes: Iterable[Note], *indices: int) -> list[Note]:
    return [note for note in notes if note.beat // (SECTION_BARS * BEATS_PER_BAR) in indices]


def transposed(notes: Iterable[Note], semitones: int) -> list[Note]:
    return [note._replace(key=note.key + semitones) for note in notes]
