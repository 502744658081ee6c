"""The Warren: a tiptoeing groove in E minor. Its form is A B, eight bars each."""

import instruments as band
from dsp import Signal
from notation import read_tune
from song import Song, section, transposed

# The bassoon creeps up the chord, treads on the semitone below the top, and looks round.
TUNE_A = """
    E3 r G3 r B3 A#3 B3 r   | r E4 r B3 G3:2 r:2    |
    A3 r C4 r E4 D#4 E4 r   | r F#4 r D#4 B3:2 r:2  |
    E3 r G3 r B3 A#3 B3 r   | r G4 r E4 C4:2 B3 A#3 |
    A3 C4 F4 r F#4 r D#4 B3 | E4 r B3 G3 E3 r:3     |
"""
CHORDS_A = "Em | Em | Am | B7 | Em | C | F B7 | Em |"

# The marimba scurries through the bassoon's rests, then takes the lead.
REPLIES_A = """
    r:8 | r:5 B4 D#5 E5 | r:8 | r:5 F#5 D#5 B4 | r:8 | r:8 | r:8 | r:5 G4 B4 D5 |
"""
TUNE_B = """
    E5:2 C5 A4 r A4 C5 E5  | D#5 E5 r B4 r G4:3    |
    E5:2 C5 A4 r A4 C5 F#5 | F#5 G5 r E5 r B4:3    |
    G5 r E5 r C5 E5 G5 A5  | A#5:2 G5 E5 r C5:3    |
    B5 r F#5 r D#5 r B4 r  | C5 B4 r A4 r G4 F#4 r |
"""
CHORDS_B = "Am | Em | Am | Em | C | C7 | B7 | B7 |"

# Long notes, which nothing else in the piece has.
COUNTER = """
    B4:6 A4 G4 | B4:4 G4:3 r  | C5:6 B4 A4  | B4:4 A4:3 r   |
    G4:4 B4:4  | E5:6 C5:2    | C5:4 B4:2 A4:2 | G4:6 r:2   |
    A4:4 E4:4  | G4:6 E4:2    | A4:4 C5:4   | B4:4 G4:3 r   |
    E4:4 G4:4  | A#4:6 G4:2   | F#4:4 A4:4  | F#4:4 D#4:3 r |
"""

SONG = Song(108, CHORDS_A + CHORDS_B, swing=0.13)


def theme() -> Signal:
    loop = SONG.loop("warren")
    loop.play(band.bassoon, read_tune(TUNE_A), 0.6, -0.1)
    loop.play(band.bassoon, section(SONG.figure("R' . . f' . . R' ."), 1), 0.3, -0.1)
    loop.play(band.marimba, read_tune(REPLIES_A + TUNE_B), 0.8, 0.25)
    loop.play(band.marimba, transposed(section(read_tune(REPLIES_A + TUNE_B), 1), -12), 0.3, -0.3)
    loop.play(band.bass, SONG.figure("R . . r F . . f"), 0.65)
    loop.play(band.pizzicato, section(SONG.figure(". . MH . . . MH l"), 0), 0.35, 0.5)
    loop.play(band.pizzicato, section(SONG.figure(". l MH . . l MH m"), 1), 0.35, -0.5)
    loop.drum(band.kick, SONG.every_bar(0, 2), 0.18)
    loop.drum(band.shaker, SONG.every_bar(1, 3), 0.08, -0.5)
    loop.drum(band.shaker, SONG.every_bar(0.5, 1.5, 2.5, 3.5), 0.035, -0.5)
    return loop.render(1.9, 0.3)


def counter_melody() -> Signal:
    loop = SONG.loop("warren_1")
    loop.play(band.flute, read_tune(COUNTER), 1, -0.35)
    return loop.render(2.2, 0.45)


def dripping_roof() -> Signal:
    loop = SONG.loop("warren_2")
    loop.play(band.drip, SONG.figure(". H'' . . l'' . . M''"), 1, 0.6)
    loop.play(band.drip, SONG.figure(". . m'' L'' . h'' . ."), 1, -0.6)
    return loop.render(2.2, 0.5)


def hand_drums() -> Signal:
    loop = SONG.loop("warren_3")
    loop.drum(band.kick, SONG.every_bar(0, 1.5, 2), 0.6)
    loop.play(band.tom, read_tune("r:2 B3 E3 r B3 E3 B2 |" * SONG.bars), 0.55, -0.3)
    loop.play(band.woodblock, read_tune("r:2 B5:3 E5 B5:2 |" * SONG.bars), 0.5, 0.4)
    loop.play(band.tom, SONG.fills("E4 E4 B3 B3 G3 G3 E3"), 0.3, 0.3)
    loop.drum(band.shaker, SONG.every_bar(0.5, 1.5, 2.5, 3.5), 0.2, 0.55)
    return loop.render(1.2, 0.22)


RECIPES = {
    "warren": theme,
    "warren_1": counter_melody,
    "warren_2": dripping_roof,
    "warren_3": hand_drums,
}
