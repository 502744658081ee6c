"""The Clockworks: a hurried toccata in B minor. Its form is A B A, eight bars each."""

import instruments as band
from dsp import Signal
from notation import read_tune
from song import Song, section, transposed

# The hook winds up and strikes twice, a step higher each time.
TUNE_A = """
    B5 F#5 B5 C#6 D6 r D6 r    | C#6 F#5 C#6 D6 E6 r E6 r |
    D6 F#6 D6 B5 G6:2 F#6 E6   | F#6 r C#6 r A#5 r F#5 r  |
    B5 F#5 B5 C#6 D6 r D6 r    | C#6 F#5 C#6 D6 E6 r E6 r |
    G6 E6 B5 G6 F#6 E6 C#6 A#5 | B5 r F#5 r B5:2 r:2      |
"""
CHORDS_A = "Bm | F#7 | Bm Em | F# | Bm | F#7 | Em F#7 | Bm |"

# The harpsichord turns through the circle of fifths, then spins like a loose cog.
TUNE_B = """
    G5:3 E5 B5 G5 E5 G5     | C#6:3 A5 G5 E5 C#5 E5     |
    F#5:3 D5 A5 F#5 D5 F#5  | B5:3 G5 D5 G5 A5 B5       |
    E6 B5 G5 B5 E6 B5 G5 B5 | D6 B5 F#5 B5 D6 B5 F#5 B5 |
    D6 B5 G5 B5 D6 B5 G5 B5 | C#6 r C#6 r A#5 G5 F#5 E5 |
"""
CHORDS_B = "Em | A7 | D | G | Em | Bm | G | F# F#7 |"

COUNTER_A = """
    F#4:4 B4:4 | A#4:4 C#5:4 | D5:4 B4:4  | A#4:4 F#4 G#4 A#4 C#5 |
    D5:4 B4:4  | A#4:4 F#4:4 | G4:4 A#4:4 | B4:4 r D4 E4 F#4      |
"""
COUNTER_B = """
    E4 F#4 G4:2 B4:4 | A4 G4 E4:2 A4:4 | D4 E4 F#4:2 A4:4 | G4 F#4 D4:2 G4:4 |
    G4:8             | F#4:8           | B4:8             | A#4:4 C#5:2 A#4:2 |
"""

SONG = Song(144, CHORDS_A + CHORDS_B + CHORDS_A)


def theme() -> Signal:
    loop = SONG.loop("clockworks")
    tune = read_tune(TUNE_A + TUNE_B + TUNE_A)
    loop.play(band.music_box, section(tune, 0, 2), 0.5, -0.15)
    loop.play(band.harpsichord, section(tune, 1), 0.6, -0.15)
    loop.play(band.harpsichord, transposed(section(tune, 1, 2), -12), 0.35, -0.4)
    loop.play(band.harpsichord, section(SONG.figure("L h m h " * 4), 0, 2), 0.36, 0.4)
    loop.play(band.harpsichord, section(SONG.figure("LMH . . lmh . . LMH ."), 1), 0.25, 0.4)
    loop.play(band.music_box, section(SONG.figure(". H'' . m''"), 1), 0.22, 0.5)
    loop.play(band.bass, SONG.figure("R r R r F f R r"), 0.65)
    loop.play(band.woodblock, read_tune("F#6:2 B5:2 F#6:2 B5:2 |" * SONG.bars), 0.38, 0.55)
    loop.drum(band.escapement, SONG.every_bar(0.5, 1.5, 2.5, 3.5, 3.75), 0.2, -0.6)
    loop.drum(band.kick, SONG.every_bar(0, 2), 0.2)
    return loop.render(1.2, 0.24)


def counter_melody() -> Signal:
    loop = SONG.loop("clockworks_1")
    loop.play(band.clarinet, read_tune(COUNTER_A + COUNTER_B + COUNTER_A), 1, -0.3)
    return loop.render(1.4, 0.28)


def tower_chimes() -> Signal:
    loop = SONG.loop("clockworks_2")
    loop.play(band.bell, SONG.figure("R'' F''"), 1, 0.35)
    loop.play(band.bell, SONG.figure(". . h'' m'' . . l'' m'' " * 2), 0.7, -0.55)
    return loop.render(1.8, 0.35)


def machinery() -> Signal:
    loop = SONG.loop("clockworks_3")
    loop.drum(band.kick, SONG.every_bar(0, 1, 2, 3), 0.7)
    loop.drum(band.snare, SONG.every_bar(1, 3), 0.5, -0.1)
    loop.play(band.anvil, read_tune("r:3 B5:4 F#5 |" * SONG.bars), 0.35, 0.4)
    ratchet = SONG.every_bar(0.25, 0.5, 0.75, 1.25, 1.5, 2.25, 2.5, 2.75, 3.25)
    loop.drum(band.escapement, ratchet, 0.35, -0.45)
    loop.play(band.woodblock, SONG.fills("B4 C#5 D5 E5 F#5 G5 A#5 B5"), 0.5, 0.2)
    return loop.render(0.8, 0.18)


RECIPES = {
    "clockworks": theme,
    "clockworks_1": counter_melody,
    "clockworks_2": tower_chimes,
    "clockworks_3": machinery,
}
