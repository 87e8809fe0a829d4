"""The bankroll graph. It reads a bounded sample of the rolls, however many there are."""

from typing import NamedTuple

from game.engine.words import dollars, listed
from game.session.records.book import Book, left_out
from game.session.records.scope import Scope
from game.session.records.tally import Mark
from game.session.wording.page import Block, Heading, Hint, Table

MOST_SAMPLES = 200
MOST_SHOOTERS = 60
_REBUYS_IN_BRIEF = 6


class Graph(NamedTuple):
    points: tuple[Mark, ...]  # The bankroll by roll. A rebuy may give a roll a second point.
    shooters: tuple[int, ...]  # The first roll of each hand; empty if there are too many.
    rebuys: tuple[Mark, ...]  # The latest, each with the roll that it followed.
    high: Mark
    low: Mark
    lost_rolls: tuple[int, ...] = ()  # Sampled rolls that are damaged.


def graph(book: Book, scope: Scope) -> Graph:
    """Return the bankroll over the rolls of a scope."""
    tally, last = scope.tally(book), book.ledger.rolls
    first = tally.opening.roll + 1
    points, lost = [tally.opening], []
    for number in _spread(range(first, last + 1), MOST_SAMPLES):
        if record := book.roll(number):
            unreal = record.unreal_net - tally.unreal_net if scope.real else 0
            points.append(Mark(number, record.bankroll - unreal))
        else:
            lost.append(number)
    # A sample could miss the peaks. The sort is stable, so a rebuy follows its roll.
    peaks = sorted((tally.low, tally.high), key=lambda mark: mark.amount)
    points += (*peaks, Mark(last, tally.bankroll))
    points = sorted(dict.fromkeys(points), key=lambda mark: mark.roll)

    shooters = _shooters(book, first) if first <= last else ()
    return Graph(tuple(points), shooters, tally.rebuys, tally.high, tally.low, tuple(lost))


def _shooters(book: Book, first: int) -> tuple[int, ...]:
    """Return the first roll of each hand from roll `first` on, or none if there are too many."""
    record, last = book.roll(first), book.ledger.hands
    hands = range(record.hand if record else 1, last + 1)
    if len(hands) > MOST_SHOOTERS:
        return ()
    found = filter(None, map(book.hand, hands))
    return tuple(hand.first_roll for hand in found if hand.first_roll >= first)


def _spread(numbers: range, most: int) -> list[int]:
    """Return up to `most` evenly spaced numbers, with the first and the last."""
    if len(numbers) <= most:
        return list(numbers)
    return [numbers[step * (len(numbers) - 1) // (most - 1)] for step in range(most)]


def _when(roll: int, graph: Graph) -> str:
    return "at the start" if roll == graph.points[0].roll else f"after roll {roll:,}"


def in_words(graph: Graph, scope: Scope, in_full: bool) -> list[Block]:
    points, high, low = graph.points, graph.high, graph.low
    blocks: list[Block] = [
        Heading("Bankroll"),
        f"From {dollars(points[0].amount)} to {dollars(points[-1].amount)}, bets up included. "
        f"Highest {dollars(high.amount)}, {_when(high.roll, graph)}. "
        f"Lowest {dollars(low.amount)}, {_when(low.roll, graph)}.",
        *left_out(rolls=list(graph.lost_rolls)),
    ]
    if graph.rebuys:
        shown = graph.rebuys if in_full else graph.rebuys[-_REBUYS_IN_BRIEF:]
        rebuys = listed(f"{dollars(each.amount)} {_when(each.roll, graph)}" for each in shown)
        blocks.append(f"Latest rebuys: {rebuys}.")
    if not in_full:
        return [*blocks, Hint(f"For every figure of the graph: stats {scope.topic} graph.")]
    if graph.shooters:
        blocks.append(f"A new shooter came out on roll {listed(f'{n:,}' for n in graph.shooters)}.")
    elif len(points) > MOST_SHOOTERS:
        blocks.append(Hint("Type history for the hands.", "There were too many shooters to mark."))
    rows = ((f"Roll {each.roll:,}", dollars(each.amount)) for each in points[1:])
    return [*blocks, Table(("After", "Bankroll"), (("Start", dollars(points[0].amount)), *rows))]
