"""A report as JSON or CSV."""

import csv
import io
import re

from game.analysis.lab.accounts import BetResult
from game.analysis.lab.results import Report, Result
from game.analysis.lab.tables import notes
from game.analysis.lab.varying import Curve
from game.analysis.strategy import Ending


def _figures(report: Report, result: Result) -> dict[str, object]:
    asked, gap = report.experiment, result.versus_first
    return {
        "strategy": result.strategy.name,
        "title": result.strategy.title,
        "house": asked.rules.house.name,
        "edition": asked.rules.edition.name,
        "seed": asked.seed,
        "bankroll": asked.bankroll,
        "sessions": result.sessions,
        "rolls_per_session": None if asked.shooters else asked.rolls,
        "rolls": result.rolls,
        "mean_net": result.mean_net,
        "stderr_net": result.stderr_net,
        "median_net": result.median.net,
        "worst_net": result.worst.net,
        **{f"p{percent}_net": net for percent, net in result.percentiles.items() if percent != 50},
        "best_net": result.best.net,
        "chance_ahead": result.chance_ahead,
        "chance_broke": result.chance(Ending.BROKE),
        "chance_stop_loss": result.chance(Ending.STOP_LOSS),
        "chance_goal": result.chance(Ending.GOAL),
        "mean_drawdown": result.mean_drawdown,
        "worst_drawdown": result.worst_drawdown,
        "staked": result.staked,
        "mean_staked": result.staked / result.sessions,
        "edge": result.edge,
        "stderr_edge": result.stderr_edge,
        "notes": " ".join(notes(result)),
        "shooters": asked.shooters,
        "hours": None if asked.shooters else asked.rolls / asked.pace,
        "pace": asked.pace,
        "stop_loss": result.stop_loss,
        "goal": result.win_goal,
        "bankroll_95": result.bankroll_95,
        "expected_loss": result.expected_loss,
        "expected_loss_per_hour": result.loss_per_hour,
        "largest_stake": result.largest_stake,
        "still_up": sum(result.standing.values()),
        "difference": gap and gap.mean,
        "stderr_difference": gap and gap.stderr,
        "more_than_luck": gap and gap.more_than_luck,
    }


def _rows(source: Report | Curve) -> list[tuple[dict[str, object], Result]]:
    """The figures of each strategy: for a curve, at each of its values in turn."""
    if isinstance(source, Report):
        return [(_figures(source, result), result) for result in source.results]
    name, variants = source.variation
    return [
        ({**figures, "vary": name, "value": variant.value}, result)
        for variant, report in zip(variants, source.reports, strict=False)
        for figures, result in _rows(report)
    ]


def _bet(bet: BetResult, sessions: int) -> dict[str, object]:
    return {
        "bet": bet.bet,
        "title": bet.title,
        "decisions": bet.decisions,
        "staked": bet.staked,
        "net": bet.net,
        "mean_net": bet.net / sessions,
        "expected_loss": float(bet.expected_loss / sessions),
        "largest_stake": bet.largest,
    }


def as_json(report: Report | Curve) -> list[dict[str, object]]:
    """An object for each strategy, and for a curve at each value."""
    return [
        {
            **figures,
            "bets": [_bet(bet, result.sessions) for bet in result.bets],
            "needed_faces": list(result.needed_faces),
            "endings": {ending.value: times for ending, times in result.endings.items()},
            "notes": notes(result),
            "histogram": [bar._asdict() for bar in result.histogram],
            "fan": result.fan._asdict(),
        }
        for figures, result in _rows(report)
    ]


def _cell(value: object) -> object:
    if isinstance(value, float):
        return f"{value:.8f}".rstrip("0").rstrip(".")
    if isinstance(value, int) and abs(value) >= 10**15:  # A spreadsheet would round it.
        return f"'{value}"
    if isinstance(value, str) and re.match(r"\s*[-=+@＝＋－＠]|[\t\r]", value):
        return f"'{value}"  # Or it would be run as a formula.
    return value


def as_csv(report: Report | Curve) -> str:
    """CSV with one row for each strategy, and a byte order mark for spreadsheets."""
    rows = [figures for figures, _ in _rows(report)]
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(rows[0])
    writer.writerows(map(_cell, row.values()) for row in rows)
    return f"\ufeff{text.getvalue()}"
