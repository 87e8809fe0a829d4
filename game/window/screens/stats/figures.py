"""Lays out the statistics pages, with charts beside their text."""

from collections.abc import Iterable

from game.engine.words import dollars
from game.session.records.fairness import Chart, Fairness
from game.session.records.graph import Graph
from game.session.records.stats import Statistics
from game.session.wording import page as words
from game.window import gui
from game.window.screens.charts import BarChart, LineChart, Marks, Series, VerticalLines
from game.window.screens.reading import blocks
from game.window.theme.values import MUTED


def _is_about_bets(block: gui.Block) -> bool:
    if isinstance(block, gui.Table):
        return block.header[0] == "Bet"
    return isinstance(block, gui.Heading) and block.text == "Bets"


def bankroll_chart(graph: Graph) -> LineChart:
    start, end = graph.points[0], graph.points[-1]
    # A rebuy is marked on the sample nearest to it: the higher, if its roll has two.
    rebuys = [
        (each.roll, min(graph.points, key=lambda at: (abs(at.roll - each.roll), -at.amount)).amount)
        for each in graph.rebuys
    ]
    level = Series("Start", (start, (end.roll, start.amount)), MUTED, dashed=True)
    return LineChart(
        (level, Series("Bankroll", graph.points)),
        across="Roll",
        marks=[Marks("Rebuy", rebuys)],
        uprights=[VerticalLines("New shooter", [roll - 1 for roll in graph.shooters])],
    )


def results(page: words.Page, figures: Statistics) -> gui.Node:
    graph, said = figures.graph, [block for block in blocks(page) if not _is_about_bets(block)]
    alt = (
        f"From {dollars(graph.points[0].amount)} to {dollars(graph.points[-1].amount)}. "
        f"Highest {dollars(graph.high.amount)}, lowest {dollars(graph.low.amount)}."
    )
    return gui.Row(
        gui.Page(page.title, _first_in_bold(said), weight=2),
        gui.Picture("Bankroll graph", bankroll_chart(graph).paint, alt, weight=3),
    )


def bets(page: words.Page) -> gui.Node:
    found = [each for each in blocks(page) if _is_about_bets(each)]
    note = (
        "A bet counts once it is decided. Expected is what the same bets come to on average, "
        "which is the house edge. Luck is the rest."
    )
    return gui.Page(
        "Bets", [found[-1] if found else "No bet has been decided yet.", gui.Text(note, MUTED)]
    )


def _bars(title: str, chart: Chart) -> gui.Node:
    values, rolled, expected = zip(*chart.bars, strict=True)
    drawn = BarChart(
        [*map(str, values)], rolled, title, name="Rolled", expected=[*map(float, expected)]
    )
    alt = " ".join(f"{n}: {seen:,}, expected {float(due):,.1f}." for n, seen, due in chart.bars)
    return gui.Picture(title, drawn.paint, alt, height=220)


def fair_dice(page: words.Page, figures: Fairness) -> gui.Node:
    charts = gui.Column(_bars("Totals", figures.totals), _bars("Faces", figures.faces))
    return gui.Row(gui.Page(page.title, _first_in_bold(blocks(page))), charts)


def _first_in_bold(said: Iterable[gui.Block]) -> list[gui.Block]:
    """Return the blocks with the first in bold."""
    first, *rest = said
    return [gui.Text(first, bold=True) if isinstance(first, str) else first, *rest]
