"""The bankroll graph. It reads a bounded sample of the rolls, however many there are."""

from typing import NamedTuple

from game.engine.words import dollars, listed
from game.session.records.book import Book, left_out
from game.session.records.rolls import HandRecord
from game.session.records.scope import Scope
from game.session.records.tally import Mark, Tally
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
    hands: tuple[HandRecord, ...] = ()  # Empty if there are too many.


def graph(book: Book, scope: Scope) -> Graph:
    """Return the bankroll over the rolls of a scope."""
    return graph_of(book, scope.tally(book), book.ledger.rolls, scope.real)


def graph_of(book: Book, tally: Tally, last: int, real: bool = False) -> Graph:
    """Return the bankroll from a tally's opening to roll `last`."""
    first = tally.opening.roll + 1
    points, lost = [tally.opening], []
    for number in _spread(range(first, last + 1), MOST_SAMPLES):
        if record := book.roll(number):
            unreal = record.unreal_net - tally.unreal_net if real else 0
            points.append(Mark(number, record.bankroll - unreal))
        else:
            lost.append(number)
    # A sample could miss the peaks. The sort is stable, so a rebuy follows its roll.
    peaks = sorted((tally.low, tally.high), key=lambda mark: mark.amount)
    points += (*peaks, Mark(last, tally.bankroll))
    points = sorted(dict.fromkeys(points), key=lambda mark: mark.roll)

    hands = _hands(book, tally, first, last) if first <= last else ()
    shooters = tuple(hand.first_roll for hand in hands if hand.first_roll >= first)
    return Graph(tuple(points), shooters, tally.rebuys, tally.high, tally.low, tuple(lost), hands)


def _hands(book: Book, tally: Tally, first: int, last: int) -> tuple[HandRecord, ...]:
    """Return the hands from roll `first` to roll `last`, or none if there are too many."""
    opening, closing = book.roll(first), book.roll(last)
    end = closing.hand if closing else tally.latest.hand
    numbers = range(opening.hand if opening else max(1, end - tally.hands + 1), end + 1)
    return tuple(filter(None, map(book.hand, numbers))) if len(numbers) <= MOST_SHOOTERS else ()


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
