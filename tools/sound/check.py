"""Measure the audio files as sox decodes them; exit with 1 if any is at fault.

Checks format, headroom, DC offset, clicks at ends and loop points, and the mix
that levels.py describes. Needs numpy and sox.
"""

import argparse
import subprocess
import sys
from pathlib import Path

import numpy as np

from audio_files import ASSETS, decode, effect_path, read_format, track_path
from dsp import RATE, Signal, samples
from levels import EFFECT_CEILING, EFFECT_CLASSES, LAYERED, MUSIC_CEILING, TRACKS, Track
from loudness import effect_loudness, music_loudness

LOUDNESS_TOLERANCE = 1.0  # LU; under half the gap between classes, so they keep their order
DC_CEILING = -60.0  # dBFS
EDGE_CEILING = -60.0
EDGE_SAMPLES = 3
SEAM_FLOOR = -54.0  # dBFS; the codec's own error is about this large
SEAM_WINDOW = samples(0.02)
SHORTEST = samples(0.05)


def decibels(signal: Signal) -> float:
    return 20 * np.log10(max(np.abs(signal).max(), 1e-6))


def seam_kink(loop: Signal) -> tuple[float, float]:
    """The sharpest bend (second difference) at the loop point, and near it, in dBFS."""
    joined = np.concatenate([loop[-SEAM_WINDOW:], loop[:SEAM_WINDOW]])
    bends = np.diff(joined, 2, axis=0)
    across = [SEAM_WINDOW - 2, SEAM_WINDOW - 1]
    return decibels(bends[across]), decibels(np.delete(bends, across, axis=0))


class Report:
    """Prints each file's figures and collects the faults."""

    def __init__(self) -> None:
        self.faults: list[str] = []

    def require(self, holds: bool, name: str, fault: str) -> None:
        if not holds:
            self.faults.append(f"{name}: {fault}")

    def load(self, path: Path, channels: int, bits: int) -> Signal | None:
        try:
            found, wanted = read_format(path), (RATE, channels, bits)
            if found != wanted:
                fault = f"format (rate, channels, bits) is {found}, not {wanted}"
            elif len(signal := decode(path, channels)) < SHORTEST:
                fault = f"only {len(signal)} samples long"
            else:
                return signal
        except subprocess.CalledProcessError:
            fault = "missing or unreadable"
        self.faults.append(f"{path.stem}: {fault}")
        return None

    def effect(self, name: str, sound: Signal, target: float) -> None:
        edge = decibels(np.concatenate([sound[:EDGE_SAMPLES], sound[-EDGE_SAMPLES:]]))
        loudness = effect_loudness(sound)
        self._levels(name, sound, loudness, EFFECT_CEILING, f"ends {edge:.1f}")
        self._on_target(name, loudness, target)
        self.require(edge <= EDGE_CEILING, name, f"click at an end ({edge:.1f} dBFS)")

    def track(self, name: str, loop: Signal, track: Track) -> None:
        self._on_target(name, self._loop(name, loop), track.loudness)
        fits = track.shortest <= len(loop) / RATE <= track.longest
        self.require(fits, name, f"length is not {track.shortest}-{track.longest} s")

    def layers(self, name: str, layers: list[Signal]) -> None:
        lengths = [len(layer) for layer in layers]
        if len(set(lengths)) > 1:
            self.faults.append(f"{name}: layers differ in length: {lengths}")
            return
        quietest = min(kind.loudness for kind in EFFECT_CLASSES.values())
        self.require(self._loop(name, sum(layers)) < quietest, name, "louder than the effects")

    def _loop(self, name: str, loop: Signal) -> float:
        seam, nearby = seam_kink(loop)
        loudness = music_loudness(loop)
        self._levels(name, loop, loudness, MUSIC_CEILING, f"seam {seam:.1f}, nearby {nearby:.1f}")
        smooth = seam <= max(nearby, SEAM_FLOOR)
        self.require(smooth, name, f"click at the loop point ({seam:.1f} dBFS)")
        return loudness

    def _on_target(self, name: str, loudness: float, target: float) -> None:
        close = abs(loudness - target) <= LOUDNESS_TOLERANCE
        self.require(close, name, f"loudness is {loudness:.1f} LUFS, not {target}")

    def _levels(
        self, name: str, signal: Signal, loudness: float, ceiling: float, note: str
    ) -> None:
        peak, offset = decibels(signal), decibels(signal.mean(axis=0))
        print(
            f"{name:20}{len(signal) / RATE:6.2f} s {loudness:6.1f} LUFS"
            f"  peak {peak:5.1f}  DC {offset:6.1f}  {note}"
        )
        self.require(peak <= ceiling, name, f"peak of {peak:.1f} dBFS is above {ceiling}")
        self.require(offset <= DC_CEILING, name, f"DC offset of {offset:.1f} dBFS")


def check(assets: Path) -> list[str]:
    report = Report()
    for kind in EFFECT_CLASSES.values():
        for name in kind.names:
            if (sound := report.load(effect_path(assets, name), channels=1, bits=16)) is not None:
                report.effect(name, sound, kind.loudness)
    loops = {}
    for name, track in TRACKS.items():
        if (loop := report.load(track_path(assets, name), channels=2, bits=0)) is not None:
            report.track(name, loop, track)
            loops[name] = loop
    for tune, layers in LAYERED.items():
        if all(name in loops for name in layers):
            report.layers(f"{tune}, summed", [loops[name] for name in layers])
    return report.faults


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--assets", type=Path, default=ASSETS, help="the folder to check")
    faults = check(parser.parse_args().assets)
    for fault in faults:
        print(f"FAULT {fault}", file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
