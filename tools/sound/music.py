"""Arranges the score as the Orchard loop, its three echo layers and the title loop."""

from collections.abc import Callable, Iterator, Sequence

import instruments as band
import score
from dsp import Signal
from loop import Loop
from notation import BEATS_PER_BAR, Note, key_of, read_chords, read_tune

# Both tempos give a whole number of samples to the beat.
ORCHARD_TEMPO = 126
TITLE_TEMPO = 84
SECTION_BARS = 8
ORCHARD_BARS = 3 * SECTION_BARS
ORCHARD_CHORDS = read_chords(score.CHORDS_A + score.CHORDS_B + score.CHORDS_A)


def _half_bars(chords: Sequence[str]) -> Iterator[tuple[int, list[int]]]:
    for index, name in enumerate(chords):
        yield 2 * index, [key_of(note) for note in score.VOICINGS[name].split()]


def _every_bar(*beats: float) -> list[float]:
    return [bar * BEATS_PER_BAR + beat for bar in range(ORCHARD_BARS) for beat in beats]


def _section(notes: Sequence[Note], index: int) -> list[Note]:
    return [note for note in notes if note.beat // (SECTION_BARS * BEATS_PER_BAR) == index]


def _transposed(notes: Sequence[Note], semitones: int) -> list[Note]:
    return [note._replace(key=note.key + semitones) for note in notes]


def _bass_line(chords: Sequence[str]) -> Iterator[Note]:
    """Roots on a change, fifths on a repeat, and a pick-up into every other bar."""
    for index, (beat, (root, fifth, *_)) in enumerate(_half_bars(chords)):
        repeated = index % 2 and chords[index] == chords[index - 1]
        key, other = (fifth, root) if repeated else (root, fifth)
        yield Note(beat, 1.25, key)
        if index % 4 == 3:
            yield Note(beat + 1.5, 0.45, other, 0.7)


def _strums(chords: Sequence[str]) -> Iterator[Note]:
    for beat, (_, _, *voices) in _half_bars(chords):
        for string, key in enumerate(voices):
            yield Note(beat + 1 + 0.02 * string, 0.35, key)
            yield Note(beat + 1.54 - 0.02 * string, 0.2, key, 0.55)


def _picking(chords: Sequence[str]) -> list[Note]:
    return [
        Note(beat + step / 2, 2.2 - step / 2, key)
        for beat, (root, _, low, middle, high) in _half_bars(chords)
        for step, key in enumerate((root + 12, low, high, middle))
    ]


def _held(chords: Sequence[str]) -> list[Note]:
    return [Note(beat, 2, key) for beat, keys in _half_bars(chords) for key in keys[2:]]


def orchard() -> Signal:
    loop = Loop("orchard", ORCHARD_TEMPO, ORCHARD_BARS)
    tune = read_tune(score.TUNE_A + score.TUNE_B + score.TUNE_A)
    strums = list(_strums(ORCHARD_CHORDS))
    loop.play(band.flute, tune, 0.5, -0.1)
    loop.play(band.bass, _bass_line(ORCHARD_CHORDS), 0.7)
    # Each section has its own accompaniment, so that the loop wears slowly.
    loop.play(band.lute, _section(strums, 0) + _section(strums, 2), 0.36, 0.4)
    loop.play(band.lute, _section(_picking(ORCHARD_CHORDS), 1), 0.3, 0.4)
    loop.play(band.strings, _section(_held(ORCHARD_CHORDS), 1), 0.16, -0.4)
    loop.play(band.marimba, _transposed(_section(tune, 2), -12), 0.35, -0.45)
    loop.drum(band.kick, _every_bar(0, 2), 0.25)
    loop.drum(band.shaker, _every_bar(0, 1, 2, 3), 0.04, -0.5)
    loop.drum(band.shaker, _every_bar(0.5, 1.5, 2.5, 3.5), 0.08, -0.5)
    tick_tock = read_tune("r:2 D6:4 G5:2 |" * ORCHARD_BARS)
    loop.play(band.woodblock, tick_tock, 0.2, 0.6)
    return loop.render(1.4, 0.28)


def counter_melody() -> Signal:
    loop = Loop("orchard_1", ORCHARD_TEMPO, ORCHARD_BARS)
    loop.play(band.clarinet, read_tune(score.COUNTER_A + score.COUNTER_B + score.COUNTER_A), 1, 0.3)
    return loop.render(1.4, 0.28)


def bell_arpeggios() -> Signal:
    loop = Loop("orchard_2", ORCHARD_TEMPO, ORCHARD_BARS)
    for beat, (_, _, low, middle, high) in _half_bars(ORCHARD_CHORDS):
        rising = (low, middle, high, low + 12, middle + 12, low + 12)
        falling = (high + 12, middle + 12, low + 12, high, middle, high)
        keys = falling if beat % BEATS_PER_BAR else rising
        for step, (offset, key) in enumerate(zip((0, 0.5, 0.75, 1, 1.5, 1.75), keys)):
            # Two octaves above the chords, the bells stay clear of the flute.
            note = Note(beat + offset, 0.1, key + 24, 0.65 if step % 3 else 1)
            loop.play(band.bell, [note], 1, 0.55 if step % 2 else -0.55)
    return loop.render(1.6, 0.35)


def driving_drums() -> Signal:
    loop = Loop("orchard_3", ORCHARD_TEMPO, ORCHARD_BARS)
    loop.drum(band.kick, _every_bar(0, 1, 2, 2.5, 3), 0.7)
    loop.drum(band.snare, _every_bar(1, 3), 0.75, -0.1)
    loop.drum(band.snare, _every_bar(1.75, 3.75), 0.22, -0.1)
    loop.drum(band.tambourine, _every_bar(0.5, 1.5, 2.5, 3.5), 0.3, 0.5)
    loop.drum(band.tambourine, _every_bar(0.25, 0.75, 1.25, 2.25, 2.75, 3.25), 0.11, 0.5)
    for bar in range(3, ORCHARD_BARS, 4):
        for step, name in enumerate("G3 G3 D3 D3 B2 B2 G2".split()):
            note = Note(bar * BEATS_PER_BAR + 2 + step / 4, 0.25, key_of(name))
            loop.play(band.tom, [note], 0.55, step / 6 - 0.5)
    return loop.render(0.8, 0.18)


def title() -> Signal:
    loop = Loop("title", TITLE_TEMPO, SECTION_BARS)
    chords = read_chords(score.CHORDS_A)
    tune = read_tune(score.TUNE_A)
    loop.play(band.bell, tune, 0.36, -0.15)
    loop.play(band.flute, _transposed(tune, -12), 0.17, 0.1)
    loop.play(band.lute, _picking(chords), 0.26, 0.4)
    loop.play(band.strings, _held(chords), 0.12, -0.4)
    loop.play(band.bass, [Note(beat, 2, keys[0]) for beat, keys in _half_bars(chords)], 0.35)
    return loop.render(2.2, 0.4)


RECIPES: dict[str, Callable[[], Signal]] = {
    "orchard": orchard,
    "orchard_1": counter_melody,
    "orchard_2": bell_arpeggios,
    "orchard_3": driving_drums,
    "title": title,
}
