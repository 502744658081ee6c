"""The boss fight: a brass gallop in A minor. Its form is A B A, eight bars each."""

import instruments as band
from dsp import Signal
from notation import BEATS_PER_BAR, read_tune
from song import Song, section, transposed

# The hook stamps three, three, two. The B flat in bar 7 is the boss rearing up.
TUNE_A = """
    A4:3 E5:3 D5 E5  | C5 A4 r A4 C5 D5 D#5 E5 |
    F5:3 C5:3 A4 C5  | D5 B4 r G4 B4:2 D5:2    |
    A4:3 E5:3 D5 E5  | C5 A4 r A4 C5 E5 G5 A5  |
    Bb5:3 F5:3 D5 F5 | E5 r E5 r G#5 E5 D5 B4  |
"""
CHORDS_A = "Am | Am | F | G | Am | Am | Bb | E7 |"

# The mage answers in long notes, until the stamping takes over again.
TUNE_B = """
    D5:6 E5 F5      | E5:4 C5:2 A4:2        |
    F5:6 G5 A5      | G5:4 E5:2 C5:2        |
    A5:3 F5:3 D5:2  | A5:3 F#5:3 D#5:2      |
    G#5:3 E5:3 B4:2 | E5 E5 r F5 F5 r G#5:2 |
"""
CHORDS_B = "Dm | Am | F | C | Dm | B7 | E7 | E7 |"

COUNTER_A = """
    C6:8 | A5:4 E6:4 | C6:4 A5:4 | B5:4 D6 C6 B5 G5  |
    C6:8 | E6:4 C6:4 | D6:8      | B5:4 E6 D6 B5 G#5 |
"""
COUNTER_B = """
    A5 D6 F6 D6 A5:4 | A5 C6 E6 C6 A5:4 | A5 C6 F6 C6 C6:4 | G5 C6 E6 C6 G5:4 |
    D6:8             | D#6:8            | E6:8             | D6:4 B5:4        |
"""

SONG = Song(168, CHORDS_A + CHORDS_B + CHORDS_A)


def theme() -> Signal:
    loop = SONG.loop("boss")
    tune = read_tune(TUNE_A + TUNE_B + TUNE_A)
    loop.play(band.brass, tune, 0.55, -0.1)
    loop.play(band.brass, transposed(section(tune, 2), -12), 0.3, 0.3)
    loop.play(band.bass, SONG.figure("R r r R r r R f"), 0.85)
    loop.play(band.brass, section(SONG.figure("LMH . . LMH . . LMH ."), 0, 2), 0.16, -0.45)
    loop.play(band.lute, SONG.figure("R' . r' r' " * 4), 0.4, 0.45)
    loop.play(band.strings, section(SONG.held(), 1), 0.22, -0.4)
    loop.drum(band.kick, SONG.every_bar(0, 1, 2, 3), 0.45)
    loop.drum(band.snare, SONG.every_bar(1, 3), 0.4, 0.1)
    loop.drum(band.shaker, SONG.every_bar(0.5, 1.5, 2.5, 3.5), 0.12, -0.5)
    return loop.render(1.1, 0.22)


def descant() -> Signal:
    loop = SONG.loop("boss_1")
    loop.play(band.flute, read_tune(COUNTER_A + COUNTER_B + COUNTER_A), 1, 0.35)
    return loop.render(1.4, 0.3)


def racing_marimba() -> Signal:
    loop = SONG.loop("boss_2")
    loop.play(band.marimba, SONG.figure("L' m' h' L'' h' m' L'' h' " * 2), 1, -0.45)
    return loop.render(1.1, 0.25)


def war_drums() -> Signal:
    loop = SONG.loop("boss_3")
    loop.play(band.tom, read_tune("A2:3 A2:3 E2:2 |" * SONG.bars), 0.9, -0.15)
    loop.play(band.tom, read_tune("r E3 A3 r E3 A3 r E3 |" * SONG.bars), 0.45, 0.35)
    loop.play(band.tom, SONG.fills("C4 C4 A3 A3 E3 E3 C3 C3"), 0.45, -0.4)
    loop.drum(band.snare, SONG.every_bar(0.75, 1.75, 2.5, 3.5, 3.75), 0.3, -0.1)
    loop.drum(band.tambourine, SONG.every_bar(0.5, 1.5, 2.5, 3.5), 0.3, 0.5)
    loop.drum(band.cymbal, [bar * BEATS_PER_BAR for bar in range(0, SONG.bars, 4)], 0.3, -0.4)
    return loop.render(0.9, 0.2)


RECIPES = {
    "boss": theme,
    "boss_1": descant,
    "boss_2": racing_marimba,
    "boss_3": war_drums,
}
