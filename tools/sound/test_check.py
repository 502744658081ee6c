"""Shows that check.py can fail, by damaging copies of the assets in each way it looks for."""

import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from audio_files import ASSETS, decode, effect_path, track_path, write_ogg, write_wav
from dsp import samples


def faults_in(assets: Path) -> tuple[int, str]:
    command = [sys.executable, Path(__file__).with_name("check.py"), "--assets", assets]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    return result.returncode, result.stderr


class CheckTest(unittest.TestCase):
    def setUp(self) -> None:
        self.assets = Path(self.enterContext(tempfile.TemporaryDirectory()))
        for folder in ("sounds", "music"):
            shutil.copytree(ASSETS / folder, self.assets / folder)

    def assert_faults(self, *expected: str) -> None:
        status, faults = faults_in(self.assets)
        self.assertEqual(status, 1)
        for fault in expected:
            self.assertIn(f"FAULT {fault}", faults)

    def test_the_assets_pass(self) -> None:
        self.assertEqual(faults_in(self.assets), (0, ""))

    def test_damaged_effects_fail(self) -> None:
        damage = {
            "paradox": lambda sound: sound * 4,
            "cast": lambda sound: sound + 0.01,
            "won": lambda sound: sound[: samples(0.3)],
            "lost": lambda sound: sound[samples(0.1) :],
            "hit": lambda sound: sound / 2,
            "puff": lambda sound: sound[:0],
        }
        for name, spoil in damage.items():
            path = effect_path(self.assets, name)
            write_wav(path, spoil(decode(path, 1)))
        dash = effect_path(self.assets, "dash")
        write_wav(dash, decode(dash, 1), rate=22050)
        effect_path(self.assets, "tick").unlink()
        self.assert_faults(
            "paradox: peak", "cast: DC", "won: click", "lost: click", "hit: loudness",
            "puff: only 0", "dash: format", "tick: missing",
        )  # fmt: skip

    def test_cut_loops_fail(self) -> None:
        for name, seconds in (("title", 10.2), ("orchard_1", 40.2), ("boss_2", 32)):
            path = track_path(self.assets, name)
            write_ogg(path, decode(path, 2)[: samples(seconds)])
        self.assert_faults(
            "title: click", "title: length",
            "orchard, summed: layers differ", "boss, summed: layers differ",
        )  # fmt: skip

    def test_loud_music_fails(self) -> None:
        path = track_path(self.assets, "orchard")
        write_ogg(path, decode(path, 2) * 4)
        self.assert_faults("orchard, summed: peak", "orchard, summed: louder")


if __name__ == "__main__":
    unittest.main()
