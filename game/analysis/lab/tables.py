"""A report in words and text tables, strategies side by side."""

from collections.abc import Callable
from typing import NamedTuple

from game.analysis.lab.results import FAN_PERCENTILES, Report, Result
from game.analysis.strategy import Ending
from game.engine.words import counted, dollars, signed


class TextTable(NamedTuple):
    header: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


def _cents(amount: float, sign: str = "") -> str:
    amount = round(amount, 2)
    return f"{'-' if amount < 0 else sign if amount else ''}${abs(amount):,.2f}"


def _share(share: float) -> str:
    """A share as a percentage, never rounded to exactly 0% or 100%."""
    if 0 < share < 0.001 or 0.999 < share < 1:
        return "under 0.1%" if share < 0.5 else "over 99.9%"
    return f"{share:.1%}"


def _percentile(percent: int) -> Callable[[Result], str]:
    return lambda result: signed(result.percentiles[percent])


_FIGURES: dict[str, Callable[[Result], str]] = {
    "Mean result": lambda r: _cents(r.mean_net, "+"),
    "Mean, standard error": lambda r: _cents(r.stderr_net) if r.sessions > 1 else "unknown",
    "Worst session": lambda r: signed(r.worst.net),
    "5th percentile": _percentile(5),
    "25th percentile": _percentile(25),
    "Median": _percentile(50),
    "75th percentile": _percentile(75),
    "95th percentile": _percentile(95),
    "Best session": lambda r: signed(r.best.net),
    "Ended ahead": lambda r: _share(r.chance_ahead),
    "Went broke": lambda r: _share(r.chance(Ending.BROKE)),
    "Hit the stop-loss": lambda r: _share(r.chance(Ending.STOP_LOSS)) if r.stop_loss else "not set",
    "Reached the goal": lambda r: _share(r.chance(Ending.GOAL)) if r.win_goal else "not set",
    "Mean drawdown": lambda r: _cents(r.mean_drawdown),
    "Worst drawdown": lambda r: dollars(r.worst_drawdown),
    "Staked a session": lambda r: _cents(r.staked / r.sessions),
    "Edge met": lambda r: "no bets" if r.edge is None else f"{r.edge:.2%}",
    "Edge, standard error": lambda r: (
        "unknown" if r.stderr_edge is None or r.sessions == 1 else f"{r.stderr_edge:.2%}"
    ),
    "Rolls thrown": lambda r: f"{r.rolls:,}",
}
_EARLY_ENDINGS = (Ending.BROKE, Ending.STOPPED, Ending.NEVER_BETS, Ending.REFUSED)


def heading(report: Report) -> str:
    asked = report.experiment
    size = f"{counted(asked.sessions, 'session')} of {counted(asked.rolls, 'roll')}"
    return f"{size} with {dollars(asked.bankroll)}. {asked.rules.title}, seed {asked.seed}."


def _titles(report: Report) -> tuple[str, ...]:
    """The strategies' titles, or their names if two titles are the same."""
    titles = tuple(result.strategy.title for result in report.results)
    distinct = len(set(titles)) == len(titles)
    return titles if distinct else tuple(result.strategy.name for result in report.results)


def summary_table(report: Report) -> TextTable:
    rows = ((name, *map(figure, report.results)) for name, figure in _FIGURES.items())
    return TextTable(("Figure", *_titles(report)), tuple(rows))


def histogram_table(report: Report) -> TextTable:
    rows = []
    for bars in zip(*(result.histogram for result in report.results), strict=True):
        low, high = signed(bars[0].low), signed(bars[0].high)
        shares = (_share(bar.sessions / report.experiment.sessions) for bar in bars)
        rows.append((low if low == high else f"{low} to {high}", *shares))
    return TextTable(("Result", *_titles(report)), tuple(rows))


def fan_table(result: Result) -> TextTable:
    header = ("Median" if each == 50 else f"{each}th percentile" for each in FAN_PERCENTILES)
    points = zip(result.fan.rolls, *result.fan.bands.values(), strict=True)
    rows = tuple((f"{rolls:,}", *map(dollars, bankrolls)) for rolls, *bankrolls in points)
    return TextTable(("After roll", *header), rows)


def notes(result: Result) -> list[str]:
    """Sentences on a lucky mean, on sessions that ended early, and on lines that never worked."""
    title, sessions = result.strategy.title, counted(result.sessions, "session")
    endings = ((ending, result.endings[ending]) for ending in _EARLY_ENDINGS)
    lucky = 0 < result.mean_net < 3 * result.stderr_net
    return [
        *[f"{title} shows a mean gain that luck can explain. Play more sessions."] * lucky,
        *(f"{title} {why.words} in {times:,} of {sessions}." for why, times in endings if times),
        *(f"{title}: line {n} was always refused. {why}" for n, why in result.unheeded.items()),
    ]
