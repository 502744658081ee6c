"""Arranges the Orchard theme for its region, the title and the ending, and lists every track."""

from collections.abc import Callable, Iterator

import boss
import clockworks
import instruments as band
import score
import warren
from dsp import Signal
from notation import BEATS_PER_BAR, Note, read_tune
from song import Song, section, transposed

SWING = 0.06
ORCHARD = Song(126, score.CHORDS_A + score.CHORDS_B + score.CHORDS_A, SWING)
TITLE = Song(84, score.CHORDS_A, SWING)
ENDING = Song(96, score.CHORDS_A, SWING)


def _bass_line(song: Song) -> Iterator[Note]:
    """Roots on a change, fifths on a repeat, and a pick-up into every other bar."""
    for index, (beat, (root, fifth, *_)) in enumerate(song.half_bars()):
        repeated = index % 2 and song.chords[index] == song.chords[index - 1]
        key, other = (fifth, root) if repeated else (root, fifth)
        yield Note(beat, 1.25, key)
        if index % 4 == 3:
            yield Note(beat + 1.5, 0.45, other, 0.7)


def _strums(song: Song) -> Iterator[Note]:
    for beat, (_, _, *voices) in song.half_bars():
        for string, key in enumerate(voices):
            yield Note(beat + 1 + 0.02 * string, 0.35, key)
            yield Note(beat + 1.54 - 0.02 * string, 0.2, key, 0.55)


def _picking(song: Song) -> list[Note]:
    return [
        Note(beat + step / 2, 2.2 - step / 2, key)
        for beat, (root, _, low, middle, high) in song.half_bars()
        for step, key in enumerate((root + 12, low, high, middle))
    ]


def orchard() -> Signal:
    loop = ORCHARD.loop("orchard")
    tune = read_tune(score.TUNE_A + score.TUNE_B + score.TUNE_A)
    strums = _strums(ORCHARD)
    loop.play(band.flute, tune, 0.5, -0.1)
    loop.play(band.bass, _bass_line(ORCHARD), 0.7)
    # Each section has its own accompaniment, so that the loop wears slowly.
    loop.play(band.lute, section(strums, 0, 2), 0.36, 0.4)
    loop.play(band.lute, section(_picking(ORCHARD), 1), 0.3, 0.4)
    loop.play(band.strings, section(ORCHARD.held(), 1), 0.16, -0.4)
    loop.play(band.marimba, transposed(section(tune, 2), -12), 0.35, -0.45)
    loop.drum(band.kick, ORCHARD.every_bar(0, 2), 0.25)
    loop.drum(band.shaker, ORCHARD.every_bar(0, 1, 2, 3), 0.04, -0.5)
    loop.drum(band.shaker, ORCHARD.every_bar(0.5, 1.5, 2.5, 3.5), 0.08, -0.5)
    tick_tock = read_tune("r:2 D6:4 G5:2 |" * ORCHARD.bars)
    loop.play(band.woodblock, tick_tock, 0.2, 0.6)
    return loop.render(1.4, 0.28)


def counter_melody() -> Signal:
    loop = ORCHARD.loop("orchard_1")
    loop.play(band.clarinet, read_tune(score.COUNTER_A + score.COUNTER_B + score.COUNTER_A), 1, 0.3)
    return loop.render(1.4, 0.28)


def bell_arpeggios() -> Signal:
    loop = ORCHARD.loop("orchard_2")
    for beat, (_, _, low, middle, high) in ORCHARD.half_bars():
        rising = (low, middle, high, low + 12, middle + 12, low + 12)
        falling = (high + 12, middle + 12, low + 12, high, middle, high)
        keys = falling if beat % BEATS_PER_BAR else rising
        for step, (offset, key) in enumerate(zip((0, 0.5, 0.75, 1, 1.5, 1.75), keys)):
            # Two octaves above the chords, the bells stay clear of the flute.
            note = Note(beat + offset, 0.1, key + 24, 0.65 if step % 3 else 1)
            loop.play(band.bell, [note], 1, 0.55 if step % 2 else -0.55)
    return loop.render(1.6, 0.35)


def driving_drums() -> Signal:
    loop = ORCHARD.loop("orchard_3")
    loop.drum(band.kick, ORCHARD.every_bar(0, 1, 2, 2.5, 3), 0.7)
    loop.drum(band.snare, ORCHARD.every_bar(1, 3), 0.75, -0.1)
    loop.drum(band.snare, ORCHARD.every_bar(1.75, 3.75), 0.22, -0.1)
    loop.drum(band.tambourine, ORCHARD.every_bar(0.5, 1.5, 2.5, 3.5), 0.3, 0.5)
    loop.drum(band.tambourine, ORCHARD.every_bar(0.25, 0.75, 1.25, 2.25, 2.75, 3.25), 0.11, 0.5)
    for note in ORCHARD.fills("G3 G3 D3 D3 B2 B2 G2"):
        step = 4 * (note.beat % 2)
        loop.play(band.tom, [note], 0.55, step / 6 - 0.5)
    return loop.render(0.8, 0.18)


def title() -> Signal:
    loop = TITLE.loop("title")
    tune = read_tune(score.TUNE_A)
    loop.play(band.bell, tune, 0.36, -0.15)
    loop.play(band.flute, transposed(tune, -12), 0.17, 0.1)
    loop.play(band.lute, _picking(TITLE), 0.26, 0.4)
    loop.play(band.strings, TITLE.held(), 0.12, -0.4)
    loop.play(band.bass, TITLE.roots(), 0.35)
    return loop.render(2.2, 0.4)


def ending() -> Signal:
    """The title's tune, in octaves over full strings, with a distant music box."""
    loop = ENDING.loop("ending")
    tune = read_tune(score.TUNE_A)
    loop.play(band.flute, tune, 0.26, -0.1)
    loop.play(band.clarinet, transposed(tune, -12), 0.2, 0.15)
    loop.play(band.strings, read_tune(score.COUNTER_A), 0.2, 0.45)
    loop.play(band.strings, ENDING.held(), 0.14, -0.45)
    loop.play(band.lute, _picking(ENDING), 0.28, 0.35)
    loop.play(band.music_box, ENDING.figure(". . . h'' . . m'' l''"), 0.1, -0.55)
    loop.play(band.bass, ENDING.roots(), 0.5)
    return loop.render(2.4, 0.4)


RECIPES: dict[str, Callable[[], Signal]] = {
    "orchard": orchard,
    "orchard_1": counter_melody,
    "orchard_2": bell_arpeggios,
    "orchard_3": driving_drums,
    "title": title,
    "ending": ending,
    **warren.RECIPES,
    **clockworks.RECIPES,
    **boss.RECIPES,
}
