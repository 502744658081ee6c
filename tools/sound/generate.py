"""Synthesise the sound effects and music, overwriting the files in assets/.

Needs numpy and oggenc. The same recipes give the same bytes. Name the sounds to
regenerate to leave the others, which a designer may have edited, as they are.
"""

import argparse
from pathlib import Path

import numpy as np

import effects
import music
from audio_files import ASSETS, VORBIS_QUALITY, effect_path, track_path, write_ogg, write_wav
from dsp import Signal, fade, gain, high_pass, seeded
from levels import EFFECT_CLASSES, TRACKS
from loudness import effect_loudness, music_loudness

TAIL_FLOOR = -50  # dB below the peak; a longer tail would hold a voice for nothing
# At the usual quality, the codec's error leaves a step at the loop point of these tracks.
FINER_QUALITY = {"boss": 6, "ending": 6}


def render_effect(name: str, loudness: float) -> Signal:
    sound = high_pass(effects.RECIPES[name](seeded(name)), 35)
    audible = np.flatnonzero(np.abs(sound) > np.abs(sound).max() * gain(TAIL_FLOOR))
    # Both ends reach zero, since a rewind plays the end first.
    sound = fade(sound[: audible[-1]], 0.001, 0.015)
    return sound * gain(loudness - effect_loudness(sound))


def render_track(name: str) -> Signal:
    loop = music.RECIPES[name]()
    return loop * gain(TRACKS[name].loudness - music_loudness(loop))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="effects or tracks (default: all)")
    parser.add_argument("--assets", type=Path, default=ASSETS, help="the folder to write into")
    arguments = parser.parse_args()

    targets = {name: kind.loudness for kind in EFFECT_CLASSES.values() for name in kind.names}
    known = [*targets, *TRACKS]
    if unknown := [name for name in arguments.names if name not in known]:
        parser.error(f"no such sound: {', '.join(unknown)} (choose from {', '.join(known)})")

    for name in arguments.names or known:
        if name in TRACKS:
            path = track_path(arguments.assets, name)
            write_ogg(path, render_track(name), FINER_QUALITY.get(name, VORBIS_QUALITY))
        else:
            path = effect_path(arguments.assets, name)
            write_wav(path, render_effect(name, targets[name]))
        print(path)


if __name__ == "__main__":
    main()
