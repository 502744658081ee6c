"""The band, shared by the music and the jingles. Each call plays one note."""

from collections.abc import Callable

import numpy as np

from dsp import Rng, Signal, clock, fade, glide, mix, modes, noise, saturate, strike, tone

Instrument = Callable[[Rng, float, float], Signal]  # pitch, seconds held
Drum = Callable[[Rng], Signal]


def _blown(rng: Rng, pitch: float, seconds: float) -> Signal:
    """A wind player's pitch: a scoop into the note, and vibrato only once it is held."""
    time = clock(seconds)
    depth = 0.006 * np.clip((time - 0.14) / 0.3, 0, 1)
    vibrato = depth * np.sin(2 * np.pi * rng.uniform(5, 5.7) * time)
    return pitch * (1 - 0.025 * np.exp(-time / 0.018) + vibrato)


def flute(rng: Rng, pitch: float, seconds: float) -> Signal:
    seconds += 0.02
    time = clock(seconds)
    body = tone(_blown(rng, pitch, seconds), (1, 0.28, 0.15, 0.04, 0.02))
    breath = noise(rng, glide(seconds, 2 * pitch), 3) * (0.03 + 0.2 * np.exp(-time / 0.025))
    return fade((body + breath) * (0.75 + 0.25 * np.exp(-time / 0.12)), 0.018, 0.07)


def clarinet(rng: Rng, pitch: float, seconds: float) -> Signal:
    seconds += 0.03
    curve = _blown(rng, pitch, seconds)
    reed = tone(curve, (0, 0.08, 0.55, 0.08, 0.3, 0.04, 0.13, 0, 0.05))
    return fade(tone(curve) + strike(reed, 0.05, 1.5), 0.025, 0.08)


def bassoon(rng: Rng, pitch: float, seconds: float) -> Signal:
    """Played short. Its two formants stay put whatever the note, which makes the nasal tone."""
    seconds = 0.8 * seconds + 0.02
    partials = pitch * np.arange(1, 15)
    formants = 1 / (1 + ((partials - 480) / 220) ** 2) + 0.3 / (1 + ((partials - 1150) / 250) ** 2)
    reed = tone(_blown(rng, pitch, seconds), formants / np.linalg.norm(formants))
    return fade(reed * (0.7 + 0.3 * np.exp(-clock(seconds) / 0.08)), 0.018, 0.05)


def brass(rng: Rng, pitch: float, seconds: float) -> Signal:
    """The bright harmonics arrive just after the note, and then ease off."""
    seconds += 0.01
    curve = _blown(rng, pitch, seconds)
    blare = tone(curve, (0, 0.3, 0.45, 0.38, 0.28, 0.2, 0.13, 0.08, 0.05))
    return fade(tone(curve, (0.8, 0.4, 0.12)) + strike(blare, 0.035, 0.6), 0.012, 0.04)


def lute(rng: Rng, pitch: float, seconds: float) -> Signal:
    """A string, plucked at a slightly different place each time."""
    place = rng.uniform(0.16, 0.22)
    partials = [(n, np.sin(np.pi * n * place) / n**1.1, 0.55 / n**0.8) for n in range(1, 13)]
    return modes(pitch, seconds + 0.08, partials)


def pizzicato(rng: Rng, pitch: float, _seconds: float) -> Signal:
    partials = [(n, 1 / n**1.2, 0.11 / n**0.7) for n in range(1, 8)]
    first, second = (modes(pitch * rng.normal(1, 0.002), 0.4, partials) for _ in range(2))
    return mix(0.75 * first, (0.008, 0.25 * second))


def harpsichord(rng: Rng, pitch: float, seconds: float) -> Signal:
    """Plucked close to the bridge, with a second string an octave up."""
    place = rng.uniform(0.08, 0.1)
    partials = [(n, np.sin(np.pi * n * place) / n, 0.7 / n**0.6) for n in range(1, 19)]
    octave = [(2.003 * ratio, 0.4 * level, decay) for ratio, level, decay in partials[:5]]
    return 1.4 * modes(pitch, seconds + 0.06, partials + octave)


def bass(_rng: Rng, pitch: float, seconds: float) -> Signal:
    partials = [(1, 1, 0.45), (2, 0.65, 0.25), (3, 0.35, 0.15), (4, 0.2, 0.08), (6, 0.08, 0.04)]
    return fade(modes(pitch, seconds, partials), 0.006, 0.03)


def marimba(_rng: Rng, pitch: float, _seconds: float) -> Signal:
    return modes(pitch, 0.6, [(1, 1, 0.15), (4, 0.35, 0.035), (9.9, 0.1, 0.01)])


def bell(_rng: Rng, pitch: float, seconds: float) -> Signal:
    """The detuned twin of the fundamental makes the shimmer."""
    ring = 0.15 + 0.6 * seconds
    partials = [(1, 1, ring), (1.003, 0.25, ring), (2, 0.2, ring / 2), (2.76, 0.14, ring / 4)]
    return modes(pitch, 4 * ring, [*partials, (5.4, 0.08, ring / 9)])


def music_box(_rng: Rng, pitch: float, _seconds: float) -> Signal:
    """A steel tooth, whose first overtone is far above the note."""
    return modes(pitch, 0.9, [(1, 1, 0.22), (2, 0.12, 0.12), (6.27, 0.25, 0.035)])


def drip(_rng: Rng, pitch: float, _seconds: float) -> Signal:
    return strike(tone(pitch * (1 - 0.4 * np.exp(-clock(0.25) / 0.01))), 0.003, 0.055)


def strings(rng: Rng, pitch: float, seconds: float) -> Signal:
    seconds += 0.25
    harmonics = [1 / n**1.6 for n in range(1, 8)]
    players = [pitch * (1 + offset + rng.normal(0, 0.0005)) for offset in (-0.003, 0, 0.003)]
    return fade(sum(tone(glide(seconds, each), harmonics) for each in players) / 3, 0.2, 0.3)


def kick(rng: Rng) -> Signal:
    body = strike(tone(55 + 110 * np.exp(-clock(0.25) / 0.022)), 0.003, 0.065)
    return saturate(mix(body, 0.15 * strike(noise(rng, glide(0.03, 1500)), 0.002, 0.006)), 1.5)


def snare(rng: Rng) -> Signal:
    skin = modes(196, 0.15, [(1, 0.8, 0.035), (1.6, 0.4, 0.025)])
    return mix(skin, 0.6 * strike(noise(rng, glide(0.22, 3400, 2200), 0.6), 0.002, 0.045))


def tom(_rng: Rng, pitch: float, _seconds: float) -> Signal:
    return strike(tone(pitch * (1 + 0.4 * np.exp(-clock(0.3) / 0.03)), (1, 0.25)), 0.002, 0.08)


def shaker(rng: Rng) -> Signal:
    return strike(noise(rng, glide(0.09, 5500, 7000), 2), 0.01, 0.018)


def tambourine(rng: Rng) -> Signal:
    zils = [(rng.uniform(1, 2), 0.2, rng.uniform(0.02, 0.05)) for _ in range(10)]
    return mix(modes(5000, 0.18, zils), 0.5 * strike(noise(rng, glide(0.1, 7500), 2), 0.002, 0.02))


def woodblock(_rng: Rng, pitch: float, _seconds: float) -> Signal:
    return modes(pitch, 0.1, [(1, 1, 0.018), (1.58, 0.5, 0.01), (2.7, 0.3, 0.005)])


def anvil(_rng: Rng, pitch: float, _seconds: float) -> Signal:
    partials = [(1, 0.8, 0.09), (1.51, 0.6, 0.07), (2.37, 0.6, 0.06), (3.43, 0.35, 0.04)]
    return modes(pitch, 0.3, [*partials, (4.9, 0.2, 0.02)])


def escapement(rng: Rng) -> Signal:
    return modes(rng.uniform(2700, 2900), 0.04, [(1, 1, 0.006), (1.47, 0.6, 0.004)])


def cymbal(rng: Rng) -> Signal:
    return strike(noise(rng, glide(1.2, 6500, 4500), 0.8), 0.008, 0.3)
