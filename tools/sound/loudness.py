"""Loudness with the K-weighting of ITU-R BS.1770, without its gating."""

import numpy as np

from dsp import RATE, Signal, samples

# The standard's two biquads, as (numerator, denominator) at its own sample rate.
_STANDARD_RATE = 48000
_K_WEIGHTING = (
    ((1.53512486, -2.69169619, 1.19839281), (1, -1.69065929, 0.73248077)),
    ((1, -2, 1), (1, -1.99004745, 0.99007225)),
)
# The standard's 400 ms window would underrate effects that are much shorter.
_EFFECT_WINDOW = samples(0.1)


def _weighted_power(channel: Signal) -> Signal:
    size = 1 << (len(channel) + _EFFECT_WINDOW).bit_length()
    z = np.exp(2j * np.pi * np.fft.rfftfreq(size, 1 / RATE) / _STANDARD_RATE)
    spectrum = np.fft.rfft(channel, size)
    for numerator, denominator in _K_WEIGHTING:
        spectrum *= np.polyval(numerator, z) / np.polyval(denominator, z)
    return np.fft.irfft(spectrum)[: len(channel) + _EFFECT_WINDOW] ** 2


def _lufs(power: float) -> float:
    return -0.691 + 10 * np.log10(max(power, 1e-12))


def effect_loudness(mono: Signal) -> float:
    """The loudest 100 ms, heard from both speakers so that it compares with the music."""
    energy = np.cumsum(_weighted_power(mono))
    return _lufs(2 * (energy[_EFFECT_WINDOW:] - energy[:-_EFFECT_WINDOW]).max() / _EFFECT_WINDOW)


def music_loudness(stereo: Signal) -> float:
    """The average over the whole loop."""
    return _lufs(sum(_weighted_power(channel).sum() for channel in stereo.T) / len(stereo))
