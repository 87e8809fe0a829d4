"""A report in words and text tables, strategies side by side."""

from collections.abc import Callable
from typing import NamedTuple

from game.analysis.lab.results import FAN_PERCENTILES, Report, Result
from game.analysis.lab.varying import Curve
from game.analysis.strategy import Ending
from game.engine.words import counted, dollars, listed, sentence, signed


class TextTable(NamedTuple):
    header: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


def cents(amount: float, sign: str = "") -> str:
    """Dollars and cents, with `sign` before a gain."""
    amount = round(amount, 2)
    return f"{'-' if amount < 0 else sign if amount else ''}${abs(amount):,.2f}"


def share(part: float) -> str:
    """A share as a percentage, never rounded to exactly 0% or 100%."""
    if 0 < part < 0.001 or 0.999 < part < 1:
        return "under 0.1%" if part < 0.5 else "over 99.9%"
    return f"{part:.1%}"


def _percentile(percent: int) -> Callable[[Result], str]:
    return lambda result: signed(result.percentiles[percent])


def _bankroll(result: Result) -> str:
    return "varies" if result.bankroll_95 is None else dollars(result.bankroll_95)


_FIGURES: dict[str, Callable[[Result], str]] = {
    "Expected loss an hour": lambda r: cents(r.loss_per_hour),
    "Bankroll for 19 in 20": _bankroll,
    "Largest stake": lambda r: dollars(r.largest_stake),
    "Mean result": lambda r: cents(r.mean_net, "+"),
    "Mean, standard error": lambda r: cents(r.stderr_net) if r.sessions > 1 else "unknown",
    "Worst session": lambda r: signed(r.worst.net),
    "5th percentile": _percentile(5),
    "25th percentile": _percentile(25),
    "Median": _percentile(50),
    "75th percentile": _percentile(75),
    "95th percentile": _percentile(95),
    "Best session": lambda r: signed(r.best.net),
    "Ended ahead": lambda r: share(r.chance_ahead),
    "Went broke": lambda r: share(r.chance(Ending.BROKE)),
    "Hit the stop-loss": lambda r: share(r.chance(Ending.STOP_LOSS)) if r.stop_loss else "not set",
    "Reached the goal": lambda r: share(r.chance(Ending.GOAL)) if r.win_goal else "not set",
    "Mean drawdown": lambda r: cents(r.mean_drawdown),
    "Worst drawdown": lambda r: dollars(r.worst_drawdown),
    "Staked a session": lambda r: cents(r.staked / r.sessions),
    "Edge met": lambda r: "no bets" if r.edge is None else f"{r.edge:.2%}",
    "Edge, standard error": lambda r: (
        "unknown" if r.stderr_edge is None or r.sessions == 1 else f"{r.stderr_edge:.2%}"
    ),
    "Rolls thrown": lambda r: f"{r.rolls:,}",
}
_RECORDED_FIGURES: dict[str, Callable[[Result], str]] = {
    "Result": lambda r: signed(r.total_net),
    "Expected result": lambda r: cents(-r.expected_loss, "+"),
    "Still up at the end": lambda r: dollars(sum(r.standing.values())),
    "Bankroll needed": _bankroll,
    "Largest stake": _FIGURES["Largest stake"],
    "Drawdown": _FIGURES["Worst drawdown"],
    "Staked": lambda r: dollars(r.staked),
    "Rolls played": _FIGURES["Rolls thrown"],
}
_ON_A_CURVE = ("Expected loss an hour", "Mean result", "Went broke", "Ended ahead")
_CURVE_WIDTH = 20
_EARLY_ENDINGS = (Ending.BROKE, Ending.STOPPED, Ending.NEVER_BETS, Ending.REFUSED)


def heading(report: Report, varied: str = "") -> str:
    """A sentence on what was played, and where. `varied` names a setting that took many values."""
    asked = report.experiment
    length, seed = counted(asked.rolls, "roll"), f", seed {asked.seed}"
    if asked.shooters:
        length = counted(asked.shooters, "shooter")
    elif asked.hours:
        length = f"{float(asked.hours):,g} hour{'s' * (asked.hours != 1)} ({length})"
    size = f"{counted(min(each.sessions for each in report.results), 'session')} of {length}"
    if asked.recording is not None:
        size, seed = (
            f"{length} from {asked.recording.name}",
            seed * bool(asked.recording.open_choices),
        )
    money = "each bankroll" if varied == "bankroll" else dollars(asked.bankroll)
    return f"{size} with {money}. {asked.rules.title}{seed}."


def titles(report: Report) -> tuple[str, ...]:
    """The strategies' titles, or their names if two titles are the same."""
    given = tuple(result.strategy.title for result in report.results)
    distinct = len(set(given)) == len(given)
    return given if distinct else tuple(result.strategy.name for result in report.results)


def summary_table(report: Report) -> TextTable:
    """Every figure, with a column for each strategy."""
    figures = _FIGURES if report.experiment.recording is None else _RECORDED_FIGURES
    rows = ((name, *map(figure, report.results)) for name, figure in figures.items())
    return TextTable(("Figure", *titles(report)), tuple(rows))


def bets_table(result: Result) -> TextTable:
    """One strategy's mean session, bet by bet."""
    rows = tuple(
        (
            sentence(bet.title),
            cents(bet.staked / result.sessions),
            cents(bet.net / result.sessions, "+"),
            cents(float(-bet.expected_loss / result.sessions), "+"),
            dollars(bet.largest),
        )
        for bet in result.bets
    )
    return TextTable(("Bet", "Staked", "Result", "Expected", "Largest stake"), rows)


def curve_table(curve: Curve, place: int = 0) -> TextTable:
    """One strategy's figures at each value, with bars that draw the last of them."""
    points = curve.points(place)
    if curve.reports[0].experiment.recording is None:
        figures = {name: _FIGURES[name] for name in _ON_A_CURVE}
        heights = [point.result.chance_ahead for point in points]
    else:
        figures = {name: _RECORDED_FIGURES[name] for name in ("Drawdown", "Staked", "Result")}
        nets = [point.result.total_net for point in points]
        heights = [net - min(*nets, 0) for net in nets]
    scale = _CURVE_WIDTH / (max(heights) or 1)
    rows = tuple(
        (label, *(figure(result) for figure in figures.values()), bar.ljust(_CURVE_WIDTH))
        for (_, label, result), height in zip(points, heights, strict=True)
        for bar in ["#" * round(height * scale)]
    )
    return TextTable((sentence(curve.variation.name), *figures, ""), rows)


def histogram_table(report: Report) -> TextTable:
    rows, sizes = [], [result.sessions for result in report.results]
    for bars in zip(*(result.histogram for result in report.results), strict=True):
        low, high = signed(bars[0].low), signed(bars[0].high)
        shares = (share(bar.sessions / size) for bar, size in zip(bars, sizes, strict=True))
        rows.append((low if low == high else f"{low} to {high}", *shares))
    return TextTable(("Result", *titles(report)), tuple(rows))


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
    drawn = f"Only totals were noted, so the faces were drawn for {listed(result.needed_faces)}."
    return [
        *[f"{title}: {drawn}"] * bool(result.needed_faces),
        *[f"{title} shows a mean gain that luck can explain. Play more sessions."] * lucky,
        *(f"{title} {why.words} in {times:,} of {sessions}." for why, times in endings if times),
        *(
            f"{title}: line {n} was always refused. At first: {why}"
            for n, why in result.unheeded.items()
        ),
    ]
