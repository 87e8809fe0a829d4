"""A report as JSON or CSV."""

import csv
import io
import re

from game.analysis.lab.results import Report, Result
from game.analysis.lab.tables import notes
from game.analysis.strategy import Ending


def _figures(report: Report, result: Result) -> dict[str, object]:
    asked = report.experiment
    return {
        "strategy": result.strategy.name,
        "title": result.strategy.title,
        "house": asked.rules.house.name,
        "edition": asked.rules.edition.name,
        "seed": asked.seed,
        "bankroll": asked.bankroll,
        "sessions": result.sessions,
        "rolls_per_session": asked.rolls,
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
    }


def as_json(report: Report) -> list[dict[str, object]]:
    return [
        {
            **_figures(report, result),
            "endings": {ending.value: times for ending, times in result.endings.items()},
            "notes": notes(result),
            "histogram": [bar._asdict() for bar in result.histogram],
            "fan": result.fan._asdict(),
        }
        for result in report.results
    ]


def _cell(value: object) -> object:
    if isinstance(value, float):
        return f"{value:.8f}".rstrip("0").rstrip(".")
    if isinstance(value, int) and abs(value) >= 10**15:  # A spreadsheet would round it.
        return f"'{value}"
    if isinstance(value, str) and re.match(r"\s*[-=+@＝＋－＠]|[\t\r]", value):
        return f"'{value}"  # Or it would be run as a formula.
    return value


def as_csv(report: Report) -> str:
    """CSV with one row for each strategy, and a byte order mark for spreadsheets."""
    rows = [{**_figures(report, r), "notes": " ".join(notes(r))} for r in report.results]
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(rows[0])
    writer.writerows(map(_cell, row.values()) for row in rows)
    return f"\ufeff{text.getvalue()}"
