"""The Orchard theme, and the chord voicings of every piece.

The theme is in G major. Its form is A B A, eight bars each.
"""

# The hook hops up from the fifth. The C sharp in bar 4 and the borrowed C minor
# in bar 6 are the mischief.
TUNE_A = """
    D5 G5 G5 A5 B5:2 G5:2  | E5 G5:2 E5 D5:3 r     |
    D5 G5 G5 A5 B5 D6:2 B5 | C#6 B5 A5 G5 A5:3 r   |
    D5 G5 G5 A5 B5:2 G5:2  | E5 G5 C6:2 C6 G5 Eb5:2 |
    D5 B5:2 G5 A5 F#5 D5 F#5 | G5:2 D5 B4 G4:2 r:2 |
"""
CHORDS_A = "G | C G | G Em | A7 D | G | C Cm | G D7 | G |"

# B answers with long notes in the relative minor, then climbs back to the dominant.
TUNE_B = """
    B4:3 E5 G5:3 F#5     | F#5:3 D5 B4:3 r        |
    C5:3 E5 A5:3 G5      | G5:3 D5 B4:3 r         |
    C5:2 E5:2 A5:2 B5 C6 | B5:2 F#5 D#5 E5:2 G5:2 |
    E5 G5 C6:2 C#6 A5 E5:2 | D6:3 r C6 A5 F#5 E5  |
"""
CHORDS_B = "Em | Bm | C | G | Am | B7 Em | C A7 | D D7 |"

# The counter-melody holds while the tune runs, and runs while the tune holds.
COUNTER_A = """
    B3:4 D4:2 B3:2 | C4:2 E4:2 G4 F#4 G4 A4 | B4:4 G4:4  | E4:4 F#4 E4 D4 C4 |
    B3:4 D4:2 G4:2 | G4:2 E4:2 Eb4:2 C4:2   | B3:4 C4:4  | B3:3 r r D4 E4 F#4 |
"""
COUNTER_B = """
    G4 F#4 E4:2 r B3 E4:2 | D4:2 B3:2 D4 E4 F#4 D4 | E4 D4 C4:2 r C4 E4:2 | D4:2 B3:2 D4 E4 G4 B4 |
    A4:4 E4:4 | D#4:2 F#4:2 G4:2 B4:2 | G4:4 E4:2 G4:2 | F#4 G4 A4:2 F#4:2 D4:2 |
"""

# Root and second bass note, then three voices that move little between chords.
VOICINGS = {
    "G": "G2 D3 B3 D4 G4",
    "C": "C3 G2 C4 E4 G4",
    "Cm": "C3 G2 C4 Eb4 G4",
    "D": "D3 A2 A3 D4 F#4",
    "D7": "D3 A2 A3 C4 F#4",
    "Em": "E2 B2 B3 E4 G4",
    "Am": "A2 E2 C4 E4 A4",
    "A7": "A2 E2 C#4 E4 G4",
    "Bm": "B2 F#2 B3 D4 F#4",
    "B7": "B2 F#2 A3 D#4 F#4",
    "C7": "C3 G2 Bb3 E4 G4",
    "Dm": "D3 A2 A3 D4 F4",
    "E7": "E2 B2 B3 D4 G#4",
    "F": "F2 C3 C4 F4 A4",
    "F#": "F#2 C#3 A#3 C#4 F#4",
    "F#7": "F#2 C#3 A#3 E4 F#4",
    "Bb": "Bb2 F2 Bb3 D4 F4",
}
