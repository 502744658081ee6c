"""Oscillators, envelopes, filters and reverb. Times are seconds, pitches hertz."""

import math
import zlib
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

RATE = 44100
SEED = 1865

Signal = NDArray[np.float64]
Rng = np.random.Generator


def seeded(name: str) -> Rng:
    """One stream per name, so that editing one sound leaves the others unchanged."""
    return np.random.default_rng([SEED, zlib.crc32(name.encode())])


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Signal:
    return np.arange(samples(seconds)) / RATE


def gain(decibels: float) -> float:
    return 10 ** (decibels / 20)


def glide(seconds: float, *pitches: float) -> Signal:
    """A curve through evenly spaced pitches, linear in octaves as the ear is."""
    knots = np.linspace(0, seconds, len(pitches))
    return np.exp(np.interp(clock(seconds), knots, np.log(pitches)))


def wobble(seconds: float, rate: float, depth: float) -> Signal:
    return 1 + depth * np.sin(2 * np.pi * rate * clock(seconds))


def tone(pitch: Signal, harmonics: Sequence[float] = (1,)) -> Signal:
    """An additive oscillator; it drops the harmonics that would alias."""
    phase = 2 * np.pi * np.cumsum(pitch) / RATE
    return sum(
        level * np.sin(number * phase)
        for number, level in enumerate(harmonics, 1)
        if level and number * pitch.max() < RATE / 2
    )


def modes(pitch: float, seconds: float, partials: Sequence[tuple[float, float, float]]) -> Signal:
    """A struck object, from its partials: (pitch ratio, level, decay time)."""
    time = clock(seconds)
    ring = sum(
        level * np.sin(2 * np.pi * pitch * ratio * time) * np.exp(-time / decay)
        for ratio, level, decay in partials
        if pitch * ratio < 14000
    )
    return fade(ring, 0.0015, seconds / 4)


def fade(signal: Signal, attack: float, release: float) -> Signal:
    """Raised-cosine ends, which reach exactly zero."""
    index = np.arange(len(signal))
    rise = np.minimum(index / samples(attack), 1)
    fall = np.minimum(index[::-1] / samples(release), 1)
    return signal * (np.sin(rise * np.pi / 2) * np.sin(fall * np.pi / 2)) ** 2


def strike(signal: Signal, attack: float, decay: float) -> Signal:
    """A percussive envelope: a quick rise, then an exponential fall."""
    time = np.arange(len(signal)) / RATE
    return fade(signal * np.exp(-np.maximum(time - attack, 0) / decay), attack, time[-1] / 4)


def mix(*layers: Signal | tuple[float, Signal]) -> Signal:
    """Sum layers of any length; a (seconds, signal) pair starts late."""
    timed = [layer if isinstance(layer, tuple) else (0, layer) for layer in layers]
    total = np.zeros(max(samples(start) + len(signal) for start, signal in timed))
    for start, signal in timed:
        total[samples(start) :][: len(signal)] += signal
    return total


def noise(rng: Rng, centre: Signal, resonance: float = 1.0) -> Signal:
    """Noise through a swept state-variable band-pass, at the power of a unit sine."""
    band = low = 0.0
    output = []
    source = rng.standard_normal(len(centre)).tolist()
    for value, step in zip(source, np.tan(np.pi * centre / RATE).tolist()):
        next_band = (band + step * (value - low)) / (1 + step * (step + 1 / resonance))
        low += 2 * step * next_band
        band = 2 * next_band - band
        output.append(next_band)
    # The band-pass alone leaves a hiss above the band, which tires the ear.
    shaped = low_pass(np.array(output), 2.5 * centre.max())
    return shaped / (math.sqrt(2) * shaped.std())


def _butterworth(signal: Signal, cutoff: float, zeros: int) -> Signal:
    # The padding keeps the filter's ringing from wrapping on to the start.
    size = 1 << (len(signal) + samples(0.1)).bit_length()
    s = 1j * np.fft.rfftfreq(size, 1 / RATE) / cutoff
    response = s**zeros / (s * s + math.sqrt(2) * s + 1)
    return np.fft.irfft(np.fft.rfft(signal, size) * response)[: len(signal)]


def low_pass(signal: Signal, cutoff: float) -> Signal:
    return _butterworth(signal, cutoff, zeros=0)


def high_pass(signal: Signal, cutoff: float) -> Signal:
    return _butterworth(signal, cutoff, zeros=2)


def saturate(signal: Signal, drive: float) -> Signal:
    """Round off peaks, adding harmonics that carry bass on small speakers."""
    return np.tanh(drive * signal / np.abs(signal).max())


def room(rng: Rng, seconds: float) -> Signal:
    """A unit-energy impulse response whose highs die first."""
    time = clock(seconds)
    dark = low_pass(rng.standard_normal(len(time)), 1800) * np.exp(-6.9 * time / seconds)
    bright = low_pass(rng.standard_normal(len(time)), 6000) * np.exp(-14 * time / seconds)
    response = fade(high_pass(dark + 0.5 * bright, 250), 0.02, 0.02)
    return response / np.linalg.norm(response)


def reverb(rng: Rng, signal: Signal, seconds: float, wet: float) -> Signal:
    response = room(rng, seconds)
    length = len(signal) + len(response)
    size = 1 << length.bit_length()
    tail = np.fft.irfft(np.fft.rfft(signal, size) * np.fft.rfft(response, size))
    return mix(signal, wet * tail[:length])
