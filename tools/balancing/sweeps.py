"""Plays the sweeps through `emberwarren sim`, and sums up what it prints."""

import json
import subprocess
import sys
import tomllib
from dataclasses import dataclass, field
from pathlib import Path
from statistics import fmean

PARTS = ("meadow", "campaign", "runes", "endless")
DIFFICULTIES = ("easy", "normal", "hard")
SKILLS = ("bot", "no-rewind", "clumsy")
EMPTY = "empty"
TICKS = 60  # a second
HEARTS = 5


class Refused(Exception):
    """The game or its assets could not be used."""


@dataclass
class Sample:
    """Some tries at one thing: the summaries of whole runs, or the figures of one arena in each."""

    tries: list[dict]

    @property
    def wins(self) -> list[dict]:
        return [one for one in self.tries if one.get("cleared", one.get("outcome") == "won")]

    @property
    def win_rate(self) -> float:
        return 100 * len(self.wins) / len(self.tries)

    @property
    def seconds_to_win(self) -> float | None:
        return fmean(one["ticks"] for one in self.wins) / TICKS if self.wins else None

    @property
    def seconds(self) -> float:
        return self.mean("ticks") / TICKS

    @property
    def damage_a_second(self) -> float:
        return self.mean("damage") / max(self.seconds, 1 / TICKS)

    def mean(self, figure: str) -> float:
        return fmean(one[figure] for one in self.tries)

    def by_arena(self) -> dict[str, "Sample"]:
        arenas: dict[str, Sample] = {}
        for run in self.tries:
            for fight in run["arenas"]:
                arenas.setdefault(fight["level"], Sample([])).tries.append(fight)
        return arenas


@dataclass
class Results:
    arenas: list[str]
    meadow: dict[str, Sample] = field(default_factory=dict)  # by skill
    campaign: dict[tuple[str, str], Sample] = field(default_factory=dict)  # by difficulty and skill
    runes: dict[str, dict[str, Sample]] = field(default_factory=dict)  # by rune, then arena
    endless: dict[str, Sample] = field(default_factory=dict)  # by skill


@dataclass
class Game:
    program: Path
    assets: list[Path]  # topmost first

    def play(self, seeds: int, *arguments: str) -> Sample:
        command = [str(self.program), "sim", "--assets", str(self.assets[0]), "--seeds", f"0..{seeds - 1}", *arguments]
        if sys.stderr.isatty():
            print("\r\033[K" + " ".join(arguments)[:78], end="\r", file=sys.stderr)
        finished = subprocess.run(command, capture_output=True, text=True)
        if finished.returncode != 0:
            raise Refused(finished.stderr.strip() or f"{self.program} ended with status {finished.returncode}")
        return Sample([json.loads(line) for line in finished.stdout.splitlines()])

    def campaign(self) -> dict:
        self.play(1, "--campaign", "--ticks", "0")  # the game says best what is wrong with the file
        file = next(path for root in self.assets if (path := root / "modes/campaign.toml").exists())
        return tomllib.loads(file.read_text(encoding="utf-8-sig"))


def rune_trial(game: Game, seeds: int, rune: str, arena: str) -> Sample:
    """One rune alone. The mage has hearts to spare, so that every try gives a time."""
    wand = () if rune == EMPTY else ("--set", f"player.wands.rune_1={rune}")
    limit = str(15 * 60 * TICKS)
    sample = game.play(seeds, "--level", arena, "--input", "bot", "--ticks", limit, "--set", "player.health.max=1000", *wand)
    for one in sample.tries:
        one["cleared"] = one["outcome"] == "won" and one["hearts_lost"] < HEARTS
    return sample


def run(game: Game, parts: list[str], seeds: int, few_seeds: int) -> Results:
    campaign = game.campaign()
    results = Results([level for region in campaign["region"] for level in region["levels"]])
    if "meadow" in parts:
        results.meadow = {who: game.play(seeds, "--level", "meadow", "--input", who) for who in (*SKILLS, "idle")}
    if "campaign" in parts:
        pairs = [(difficulty, who) for difficulty in DIFFICULTIES for who in SKILLS] + [("normal", "idle")]
        results.campaign = {
            (difficulty, who): game.play(seeds, "--campaign", "--difficulty", difficulty, "--input", who)
            for difficulty, who in pairs
        }
    if "runes" in parts:
        results.runes = {
            rune: {arena: rune_trial(game, few_seeds, rune, arena) for arena in results.arenas}
            for rune in (EMPTY, *campaign.get("runes", []))
        }
    if "endless" in parts:
        results.endless = {who: game.play(few_seeds, "--endless", "--input", who) for who in SKILLS[:2]}
    return results
