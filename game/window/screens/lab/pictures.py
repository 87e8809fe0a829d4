"""A report's charts: one for each strategy, all to one scale."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from pygame import Surface

from game.analysis.lab import Report, Result
from game.engine.words import counted, dollars, signed
from game.window.screens import charts
from game.window.theme.values import INFO, LOSS, TEXT, WIN

Paint = Callable[[Surface, float], object]


class Chart(NamedTuple):
    paint: Paint
    alt: str


def _cached(paint: Paint) -> Paint:
    """Cache a painter's picture for each size, since a dialog is rebuilt at every press."""

    @lru_cache(maxsize=1)
    def painted(size: tuple[int, int], unit: float) -> Surface:
        surface = Surface(size)
        paint(surface, unit)
        return surface

    return lambda surface, unit: surface.blit(painted(surface.size, unit))


def _edges(result: Result) -> list[int]:
    """Where each bar starts. The first also takes in the rare results below its edge."""
    lows = [bar.low for bar in result.histogram]
    return [2 * lows[1] - lows[2], *lows[1:]] if len(lows) > 2 else lows


def spreads(report: Report, titles: Sequence[str]) -> list[Chart]:
    sessions = report.experiment.sessions
    tallest = max(bar.sessions for result in report.results for bar in result.histogram)

    def spread(result: Result, title: str) -> Chart:
        edges = _edges(result)
        chart = charts.BarChart(
            [charts.money(edge) for edge in edges],
            [bar.sessions / sessions for bar in result.histogram],
            title,
            words=charts.share,
            finest=0.01,
            colours=[LOSS if edge < 0 else WIN for edge in edges],
            reach=(tallest / sessions,),
            origin=edges.index(min(edges, key=abs)),
        )
        worst, median, best = (signed(s.net) for s in (result.worst, result.median, result.best))
        low, high = signed(result.percentiles[25]), signed(result.percentiles[75])
        alt = f"Results ran from {worst} to {best}, half from {low} to {high}. Median {median}."
        return Chart(_cached(chart.paint), alt)

    return list(map(spread, report.results, titles))


def fan_words(report: Report, result: Result) -> str:
    low, median, high = (dollars(result.fan.bands[percent][-1]) for percent in (5, 50, 95))
    after = (
        f"From {dollars(report.experiment.bankroll)}, after {counted(result.fan.rolls[-1], 'roll')}"
    )
    if result.sessions == 1:
        return f"{after} the bankroll was {median}."
    return f"{after} the median bankroll was {median}, and nine in ten were from {low} to {high}."


def fans(report: Report, titles: Sequence[str]) -> list[Chart]:
    reach = [each for r in report.results for band in r.fan.bands.values() for each in band]
    start = report.experiment.bankroll

    def fan(result: Result, title: str) -> Chart:
        rolls, bands = result.fan.rolls, result.fan.bands
        path = {percent: list(zip(rolls, band, strict=True)) for percent, band in bands.items()}
        level = charts.Series("", ((0, start), (rolls[-1], start)), TEXT, dashed=True)
        chart = charts.LineChart(
            (level, charts.Series("Median", path[50], INFO)),
            title,
            bands=(
                charts.Band("9 in 10", path[5], path[95], 0.2),
                charts.Band("Half", path[25], path[75], 0.45),
            ),
            reach=(min(reach), max(reach)),
        )
        return Chart(_cached(chart.paint), fan_words(report, result))

    return list(map(fan, report.results, titles))
