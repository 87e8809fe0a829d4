"""Prints the lab's reports in a terminal, the answer first."""

from collections.abc import Iterable, Sequence

from game.analysis import lab
from game.console.streams import say

_WIDTH = 100


def print_report(report: lab.Report, charts: bool) -> None:
    """Print the answer, the figures, the result bet by bet and any notes."""
    for paragraph in lab.answer(report):
        say(paragraph)
    say(f"\n{lab.heading(report)}")
    _print_table(*lab.summary_table(report))
    for result in report.results:
        if len(result.bets) > 1:
            say(f"\n{result.strategy.title}, bet by bet{', a session' * (result.sessions > 1)}:")
            _print_table(*lab.bets_table(result))
    if charts:
        _print_charts(report)
    _print_notes(note for result in report.results for note in lab.notes(result))


def print_curve(curve: lab.Curve, charts: bool) -> None:
    """Print the answer, then each strategy's figures at each value."""
    first = curve.reports[0]
    for paragraph in lab.curve_answer(curve):
        say(paragraph)
    say(f"\n{lab.heading(first, curve.variation.name)}")
    for place, result in enumerate(first.results):
        say(f"\n{result.strategy.title}:")
        _print_table(*lab.curve_table(curve, place))
    notes = []
    for variant, report in zip(curve.variation.variants, curve.reports, strict=True):
        at = f"With {curve.variation.name} {variant.label}:"
        if charts:
            say(f"\n{at}")
            _print_charts(report)
        said = (note for result in report.results for note in lab.notes(result))
        notes += [f"{at} {note}" for note in (*lab.comparisons(report), *said)]
    _print_notes(notes)


def _print_charts(report: lab.Report) -> None:
    _print_table(*lab.histogram_table(report))
    for result in report.results:
        say(f"\nThe bankroll of {result.strategy.title}:")
        _print_table(*lab.fan_table(result))


def _print_notes(notes: Iterable[str]) -> None:
    for place, note in enumerate(notes):
        say(note if place else f"\n{note}")


def _print_table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    """Print a table. Columns that would not fit go on in a further table below."""
    labels, *columns = zip(header, *rows, strict=True)
    margin = [label.ljust(max(map(len, labels))) for label in labels]
    parts = [margin]
    for column in columns:
        width = max(map(len, column)) + 2
        if len(parts[-1][0]) + width > _WIDTH and parts[-1] is not margin:
            parts.append(margin)
        parts[-1] = [line + cell.rjust(width) for line, cell in zip(parts[-1], column, strict=True)]
    for part in parts:
        say("\n" + "\n".join(map(str.rstrip, part)))
