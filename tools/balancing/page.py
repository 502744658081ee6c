"""One HTML page that needs nothing else. Every bar and shade has its number written beside it."""

from collections.abc import Callable, Iterator
from html import escape

from balancing.sweeps import DIFFICULTIES, EMPTY, HEARTS, Results, Sample
from balancing.targets import Verdict

STYLE = """
body { font: 14px/1.4 system-ui, sans-serif; color: #2a2030; background: #fffdf8; max-width: 1080px; margin: 2em auto; padding: 0 1em }
h2 { margin: 1.6em 0 0.2em } p { margin: 0.2em 0 0.8em; color: #5d5363 }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums }
th, td { padding: 2px 8px; text-align: left; border-bottom: 1px solid #eee6da; white-space: nowrap }
tbody th { font-weight: normal } thead th { font-size: 12px; color: #5d5363 }
.bars { table-layout: fixed } .bars td span { display: inline-block; width: 3.6em; text-align: right; margin-right: 6px }
.bars i { display: inline-block; height: 11px; border-radius: 0 3px 3px 0 }
.grid td, .grid thead th { text-align: center; padding: 3px 4px } .missed { color: #b3261e; font-weight: bold }
"""

# A column of bars: its title, its colour, its figure and that figure's format.
Column = tuple[str, str, Callable[[Sample], float | None], str]
WINS: Column = ("Won, %", "#3f8f5b", lambda sample: sample.win_rate, ".0f")
SECONDS: Column = ("Seconds to win", "#3a6ab5", lambda sample: sample.seconds_to_win, ".0f")
MINUTES: Column = ("Minutes to win", "#3a6ab5", lambda sample: sample.seconds_to_win and sample.seconds_to_win / 60, ".1f")
PLAYED: Column = ("Seconds played", "#3a6ab5", lambda sample: sample.seconds, ".0f")
TAKEN: Column = ("Hearts lost", "#c9424a", lambda sample: sample.mean("hearts_lost"), ".1f")
DEALT: Column = ("Damage dealt a second", "#e8892b", lambda sample: sample.damage_a_second, ".0f")
FOES: Column = ("Most foes at once", "#7a56a8", lambda sample: sample.mean("most_foes"), ",.0f")


def _table(style: str, titles: list[str], rows: dict[str, list[str]]) -> str:
    head = "".join(f"<th>{escape(title)}</th>" for title in ("", *titles))
    body = "\n".join(f"<tr><th>{escape(name)}</th>{''.join(cells)}</tr>" for name, cells in rows.items())
    return f'<table class="{style}"><thead><tr>{head}</tr></thead><tbody>\n{body}</tbody></table>'


def _bars(samples: dict[str, Sample], *columns: Column) -> str:
    rows: dict[str, list[str]] = {f"{name} ({len(sample.tries)})": [] for name, sample in samples.items()}
    for column in columns:
        _, colour, figure, digits = column
        values = [figure(sample) for sample in samples.values()]
        longest = 100 if column is WINS else max(value or 0 for value in values) or 1
        for cells, value in zip(rows.values(), values):
            bar = f'<i style="width:{60 * (value or 0) / longest:.1f}%;background:{colour}"></i>'
            cells.append(f"<td><span>{'–' if value is None else format(value, digits)}</span>{bar}</td>")
    return _table("bars", [column[0] for column in columns], rows)


def _rune_grid(trials: dict[str, dict[str, Sample]]) -> str:
    runes = [rune for rune in trials if rune != EMPTY]
    rows = {}
    for arena, empty in trials[EMPTY].items():
        parts = [trials[rune][arena].seconds / empty.seconds for rune in runes]
        rows[arena] = [f"<td>{empty.seconds:.0f} s</td>"]
        for part in parts:
            shade = f"rgba({'58,106,181' if part < 1 else '232,137,43'},{min(abs(1 - part), 0.6):.2f})"
            weight = "bold" if part == min(parts) else "normal"
            rows[arena].append(f'<td style="background:{shade};font-weight:{weight}">{100 * part:.0f}</td>')
    return _table("grid", [EMPTY, *(rune.removeprefix("rune_") for rune in runes)], rows)


def _sections(results: Results) -> Iterator[tuple[str, str, str]]:
    if results.meadow:
        yield "The meadow", "With and without rewind.", _bars(results.meadow, WINS, SECONDS, TAKEN, DEALT)
    if results.campaign:
        runs = {", ".join(key): sample for key, sample in results.campaign.items()}
        yield "Difficulties and skills", "Whole campaigns.", _bars(runs, WINS, MINUTES, TAKEN, DEALT)
        for difficulty in DIFFICULTIES:
            arenas = results.campaign[difficulty, "bot"].by_arena()
            about = "As the bot met them in those campaigns, with the runes that it had picked."
            yield f"Arenas on {difficulty}", about, _bars(arenas, WINS, SECONDS, TAKEN, DEALT)
    if results.runes:
        pooled = {
            rune: Sample([one for sample in arenas.values() for one in sample.tries])
            for rune, arenas in results.runes.items()
        }
        about = f"Each alone, in every arena, with hearts to spare. A win is a clear that cost fewer than {HEARTS}."
        yield "Runes", about, _bars(pooled, WINS, PLAYED, TAKEN, DEALT)
        about = "The time to clear, in % of an empty wand's. Lower is better, and the leader is bold."
        yield "Runes by arena", about, _rune_grid(results.runes)
    if results.endless:
        yield "Endless", "Until the bot falls.", _bars(results.endless, PLAYED, FOES, TAKEN, DEALT)


def render(results: Results, verdicts: list[Verdict]) -> str:
    rows = {
        verdict.target: ["<td>met</td>" if verdict.met else '<td class="missed">missed</td>', f"<td>{escape(verdict.found)}</td>"]
        for verdict in verdicts
    }
    sections = "\n".join(f"<h2>{title}</h2><p>{about}</p>{chart}" for title, about, chart in _sections(results))
    return (
        f'<!doctype html><html lang="en"><meta charset="utf-8"><title>Emberwarren: balance</title><style>{STYLE}</style>\n'
        "<h1>Emberwarren: balance</h1><p>Means over the number of tries in brackets. Times include rewinding, and hearts "
        f"include those that a rewind gave back.</p>{_table('', ['', 'Found'], rows)}\n{sections}</html>\n"
    )
