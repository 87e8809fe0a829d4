"""The warnings that `craps sim` gives with its results."""

from game.analysis import lab
from game.analysis.strategy import Strategy
from game.analysis.traps import find_traps
from game.console.streams import say
from game.engine.rules import Rules


def warnings_json(strategy: Strategy, rules: Rules) -> list[dict[str, object]]:
    """A strategy's warnings, each with its `line` and `text`."""
    return [{"line": trap.line, "text": trap.text} for trap in find_traps(strategy, rules)]


def json_with_warnings(report: lab.Report | lab.Curve) -> list[dict[str, object]]:
    """The lab's JSON, with `warnings` in each object."""
    rows = zip(lab.as_json(report), _played(report), strict=True)
    return [{**row, "warnings": warnings_json(*played)} for row, played in rows]


def print_warnings(report: lab.Report | lab.Curve) -> None:
    """Print each warning once. They come first, because the figures may then mislead."""
    lines = dict.fromkeys(line for played in _played(report) for line in warning_lines(*played))
    if lines:
        say("\n".join(lines) + "\n")


def warning_lines(strategy: Strategy, rules: Rules) -> list[str]:
    """A strategy's warnings as text."""
    traps = find_traps(strategy, rules)
    return [f"Warning: {strategy.title}, line {trap.line}: {trap.text}" for trap in traps]


def _played(report: lab.Report | lab.Curve) -> list[tuple[Strategy, Rules]]:
    reports = report.reports if isinstance(report, lab.Curve) else (report,)
    return [(result.strategy, each.experiment.rules) for each in reports for result in each.results]
