"""What the game's balance must show."""

from collections.abc import Iterator
from typing import NamedTuple

from balancing.sweeps import EMPTY, TICKS, Results, Sample


class Verdict(NamedTuple):
    target: str
    met: bool
    found: str


def _share(sample: Sample) -> str:
    return f"{len(sample.wins)} of {len(sample.tries)}"


def _meadow(samples: dict[str, Sample]) -> Iterator[Verdict]:
    bot, plain, idle = samples["bot"], samples["no-rewind"], samples["idle"]
    yield Verdict("The bot wins nine meadows in ten", bot.win_rate >= 90, _share(bot))
    yield Verdict("Without rewind it wins fewer", plain.win_rate < bot.win_rate, _share(plain))
    lost = sum(one["outcome"] == "lost" for one in idle.tries)
    yield Verdict("Idle loses the meadow", lost == len(idle.tries), f"{lost} of {len(idle.tries)}")


def _campaign(samples: dict[tuple[str, str], Sample], arenas: list[str]) -> Iterator[Verdict]:
    bot, plain, idle = (samples["normal", who] for who in ("bot", "no-rewind", "idle"))
    yield Verdict("The bot wins half its campaigns on normal", bot.win_rate >= 50, _share(bot))
    minutes = [one["ticks"] / TICKS / 60 for one in bot.wins] or [0]
    span = f"{min(minutes):.1f} to {max(minutes):.1f}"
    yield Verdict("Each win takes 25 to 45 minutes", 25 <= min(minutes) and max(minutes) <= 45, span)
    runs = [one for sample in samples.values() for one in sample.tries]
    stalled = sum(one["outcome"] == "running" for one in runs)
    yield Verdict("No run stalls", stalled == 0, f"{stalled} of {len(runs)} unfinished")
    yield Verdict("Without rewind it wins at most half as often", plain.win_rate <= bot.win_rate / 2, _share(plain))
    clumsy = samples["easy", "clumsy"]
    yield Verdict("A clumsy bot wins half its campaigns on easy", clumsy.win_rate >= 50, _share(clumsy))
    lost = sum(one["outcome"] == "lost" and one["region"] == 1 for one in idle.tries)
    yield Verdict("Idle loses in the first region", lost == len(idle.tries), f"{lost} of {len(idle.tries)}")
    cleared = [arena for arena, sample in bot.by_arena().items() if sample.wins]
    yield Verdict("Every arena and boss is won on normal", set(cleared) == set(arenas), f"{len(cleared)} of {len(set(arenas))}")


def _runes(trials: dict[str, dict[str, Sample]]) -> Iterator[Verdict]:
    runes = [rune for rune in trials if rune != EMPTY]
    arenas = trials[EMPTY]
    # By a tenth, so that luck alone seldom does it.
    useful = [
        rune for rune in runes if any(trials[rune][arena].seconds < 0.9 * arenas[arena].seconds for arena in arenas)
    ]
    idle = "".join(f"; not {rune}" for rune in runes if rune not in useful)
    found = f"{len(useful)} of {len(runes)}{idle}"
    yield Verdict("Each rune clears some arena a tenth sooner than an empty slot", useful == runes, found)
    leaders = [min(trials, key=lambda rune: trials[rune][arena].seconds) for arena in arenas]
    leads = ", ".join(f"{rune} {leaders.count(rune)}" for rune in trials if rune in leaders)
    yield Verdict("No rune leads in every arena", len(set(leaders)) > 1, leads)


def _endless(samples: dict[str, Sample]) -> Iterator[Verdict]:
    runs = [one for sample in samples.values() for one in sample.tries]
    fallen = sum(one["outcome"] == "lost" for one in runs)
    yield Verdict("Endless ends", fallen == len(runs), f"{fallen} of {len(runs)}")
    most = max(one["most_foes"] for one in runs)
    yield Verdict("A good run of it meets 20,000 foes at once", most >= 20_000, f"{most:,}")


def judge(results: Results) -> list[Verdict]:
    return [
        *(_meadow(results.meadow) if results.meadow else ()),
        *(_campaign(results.campaign, results.arenas) if results.campaign else ()),
        *(_runes(results.runes) if results.runes else ()),
        *(_endless(results.endless) if results.endless else ()),
    ]
