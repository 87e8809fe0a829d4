"""The figures of the bankroll chart: the money held, the money put in, and each shooter."""

from fractions import Fraction
from typing import NamedTuple

from game.engine.words import dollars, listed, signed
from game.session.records.graph import Graph
from game.session.records.tally import Mark, Tally

_SHOOTERS_READ = 20


class Sample(NamedTuple):
    roll: int  # Counted from the start of the chart.
    bankroll: int
    put_in: int  # The opening bankroll and the rebuys so far.
    average: int  # The bankroll with average luck, as if the cost were spread evenly.


class Shooter(NamedTuple):
    number: int  # The chart's first is 1.
    start: int  # The roll before their first, counted as in `Sample`.
    end: int
    finished: bool
    net: int | None  # None if part of the hand is outside the chart.
    best: int = 0  # What it won, if it is the best hand.


class Curve(NamedTuple):
    samples: tuple[Sample, ...]
    shooters: tuple[Shooter, ...]  # Empty if there are too many.
    words: str  # The chart for a listener.


def _put_in(tally: Tally, at: Mark, after_rebuys: bool) -> int:
    start, rebuys = tally.opening, tally.rebuys
    known = sum(each.amount for each in rebuys if each.roll < at.roll + after_rebuys)
    # Only the latest rebuys are kept singly. The rest are spread over the rolls before them.
    older = tally.bought - sum(each.amount for each in rebuys)
    if older and at.roll < rebuys[0].roll:
        older = older * (at.roll - start.roll) // (rebuys[0].roll - start.roll)
    return start.amount + older + known


def _samples(graph: Graph, tally: Tally, cost: int) -> tuple[Sample, ...]:
    points, origin = graph.points, tally.opening.roll
    # A rebuy before the first roll is part of the start, so that its step does not dwarf the play.
    start = _put_in(tally, tally.opening, after_rebuys=True)
    samples = [Sample(0, start, start, start)]
    for place, point in enumerate(points):
        if point.roll == origin:
            continue
        # A roll's second point is the bankroll after the rebuys that followed it.
        second = points[place - 1].roll == point.roll
        put_in = _put_in(tally, point, second or place == len(points) - 1)
        spent = round(Fraction(cost * (point.roll - origin), points[-1].roll - origin))
        samples.append(Sample(point.roll - origin, point.amount, put_in, put_in - spent))
    return tuple(samples)


def _shooters(graph: Graph, tally: Tally) -> tuple[Shooter, ...]:
    origin, last, best = tally.opening.roll, graph.points[-1].roll, tally.best_hand
    first = min([tally.latest.hand - tally.hands + 1, *(hand.number for hand in graph.hands)])
    shooters = []
    for hand in graph.hands:
        start, end = hand.first_roll - 1, hand.roll_numbers[-1]
        shooters.append(
            Shooter(
                hand.number - max(first, 1) + 1,
                max(start, origin) - origin,
                min(end, last) - origin,
                hand.finished and end <= last,
                hand.net if origin <= start and end <= last else None,
                best.net if hand.number == best.hand else 0,
            )
        )
    return tuple(shooters)


def curve(graph: Graph, tally: Tally, cost: int) -> Curve:
    """Return the chart of a tally whose bets cost `cost` dollars on average."""
    samples, shooters = _samples(graph, tally, cost), _shooters(graph, tally)
    words = (
        f"From {dollars(samples[0].bankroll)} to {dollars(samples[-1].bankroll)}. "
        f"Highest {dollars(graph.high.amount)}, lowest {dollars(graph.low.amount)}. "
        f"With average luck: {dollars(samples[-1].average)}."
    )
    latest = shooters[-_SHOOTERS_READ:]
    if nets := [f"shooter {s.number} {signed(s.net)}" for s in latest if s.net is not None]:
        words += f" By shooter: {listed(nets)}."
    return Curve(samples, shooters, words)
