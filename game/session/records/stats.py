"""`stats`: how each bet has done, and how much of that was the edge and how much luck."""

from functools import reduce
from typing import NamedTuple

from game.engine.words import counted, dollars, sentence, signed
from game.session.records.book import Book
from game.session.records.costs import Outcome, outcome
from game.session.records.curve import Curve, curve
from game.session.records.graph import Graph, graph, in_words
from game.session.records.scope import Scope, read_scope, unreal_rolls, unreal_words, words_of
from game.session.records.tally import BetTotals, Tally
from game.session.view import View
from game.session.wording.figures import signed_cents
from game.session.wording.page import Block, Heading, Hint, Page, Table

_USAGE = (
    "Type stats for this session or stats all for all time. Add real to leave out entered and "
    "seeded rolls, or graph for the bankroll. Type stats clear to start again."
)
CLEARING = (
    "This clears your statistics, grades and dice counts, for this session and all time, and "
    "cannot be undone. Your money, bets and history stay."
)
_NUMBERING = (
    "Hands and rolls are numbered from your very first, as in the history. A hand that was "
    "already under way counts only its rolls since these figures began."
)
_HEADER = ("Bet", "Made", "Won", "Lost", "Pushed", "Staked", "Net", "Expected", "Luck")


class Statistics(NamedTuple):
    scope: Scope
    tally: Tally
    bets: tuple[tuple[str, BetTotals], ...]  # By id, the most staked first.
    total: BetTotals
    graph: Graph
    outcome: Outcome
    curve: Curve
    played: str  # The count of rolls and hands, and of any that were entered or seeded.


class Confirm(NamedTuple):
    """Marks a page that asks for confirmation. `topic` is the one that confirms."""

    topic: str


def page(book: Book, view: View, topic: str | None) -> Page:
    words = words_of(topic)
    if words == ["clear"]:
        question = Hint("To go ahead: stats clear yes.", CLEARING)
        return Page("Clear statistics", (question,), Confirm("clear yes"))
    if words == ["clear", "yes"]:
        book.clear_statistics(view.state)
        return Page("Statistics cleared", ("Counting starts again with the next roll.",))
    scope = read_scope([word for word in words if word != "graph"], False, _USAGE)
    tally = scope.tally(book)
    total = reduce(BetTotals.plus, tally.bets.values(), BetTotals("all bets"))
    sampled, split = graph(book, scope), outcome(tally, view.rules)
    chart = curve(sampled, tally, split.cost)
    played = " ".join((_played(tally), *unreal_words(book, scope)))
    figures = Statistics(scope, tally, by_stake(tally), total, sampled, split, chart, played)
    if "graph" in words:
        blocks = in_words(figures.graph, scope, in_full=True)[1:]
        return Page(f"Bankroll, {scope.title}", tuple(blocks), figures)
    blocks = [
        *_result(figures),
        *unreal_rolls(book, scope, "stats"),
        *_bets(figures),
        *_highlights(tally),
        *(in_words(figures.graph, scope, in_full=False) if tally.rolls else ()),
        *_limits(view),
    ]
    if not scope.all_time:
        ever = scope._replace(all_time=True)
        rolls, net = (
            ever.tally(book).rolls,
            sum(line.net for line in ever.tally(book).bets.values()),
        )
        lead = f"All time: {counted(rolls, 'roll')}, net {signed(net)}."
        blocks.append(Hint(f"Type stats {ever.topic}.", lead))
    return Page(f"Statistics, {scope.title}", tuple(blocks), figures)


def by_stake(tally: Tally) -> tuple[tuple[str, BetTotals], ...]:
    return tuple(sorted(tally.bets.items(), key=lambda item: (-item[1].staked, item[0])))


def _played(tally: Tally) -> str:
    played = f"{counted(tally.rolls, 'roll')} in {counted(tally.hands, 'hand')}."
    return played if tally.rolls else "No rolls yet."


def _result(figures: Statistics) -> list[str]:
    tally, total = figures.tally, figures.total
    said = [_played(tally)]
    if total.made:
        luck = "good" if total.luck >= 0 else "bad"
        said += (
            f"Net {signed(total.net)} on {dollars(total.staked)} staked.",
            f"On average these bets come to {signed_cents(total.expected)}: that is the house "
            f"edge. The other {signed_cents(total.luck)} is {luck} luck.",
        )
    elif tally.rolls:
        said.append("No bet has been decided yet.")
    if tally.bought:
        said.append(f"You bought {dollars(tally.bought)} in rebuys, which is not counted as won.")
    return said


def _bets(figures: Statistics) -> list[Block]:
    lines = [line for _, line in figures.bets]
    if not lines:
        return []
    rows = tuple(
        (
            sentence(line.title),
            *(f"{count:,}" for count in (line.made, line.won, line.lost, line.pushed)),
            dollars(line.staked),
            signed(line.net),
            signed_cents(line.expected),
            signed_cents(line.luck),
        )
        for line in (lines if len(lines) == 1 else [*lines, figures.total])
    )
    return [Heading("Bets"), Table(_HEADER, rows)]


def records(tally: Tally) -> list[tuple[str, str, str]]:
    """Return the longest hand and the like, as (name, figure, where it happened)."""
    longest = tally.longest
    rows = [
        ("Longest hand", counted(longest.rolls, "roll"), f"in hand number {longest.hand:,}"),
        ("Points made", f"{tally.points:,}", ""),
    ]
    for label, mark in (("Best roll", tally.best), ("Worst roll", tally.worst)):
        found = (signed(mark.amount), f"on roll number {mark.roll:,}") if mark else ("none yet", "")
        rows.append((label, *found))
    return rows


def _highlights(tally: Tally) -> list[Block]:
    if not tally.rolls:
        return []
    rows = tuple((name, ", ".join(filter(None, cells))) for name, *cells in records(tally))
    numbering = [_NUMBERING] if tally.opening.roll else []
    return [Heading("Hands and rolls"), Table(("Record", "Figure"), rows), *numbering]


def _limits(view: View) -> list[str]:
    limits = (("Stop-loss", view.settings.stop_loss), ("Win goal", view.settings.win_goal))
    return [f"{name}: {dollars(amount)} a session." for name, amount in limits if amount]
