"""A circular stereo tape: whatever rings past the end sounds at the start."""

from collections.abc import Iterable, Sequence

import numpy as np

from dsp import RATE, Signal, room, samples, seeded
from instruments import Drum, Instrument
from notation import BEATS_PER_BAR, Note, hertz


class Loop:
    def __init__(self, name: str, tempo: int, bars: int, swing: float) -> None:
        """The off-beat eighth is late by swing, in beats."""
        self._swing = swing
        self._rng = seeded(name)
        self._beat_seconds = 60 / tempo
        self._tape = np.zeros((samples(bars * BEATS_PER_BAR * self._beat_seconds), 2))

    def play(
        self, instrument: Instrument, notes: Iterable[Note], level: float, pan: float = 0
    ) -> None:
        for note in notes:
            seconds = self._time(note.beat + note.beats) - self._time(note.beat)
            sound = instrument(self._rng, hertz(note.key), seconds)
            self._record(sound * level * note.level, note.beat, pan)

    def drum(self, drum: Drum, beats: Sequence[float], level: float, pan: float = 0) -> None:
        for beat in beats:
            self._record(drum(self._rng) * level, beat, pan)

    def render(self, reverb_seconds: float, wet: float) -> Signal:
        """An unpadded FFT convolves in a circle, so the reverb wraps as the notes do."""
        length = len(self._tape)
        rumble_filter = 1 - np.exp(-((np.fft.rfftfreq(length, 1 / RATE) / 30) ** 4))
        channels = []
        for channel in self._tape.T:
            response = 1 + wet * np.fft.rfft(room(self._rng, reverb_seconds), length)
            channels.append(np.fft.irfft(np.fft.rfft(channel) * response * rumble_filter, length))
        return np.stack(channels, axis=1)

    def _time(self, beat: float) -> float:
        lateness = self._swing * (1 - abs(2 * (beat % 1) - 1))
        return (beat + lateness) * self._beat_seconds

    def _record(self, sound: Signal, beat: float, pan: float) -> None:
        angle = (pan + 1) * np.pi / 4
        touch = self._rng.uniform(0.9, 1)  # identical strokes sound mechanical
        places = (samples(self._time(beat)) + np.arange(len(sound))) % len(self._tape)
        self._tape[places] += touch * np.outer(sound, (np.cos(angle), np.sin(angle)))
