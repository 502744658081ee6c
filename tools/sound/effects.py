"""One recipe for each sound effect.

Fire is swept noise and crackle, bunnies are rubber-toy squeaks, and time is glass
and clockwork. Pitched sounds are in the key of the music.
"""

from collections.abc import Callable

import numpy as np

import instruments as band
from dsp import (
    Rng, Signal, clock, fade, glide, mix, modes, noise, reverb, saturate, strike, tone, wobble,
)  # fmt: skip
from notation import hertz, key_of

Recipe = Callable[[Rng], Signal]
RECIPES: dict[str, Recipe] = {}


def effect(recipe: Recipe) -> Recipe:
    RECIPES[recipe.__name__] = recipe
    return recipe


def _thump(seconds: float, start: float, end: float) -> Signal:
    pitch = end + (start - end) * np.exp(-7 * clock(seconds) / seconds)
    return strike(tone(pitch, (1, 0.3, 0.1)), 0.002, seconds / 4)


def _snap(rng: Rng, centre: float) -> Signal:
    return strike(noise(rng, glide(0.025, centre), 1.5), 0.001, 0.004)


def _whoosh(rng: Rng, seconds: float, attack: float, *centres: float) -> Signal:
    return strike(noise(rng, glide(seconds, *centres), 1.6), attack, seconds / 4)


def _crackle(rng: Rng, seconds: float, count: int) -> Signal:
    sparks = [
        (when * seconds, (1 - 0.85 * when) * _snap(rng, rng.uniform(1400, 4200)))
        for when in rng.random(count)
    ]
    return mix(*sparks)


def _voice(seconds: float, *pitches: float) -> Signal:
    curve = glide(seconds, *pitches) * wobble(seconds, 42, 0.025)
    return fade(tone(curve, (1, 0.4, 0.18, 0.06)), 0.008, seconds / 2)


def _pop(seconds: float, start: float, end: float) -> Signal:
    return strike(tone(glide(seconds, start, end), (1, 0.2)), 0.002, 0.02)


def _growl(seconds: float, *pitches: float) -> Signal:
    curve = glide(seconds, *pitches) * wobble(seconds, 27, 0.05)
    return tone(curve, (0.6, 0.6, 0.5, 0.5, 0.4, 0.3, 0.2, 0.1)) * wobble(seconds, 31, 0.4)


def _spring(seconds: float, start: float, end: float) -> Signal:
    curve = glide(seconds, start, end, end) * wobble(seconds, 24, 0.13)
    return strike(tone(curve, (1, 0.35, 0.15)), 0.003, seconds / 3)


def _blast(rng: Rng, seconds: float, pitch: float) -> Signal:
    fire = _whoosh(rng, seconds, 0.004, 4 * pitch, 1.6 * pitch, pitch)
    return saturate(mix(1.2 * _thump(seconds, pitch, pitch / 3), fire), 2)


def _rubble(rng: Rng, seconds: float, count: int) -> Signal:
    stones = [
        (when * seconds, (1 - 0.85 * when) * band.woodblock(rng, rng.uniform(250, 900), 0))
        for when in rng.random(count)
    ]
    return mix(*stones)


def _glass(pitch: float, seconds: float) -> Signal:
    partials = [(1, 1, 4), (1.007, 0.5, 4), (2.32, 0.4, 7), (4.25, 0.18, 12)]
    return modes(pitch, seconds, [(ratio, level, seconds / n) for ratio, level, n in partials])


def _shards(rng: Rng, seconds: float, count: int) -> Signal:
    pitches = [hertz(key_of(name)) for name in "G6 A6 B6 D7 E7 G7 B7 D8".split()]
    pieces = [
        (when * seconds, (1 - 0.85 * when) * _glass(rng.choice(pitches), 0.35))
        for when in rng.random(count) ** 1.6
    ]
    return mix(*pieces)


def _run(rng: Rng, instrument: band.Instrument, names: str, gap: float, held: float) -> Signal:
    notes = [instrument(rng, hertz(key_of(name)), held) for name in names.split()]
    return mix(*((index * gap, note) for index, note in enumerate(notes)))


@effect
def cast(rng: Rng) -> Signal:
    # Over before the next cast, with no steady pitch and little where the ear is keenest.
    flame = _whoosh(rng, 0.125, 0.018, 1100, 600, 350)
    push = fade(_thump(0.1, 440, 170), 0.008, 0.01)
    return saturate(mix(flame, 0.7 * push, 0.1 * _snap(rng, 1800)), 1.2)


@effect
def cast_seeker(rng: Rng) -> Signal:
    call = strike(tone(glide(0.17, 390, 700, 790), (1, 0.15)), 0.02, 0.05)
    return mix(_whoosh(rng, 0.15, 0.012, 600, 1400), 0.7 * call, 0.5 * _thump(0.06, 380, 190))


@effect
def cast_sidewinder(rng: Rng) -> Signal:
    snake = glide(0.2, 740, 420) * wobble(0.2, 21, 0.22)
    body = 0.6 * tone(snake, (1, 0.2)) + 0.7 * noise(rng, 1.8 * snake, 3)
    return mix(strike(body * wobble(0.2, 21, 0.4), 0.01, 0.07), 0.5 * _thump(0.06, 380, 190))


@effect
def cast_bomb(rng: Rng) -> Signal:
    tube = strike(noise(rng, glide(0.16, 240, 480), 8), 0.005, 0.04)
    return mix(_thump(0.2, 290, 105), 0.6 * tube, (0.05, 0.13 * _crackle(rng, 0.2, 9)))


@effect
def hit(rng: Rng) -> Signal:
    body = mix(0.6 * _snap(rng, 2200), _thump(0.11, 520, 160), _whoosh(rng, 0.09, 0.002, 1500, 600))
    return mix(saturate(body, 1.8), (0.03, 0.13 * _crackle(rng, 0.09, 4)))


@effect
def fizzle(rng: Rng) -> Signal:
    steam = _whoosh(rng, 0.22, 0.008, 4200, 2600, 1400)
    return mix(0.5 * _thump(0.04, 330, 200), 0.6 * steam, 0.4 * _crackle(rng, 0.18, 7))


@effect
def puff(rng: Rng) -> Signal:
    cork = _pop(0.05, 240, 950)
    fluff = _whoosh(rng, 0.3, 0.02, 1500, 700, 450)
    cry = _voice(0.15, 1100, 1750, 1500, 900)
    return mix(1.3 * cork, 0.5 * _thump(0.08, 230, 120), 0.4 * fluff, (0.055, 0.36 * cry))


@effect
def squeak(rng: Rng) -> Signal:
    # Twice and rising, where puff falls: a warning must not sound like a kill.
    calls = mix(0.7 * _voice(0.07, 1150, 1600), (0.09, _voice(0.12, 1300, 1900, 2150)))
    return reverb(rng, mix(calls, 0.15 * _whoosh(rng, 0.2, 0.01, 2400, 3400)), 0.15, 0.12)


@effect
def bite(rng: Rng) -> Signal:
    teeth = mix(band.woodblock(rng, 1250, 0), 0.7 * _snap(rng, 3000))
    jaw = mix(band.woodblock(rng, 760, 0), _thump(0.1, 300, 130), 0.7 * _crackle(rng, 0.07, 9))
    return saturate(mix(0.6 * teeth, (0.045, jaw)), 2.5)


@effect
def hurt(rng: Rng) -> Signal:
    # Two voices a semitone apart: the one sour sound in a fight.
    curve = glide(0.32, 520, 560, 370, 250)
    cry = sum(tone(curve * ratio, (1, 0.6, 0.5, 0.25, 0.15)) for ratio in (1, 1.06))
    blow = mix(1.3 * _thump(0.24, 260, 70), 0.8 * _whoosh(rng, 0.1, 0.002, 2200, 500))
    return reverb(rng, saturate(mix(blow, (0.015, 0.5 * strike(cry, 0.01, 0.13))), 2), 0.3, 0.15)


@effect
def dash(rng: Rng) -> Signal:
    air = _whoosh(rng, 0.24, 0.07, 500, 2400, 1700, 800)
    cloak = _whoosh(rng, 0.2, 0.03, 300, 550) * wobble(0.2, 38, 0.7)
    return mix(0.4 * _thump(0.05, 240, 130), air, 0.4 * cloak)


@effect
def explosion(rng: Rng) -> Signal:
    fire = _whoosh(rng, 0.7, 0.004, 1400, 380, 200, 130)
    blast = mix(0.8 * _snap(rng, 2000), 1.3 * _thump(0.6, 170, 48), fire)
    rumble = 0.2 * _whoosh(rng, 1.0, 0.1, 160, 70)
    debris = 0.12 * _crackle(rng, 0.7, 22)
    return reverb(rng, mix(saturate(blast, 3.5), rumble, (0.1, debris)), 0.6, 0.2)


@effect
def pickup(rng: Rng) -> Signal:
    harp = _run(rng, band.lute, "G4 B4 D5 G5 A5", 0.05, 0.35)
    crown = _run(rng, band.bell, "B5 D6 G6", 0.06, 0.1)
    glitter = 0.1 * _shards(rng, 0.4, 8)
    return reverb(rng, mix(harp, (0.25, 0.6 * crown), (0.35, glitter)), 0.7, 0.25)


@effect
def ember(rng: Rng) -> Signal:
    chime = mix(0.6 * _glass(hertz(key_of("D6")), 0.1), (0.04, _glass(hertz(key_of("G6")), 0.22)))
    return mix(0.25 * _snap(rng, 3200), 0.3 * _thump(0.03, 700, 500), chime)


@effect
def charge(rng: Rng) -> Signal:
    ratchet = _run(rng, band.woodblock, "G5 A5 B5 D6", 0.04, 0)
    filling = fade(tone(glide(0.2, 294, 784), (1, 0.3)), 0.12, 0.04)
    full = _run(rng, band.bell, "G5 D6", 0.015, 0.02)
    return reverb(rng, mix(0.7 * ratchet, 0.3 * filling, (0.17, 0.7 * full)), 0.5, 0.2)


@effect
def rewind(rng: Rng) -> Signal:
    # A latch answers the button at once; then tape spools up under backwards bells.
    latch = mix(band.woodblock(rng, 700, 0), _thump(0.2, 320, 80))
    spool = glide(0.95, 130, 330, 620, 1000) * wobble(0.95, 13, 0.09)
    tape = fade(0.6 * tone(spool, (1, 0.5, 0.3, 0.15)) + noise(rng, 3 * spool, 3), 0.12, 0.45)
    bells = _run(rng, band.bell, "G6 D6 B5 G5", 0.13, 0)[::-1][-len(clock(0.8)) :]
    ticks = [
        (0.85 * (n / 12) ** 0.65, 0.3 * band.woodblock(rng, 900 + 70 * n, 0)) for n in range(12)
    ]
    return reverb(rng, mix(latch, 0.4 * tape, 0.45 * fade(bells, 0.1, 0.01), *ticks), 0.3, 0.2)


@effect
def rewind_denied(rng: Rng) -> Signal:
    def jam(pitch: float) -> Signal:
        buzz = tone(glide(0.13, pitch, 0.85 * pitch), (1, 0.5, 0.6, 0.3, 0.3, 0.15))
        knock = band.woodblock(rng, 3 * pitch, 0)
        return saturate(mix(0.8 * knock, 0.7 * strike(buzz, 0.004, 0.06)), 2)

    return reverb(rng, mix(jam(196), (0.12, jam(156))), 0.15, 0.1)


@effect
def echo(rng: Rng) -> Signal:
    call = mix(_glass(hertz(key_of("G5")), 0.4), (0.05, _glass(hertz(key_of("D6")), 0.4)))
    repeats = [(0.06 + 0.15 * n, 0.45**n * call) for n in range(4)]
    ghost = strike(tone(glide(0.6, 392) * wobble(0.6, 7, 0.012), (1, 0.2)), 0.08, 0.16)
    return reverb(rng, mix(0.4 * _whoosh(rng, 0.2, 0.06, 700, 3000), ghost, *repeats), 0.6, 0.35)


@effect
def echo_fade(rng: Rng) -> Signal:
    fall = fade(_run(rng, band.bell, "D6 B5 G5 D5", 0.09, 0), 0.03, 0.8)
    sigh = _whoosh(rng, 0.6, 0.08, 2600, 500)
    return reverb(rng, mix(fall, 0.3 * sigh), 0.5, 0.45)


@effect
def paradox(rng: Rng) -> Signal:
    blast = mix(_snap(rng, 4000), 1.4 * _thump(0.7, 260, 49), _whoosh(rng, 0.5, 0.003, 4500, 400))
    chord = mix(*(_glass(hertz(key_of(name)), 1.3) for name in "G4 D5 A5 D6 B6".split()))
    shatter = 0.2 * _shards(rng, 0.8, 34)
    return reverb(rng, saturate(mix(blast, 0.35 * chord, (0.03, shatter)), 2.5), 1.0, 0.35)


@effect
def freeze(rng: Rng) -> Signal:
    # The world's motor runs down, and a tritone is left hanging.
    motor = strike(tone(glide(0.6, 620, 210, 45), (1, 0.5, 0.35, 0.2, 0.1)), 0.004, 0.3)
    ice = mix(_glass(hertz(key_of("G6")), 1.2), _glass(hertz(key_of("C#7")), 1.2))
    crack = mix(_snap(rng, 3500), _thump(0.3, 200, 60), 0.3 * _crackle(rng, 0.3, 12))
    return reverb(rng, saturate(mix(crack, 0.7 * motor, 0.22 * ice), 1.5), 0.9, 0.3)


@effect
def tick(rng: Rng) -> Signal:
    case = modes(520, 0.14, [(1, 0.7, 0.035), (2.1, 0.35, 0.025)])
    pallet = mix(0.6 * _snap(rng, 3800), band.woodblock(rng, 1650, 0), case)
    return reverb(rng, saturate(mix(pallet, (0.028, 0.25 * _snap(rng, 2800))), 2.5), 0.25, 0.2)


@effect
def won(rng: Rng) -> Signal:
    # The theme's hook, carried on up to the tonic.
    hook = "D5 G5 G5 A5 B5 D6"
    lead = mix(
        _run(rng, band.flute, hook, 0.12, 0.11), 0.6 * _run(rng, band.marimba, hook, 0.12, 0)
    )
    finish = mix(
        0.7 * _run(rng, band.flute, "G6", 0, 0.55),
        0.5 * _run(rng, band.flute, "B5", 0, 0.55),
        0.6 * _run(rng, band.lute, "G3 D4 G4 B4 D5", 0.015, 0.9),
        0.4 * band.tambourine(rng),
        0.1 * _shards(rng, 0.6, 10),
    )
    low = _run(rng, band.bass, "G2 D3 G2", 0.39, 0.45)
    return reverb(rng, mix(0.8 * lead, 0.6 * low, (0.78, finish)), 0.9, 0.25)


@effect
def lost(rng: Rng) -> Signal:
    # The hook backwards and in the minor, with a comic droop at the end.
    steps = _run(rng, band.clarinet, "Bb4 A4 G4", 0.26, 0.22)
    pitch = glide(0.85, 294, 294, 292, 247) * wobble(0.85, 6, 0.018)
    droop = fade(tone(pitch, (1, 0.1, 0.5, 0.08, 0.25)), 0.03, 0.5)
    chords = mix(
        _run(rng, band.lute, "C3 G3 Eb4", 0.03, 0.7),
        (0.78, _run(rng, band.lute, "G2 D3 Bb3", 0.04, 0.8)),
    )
    flop = _thump(0.2, 170, 75)
    return reverb(rng, mix(steps, 0.5 * chords, (0.78, droop), (1.55, 0.8 * flop)), 0.7, 0.22)


@effect
def menu_move(rng: Rng) -> Signal:
    bar = strike(_run(rng, band.marimba, "D5", 0, 0), 0.002, 0.03)
    return mix(0.12 * _snap(rng, 2400), bar)


@effect
def menu_select(rng: Rng) -> Signal:
    bars = strike(_run(rng, band.marimba, "D5 G5", 0.06, 0), 0.002, 0.16)
    return mix(0.15 * _snap(rng, 2800), bars, (0.06, 0.2 * _glass(hertz(key_of("G6")), 0.3)))


@effect
def menu_back(rng: Rng) -> Signal:
    bars = strike(_run(rng, band.marimba, "D5 G4", 0.07, 0), 0.002, 0.11)
    return mix(0.15 * _snap(rng, 1600), bars, 0.1 * _whoosh(rng, 0.15, 0.02, 1400, 500))


@effect
def snort(rng: Rng) -> Signal:
    # Two huffs and a stamp, over before the charge begins.
    def huff(seconds: float, pitch: float) -> Signal:
        nose = _whoosh(rng, seconds, 0.015, 9 * pitch, 5 * pitch) * wobble(seconds, 48, 0.8)
        return mix(nose, 0.7 * strike(_growl(seconds, pitch, 0.7 * pitch), 0.01, seconds / 3))

    stamp = _thump(0.12, 220, 90)
    return saturate(mix(0.8 * huff(0.15, 150), (0.16, huff(0.3, 180)), (0.36, stamp)), 2)


@effect
def rush(rng: Rng) -> Signal:
    wind = _whoosh(rng, 0.55, 0.12, 350, 1300, 800, 400)
    paws = [
        (when, (1 - 1.3 * when) * mix(_thump(0.07, 280, 120), 0.4 * _snap(rng, 1200)))
        for when in (0, 0.05, 0.15, 0.2, 0.3, 0.35, 0.45)
    ]
    return saturate(mix(0.7 * wind, *paws), 1.5)


@effect
def inhale(rng: Rng) -> Signal:
    # Audible from its first moment, since it is a warning, and then it swells.
    breath = noise(rng, glide(0.42, 700, 1300, 2600), 4)
    whistle = tone(glide(0.42, 480, 700, 1250), (1, 0.15))
    return fade((breath + 0.45 * whistle) * glide(0.42, 0.45, 1), 0.02, 0.04)


@effect
def spit(rng: Rng) -> Signal:
    lips = mix(_pop(0.04, 200, 520), 0.5 * _snap(rng, 1500))
    pip = strike(tone(glide(0.13, 1200, 430), (1, 0.25)), 0.004, 0.045)
    spray = _whoosh(rng, 0.1, 0.004, 3400, 1500)
    return saturate(mix(lips, (0.015, 0.5 * spray), (0.03, pip)), 1.5)


@effect
def fuse(rng: Rng) -> Signal:
    # A balloon stretching, with a tremble that quickens.
    tremble = 1 + 0.6 * tone(glide(0.5, 11, 34))
    skin = tone(glide(0.5, 300, 480, 1000), (1, 0.45, 0.3, 0.12)) * tremble
    hiss = noise(rng, glide(0.5, 2800, 4500), 2)
    swelling = fade((skin + 0.3 * hiss) * glide(0.5, 0.5, 1), 0.01, 0.04)
    return mix(swelling, 0.3 * _crackle(rng, 0.45, 10))


@effect
def fluff_blast(rng: Rng) -> Signal:
    # A burst pillow: the weight of an explosion without its crackle.
    air = _whoosh(rng, 0.4, 0.01, 900, 260)
    burst = mix(_pop(0.06, 180, 800), 1.2 * _thump(0.35, 210, 62), air)
    down = 0.2 * _whoosh(rng, 0.6, 0.1, 2600, 1100) * wobble(0.6, 17, 0.5)
    cry = 0.2 * _voice(0.22, 1500, 2100, 1100)
    return reverb(rng, mix(saturate(burst, 2.5), (0.05, down), (0.09, cry)), 0.4, 0.18)


@effect
def clang(rng: Rng) -> Signal:
    lid = strike(band.anvil(rng, 660, 0) * wobble(0.3, 27, 0.3), 0.001, 0.12)
    return saturate(mix(lid, 0.4 * _snap(rng, 2600), 0.4 * _thump(0.04, 420, 260)), 1.5)


@effect
def dig(rng: Rng) -> Signal:
    paws = [
        (0.085 * n, (0.55 + 0.08 * n) * _whoosh(rng, 0.11, 0.012, 1300 + 500 * (n % 2), 500))
        for n in range(6)
    ]
    earth = fade(noise(rng, glide(0.7, 90, 190), 2), 0.15, 0.25)
    breakthrough = mix(_thump(0.2, 240, 90), 0.5 * _rubble(rng, 0.3, 9))
    return saturate(mix(*paws, 0.45 * earth, (0.53, 1.2 * breakthrough)), 1.8)


@effect
def birth(rng: Rng) -> Signal:
    # A bubble and one tiny peep: higher than puff, and shorter than squeak.
    peep = _voice(0.06, 1750, 2350)
    return mix(_pop(0.06, 380, 1150), 0.08 * _snap(rng, 1800), (0.055, 0.3 * peep))


@effect
def collapse(rng: Rng) -> Signal:
    props = mix(band.woodblock(rng, 430, 0), _snap(rng, 1700), 0.5 * _crackle(rng, 0.12, 8))
    falls = [(0.14 * n, 0.8**n * _thump(0.4, 200 - 25 * n, 55)) for n in range(4)]
    slide = _whoosh(rng, 1.1, 0.12, 800, 300, 130)
    cave_in = saturate(mix(props, *falls, 0.8 * slide), 2.5)
    return reverb(rng, mix(cave_in, (0.15, 0.35 * _rubble(rng, 0.85, 26))), 0.5, 0.2)


@effect
def clink(rng: Rng) -> Signal:
    # A pocket watch breaks: the glass, the spring, then its last three ticks.
    face = mix(_glass(hertz(key_of("B6")), 0.4), (0.05, 0.7 * _glass(hertz(key_of("E7")), 0.4)))
    ticks = [(0.14 + 0.05 * n * (n + 1), 0.7**n * band.escapement(rng)) for n in range(3)]
    spring = 0.4 * _spring(0.3, 900, 520)
    return reverb(rng, mix(0.5 * _snap(rng, 3600), face, (0.04, spring), *ticks), 0.3, 0.18)


@effect
def roar(rng: Rng) -> Signal:
    # A very large rabbit, whose voice cracks into a squeak at the end.
    throat = _growl(0.9, 85, 140, 130, 110, 70) + 0.6 * _growl(0.9, 128, 207, 196, 163, 105)
    mouth = noise(rng, glide(0.9, 400, 1100, 900, 350), 3) * wobble(0.9, 31, 0.6)
    bellow = fade(saturate(throat + 0.9 * mouth, 2.5), 0.04, 0.35)
    crack = 0.16 * _voice(0.16, 900, 1500, 1300)
    return saturate(reverb(rng, mix(bellow, (0.7, crack)), 0.7, 0.2), 1.4)


@effect
def boss_down(rng: Rng) -> Signal:
    pops = [(0.17 * n, (0.9 - 0.1 * n) * _blast(rng, 0.3, 230 + 45 * n)) for n in range(4)]
    deflating = fade(_growl(0.85, 330, 250, 150, 70), 0.03, 0.3)
    glitter = mix(_run(rng, band.bell, "G5 B5 D6 G6", 0.09, 0.25), 0.4 * _shards(rng, 0.7, 14))
    finish = mix(1.2 * _blast(rng, 1.1, 170), (0.2, 0.3 * glitter))
    return reverb(rng, saturate(mix(*pops, 0.3 * deflating, (0.8, finish)), 1.6), 1.0, 0.28)


@effect
def revive(rng: Rng) -> Signal:
    # A heartbeat, and the flame catches again.
    heart = mix(_thump(0.16, 170, 70), (0.15, _thump(0.2, 200, 80)))
    flame = _whoosh(rng, 0.6, 0.25, 300, 900, 2200)
    rising = _run(rng, band.music_box, "G4 D5 G5 B5 D6", 0.07, 0)
    glow = _run(rng, band.strings, "G4 B4 D5 G5", 0.03, 0.45)
    whole = mix(heart, (0.1, 0.25 * flame), (0.28, 0.5 * rising), (0.35, 0.4 * glow))
    return reverb(rng, saturate(whole, 1.3), 0.8, 0.25)


@effect
def zap(rng: Rng) -> Signal:
    # The pitch jumps at random, so that a chain of these has no note to nag with.
    jumps = glide(0.14, *rng.uniform(0.6, 1.5, 16))
    arc = tone(glide(0.14, 1100, 330) * jumps, (1, 0.5, 0.45, 0.25, 0.2)) * wobble(0.14, 95, 0.7)
    return saturate(mix(strike(arc, 0.002, 0.045), 0.6 * _crackle(rng, 0.11, 9)), 1.8)


@effect
def boing(rng: Rng) -> Signal:
    return mix(_spring(0.2, 270, 540), 0.4 * _thump(0.04, 380, 220), 0.1 * _snap(rng, 1500))


@effect
def blast_small(rng: Rng) -> Signal:
    return mix(fade(_blast(rng, 0.28, 240), 0.005, 0.1), (0.04, 0.06 * _crackle(rng, 0.18, 5)))


@effect
def wand(rng: Rng) -> Signal:
    twirl = _whoosh(rng, 0.11, 0.04, 900, 2600)
    catch = mix(band.woodblock(rng, 990, 0), 0.4 * _glass(hertz(key_of("A6")), 0.2))
    return mix(0.5 * band.woodblock(rng, 660, 0), 0.35 * twirl, (0.07, catch))


@effect
def rune(rng: Rng) -> Signal:
    # A stone drops into its socket and lights up.
    stone = saturate(mix(band.woodblock(rng, 520, 0), _thump(0.14, 280, 130), _snap(rng, 1800)), 2)
    light = _run(rng, band.bell, "D5 A5 D6", 0.05, 0.1)
    hum = _run(rng, band.strings, "D4 A4", 0, 0.2)
    return reverb(rng, mix(stone, 0.4 * hum, (0.07, 0.45 * light)), 0.6, 0.25)


@effect
def discovery(rng: Rng) -> Signal:
    # A page turns, and a scale climbs through the theme's mischievous C sharp.
    page = _whoosh(rng, 0.18, 0.05, 1500, 3800) * wobble(0.18, 33, 0.6)
    climb = _run(rng, band.music_box, "G5 A5 B5 C#6 D6 F#6", 0.075, 0)
    wonder = mix(
        0.5 * _run(rng, band.bell, "B5 G6 A6", 0.06, 0.3),
        0.5 * _run(rng, band.strings, "G3 D4 B4 F#5", 0, 0.55),
        0.1 * _shards(rng, 0.7, 12),
    )
    whole = mix(0.3 * page, (0.08, 0.6 * climb), (0.56, wonder))
    return reverb(rng, saturate(whole, 1.3), 0.9, 0.3)


@effect
def cleared(rng: Rng) -> Signal:
    # A bugle call, shorter than won, which ends the whole run.
    call = _run(rng, band.brass, "G4 B4 D5 E5", 0.1, 0.08)
    finish = mix(
        0.6 * _run(rng, band.brass, "G5 D5 B4", 0, 0.35),
        0.5 * _run(rng, band.lute, "G3 D4 G4 B4", 0.012, 0.5),
        0.6 * _run(rng, band.bass, "G2", 0, 0.5),
        0.35 * band.tambourine(rng),
    )
    lift = 0.6 * _run(rng, band.marimba, "G5 B5 D6 E6", 0.1, 0)
    return reverb(rng, saturate(mix(call, lift, (0.46, finish)), 1.4), 0.7, 0.22)


@effect
def wave(rng: Rng) -> Signal:
    # Rabbits raise the alarm by drumming a hind foot; a low horn answers.
    feet = mix(*[(when, _thump(0.16, 190, 75)) for when in (0, 0.11, 0.3, 0.41)])
    horn = _run(rng, band.bassoon, "D3 G3", 0.16, 0.22)
    return reverb(rng, saturate(mix(feet, (0.3, 0.5 * horn)), 1.6), 0.5, 0.18)


@effect
def wind_up(rng: Rng) -> Signal:
    # A key is turned ever faster, for as long as a boss's warning lasts.
    clicks = [(0.62 * (n / 11) ** 0.7, band.woodblock(rng, 620 + 55 * n, 0)) for n in range(12)]
    return saturate(mix(*clicks, 0.2 * _whoosh(rng, 0.7, 0.5, 500, 2400)), 1.8)


@effect
def chime(rng: Rng) -> Signal:
    hour = mix(_run(rng, band.bell, "G3 D4 G4", 0, 0.8), 0.5 * _thump(0.2, 180, 90))
    return reverb(rng, saturate(hour, 1.5), 0.9, 0.25)


@effect
def twinkle(rng: Rng) -> Signal:
    notes = strike(_run(rng, band.music_box, "B5 E5", 0.04, 0), 0.002, 0.08)
    return mix(notes, 0.3 * _whoosh(rng, 0.12, 0.01, 3200, 1200))


@effect
def swoon(rng: Rng) -> Signal:
    # A slide whistle and a bump: down, but not out.
    return saturate(mix(0.5 * _voice(0.4, 1100, 900, 320), (0.36, _thump(0.2, 200, 70))), 1.4)
