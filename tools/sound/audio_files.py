"""Where the audio files live, and how they are written and read."""

import subprocess
import wave
from pathlib import Path

import numpy as np

from dsp import RATE, Signal

ASSETS = Path(__file__).resolve().parents[2] / "assets"
VORBIS_QUALITY = 3


def effect_path(assets: Path, name: str) -> Path:
    return assets / "sounds" / f"{name}.wav"


def track_path(assets: Path, name: str) -> Path:
    return assets / "music" / f"{name}.ogg"


def _pcm(signal: Signal) -> bytes:
    return np.clip(np.round(signal * 32768), -32768, 32767).astype("<i2").tobytes()


def write_wav(path: Path, mono: Signal, rate: int = RATE) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(rate)
        file.writeframes(_pcm(mono))


def write_ogg(path: Path, stereo: Signal, quality: int = VORBIS_QUALITY) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    # oggenc picks a random stream serial unless told, which would change every file each run.
    options = ["--quiet", "--raw", f"--raw-rate={RATE}", f"-q{quality}", "--serial=1"]
    subprocess.run(["oggenc", *options, "-o", path, "-"], input=_pcm(stereo), check=True)


def _sox(*arguments: str | Path) -> bytes:
    return subprocess.run(["sox", *arguments], capture_output=True, check=True).stdout


def read_format(path: Path) -> tuple[int, int, int]:
    """Sample rate, channels and bits (0 for a compressed file)."""
    rate, channels, bits = (int(_sox("--info", flag, path)) for flag in ("-r", "-c", "-b"))
    return rate, channels, bits


def decode(path: Path, channels: int) -> Signal:
    data = np.frombuffer(_sox(path, "-t", "f64", "-"), np.float64)
    return data if channels == 1 else data.reshape(-1, channels)
