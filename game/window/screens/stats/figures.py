"""The Results, Bets and Fair dice tabs."""

from collections.abc import Callable

from game.engine.words import dollars, sentence
from game.session.records import fairness, stats
from game.session.records.costs import BetCost
from game.session.records.fairness import Chart, Fairness
from game.session.records.scope import Scope
from game.session.records.stats import Statistics
from game.session.wording.figures import percent
from game.window import gui
from game.window.screens.bankroll_chart import bankroll_card
from game.window.screens.charts import BarChart
from game.window.screens.stats.result import fitted, result_card
from game.window.theme import text
from game.window.theme import values as v


def _nothing_yet(words: str, scope: Scope) -> gui.Node:
    said = gui.Text(words, style=v.HEADING, align="c")
    advice = "Play at your own table. Lessons and drills do not count."
    earlier = "" if scope.all_time else " Earlier sessions are under All time."
    how = gui.Text(advice + earlier, v.MUTED, align="c")
    return gui.Card(gui.Spacer(), said, how, gui.Spacer(), label="Result")


def results(figures: Statistics) -> gui.Node:
    """Return the result as cost and luck, the records and the bankroll chart."""
    if not figures.tally.rolls:
        return _nothing_yet("No rolls yet.", figures.scope)
    records = (
        gui.Figure(
            shown := figure.replace("-", "−"), name, where or " ", style=fitted(v.HEADING, shown, 9)
        )
        for name, figure, where in stats.records(figures.tally)
    )
    played = gui.Card(
        gui.Text(figures.played, style=v.STRONG),
        gui.Divider(),
        gui.Grid(*records, columns=4, cell_width=170),
        label="Records",
        justify="spread",
        min_width=640,
    )
    result = result_card(figures.outcome, "Bankroll", weight=1)
    return gui.Column(gui.Row(result, played), bankroll_card(figures.curve, 260))


def _bet_row(row: BetCost, most: int) -> gui.Node:
    def cell(label: str, figure: str) -> gui.Node:
        style = fitted(v.MONEY, figure, 9)
        return gui.Figure(figure, label, style=style, align="r", weight=0, min_width=124)

    totals = row.totals
    record = f"Won {totals.won:,}, lost {totals.lost:,}"
    record += f", pushed {totals.pushed:,}" if totals.pushed else ""
    name = gui.Column(
        gui.Text(row.title, style=v.STRONG.sized(26)),
        gui.Text(record, style=v.NOTE),
        gap=0,
        justify="centre",
        min_width=280,
    )
    cost = gui.Column(
        gui.Row(
            gui.Text(f"Cost {dollars(row.cost)}", style=v.MONEY),
            gui.Text(f"{percent(row.edge, 1)} house edge", style=v.NOTE, weight=0),
        ),
        gui.Meter(row.cost / max(1, most), colour=v.LOSS),
        gap=4,
        justify="centre",
        weight=2.4,
        min_width=340,
    )
    cells = gui.Row(
        cell("Staked", dollars(totals.staked)),
        cell("Luck", text.net(row.luck)),
        cell("Result", text.net(totals.net)),
        weight=0,
    )
    return gui.Card(gui.Row(name, cost, cells, gap=32), label=row.title, padding=(24, 14))


def bets(figures: Statistics, read_all: Callable[[], object]) -> gui.Node:
    """Return the bets ranked by cost. `read_all` opens the exact figures of every single bet."""
    if not (rows := figures.outcome.by_bet):
        return _nothing_yet("No bet has been decided yet.", figures.scope)
    note = "A bet's cost is what it loses on average: the house edge. The rest is luck."
    every = gui.Button("Every figure", read_all, "f", icon="list", centred=True)
    return gui.Column(
        gui.Row(
            gui.Column(
                gui.Text(figures.outcome.costliest, style=v.TITLE),
                gui.Text(note, style=v.NOTE),
                gap=0,
            ),
            gui.Column(every, justify="centre", weight=0),
        ),
        gui.Column(*(_bet_row(row, rows[0].cost) for row in rows), gap=8),
    )


def _bars(title: str, chart: Chart, weight: float) -> gui.Node | None:
    values, rolled, expected = zip(*chart.bars, strict=True)
    if not any(rolled):
        return None
    drawn = BarChart([*map(str, values)], rolled, name="Rolled", expected=[*map(float, expected)])
    alt = " ".join(f"{n}: {seen:,}, expected {float(due):,.1f}." for n, seen, due in chart.bars)
    picture = gui.Picture(title, drawn.paint, alt, version=chart)
    return gui.Card(gui.Heading(title), picture, weight=weight, min_width=460, padding=(24, 16))


def fair_dice(figures: Fairness) -> gui.Node:
    """Return the verdict on the dice, with charts of the totals and faces."""
    verdict, *chances = fairness.verdict(figures)
    head = gui.Column(
        gui.Text(sentence(verdict), style=v.TITLE),
        gui.Text(" ".join([*chances, *figures.unreal]), style=v.NOTE),
        gap=0,
    )
    charts = _bars("Totals", figures.totals, 1.8), _bars("Faces", figures.faces, 1)
    origins = (
        gui.Card(gui.Label(title), gui.Text(words, style=v.NOTE), label=title, min_width=400)
        for title, words in fairness.ORIGIN.items()
    )
    return gui.Column(head, gui.Row(*charts) if any(charts) else None, gui.Row(*origins))
