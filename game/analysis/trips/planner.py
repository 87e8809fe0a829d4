"""Chooses the ways to play a trip, and has the lab play each of them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from math import ceil
from typing import NamedTuple

from game.analysis import lab
from game.analysis.strategy import Ending, Strategy
from game.analysis.trips.estimates import Chance, rounded_inward, rounded_up
from game.analysis.trips.trip import Trip
from game.analysis.trips.ways import Way, added_way, is_affordable, usual_ways

WAYS_SHOWN, MOST_ADDED = 3, 5
LIKELY = 0.5
FITS = 0.7  # A way that lasts this often fits the money.
SAFE = 0.8  # Below this the plan says what would last, and what it suggests lasts this often.
LOWER_TABLES = (100, 50, 25, 15, 10, 5)
_CLEARLY_LONGER, _CLEARLY_CHEAPER = 0.03, 0.8  # What it takes to be a better fit than the line.
# The work is counted in rolls and not in seconds, so that a seed gives one answer anywhere.
_ROLLS, _TRIAL_ROLLS, _ADDED_ROLLS = 780_000, 60_000, 300_000
_ROLLS_TO_START = 40  # Starting a trip costs about as much as this many rolls.
_FEWEST_TRIPS = 60

Cancelled = Callable[[], bool]


class Outlook(NamedTuple):
    """How one way's trips turned out."""

    way: Way
    lasts: Chance  # The money did not run out.
    ahead: Chance
    stops_early: Chance  # By the strategy's own stop-loss, goal or stop line.
    mean_net: float  # From the exact edges of the bets made, which is steadier than their results.
    cost: float  # For the whole time, so that going broke early does not look cheap.
    bankroll_95: int | None  # None for a strategy whose bets depend on the rack.
    ends: tuple[lab.Bar, ...]
    low: int  # One trip in 20 ends at or below this,
    high: int  # and one in 20 at or above this.
    hourly_cost: float

    @property
    def is_likely(self) -> bool:
        """Whether the money lasts more often than not."""
        return self.lasts.share > LIKELY


class Alternative(NamedTuple):
    """A lower table or a shorter time at which the same money lasts on the pass line."""

    trip: Trip
    lasts: Chance


class Plan(NamedTuple):
    """The answer for one trip. It has no outlooks if no bet can be made."""

    trip: Trip
    outlooks: tuple[Outlook, ...] = ()
    alternatives: tuple[Alternative, ...] = ()
    is_final: bool = True

    @property
    def best(self) -> Outlook | None:
        """The best fit: the pass line, unless another way clearly lasts longer or costs less."""
        usual = [each for each in self.outlooks if not each.way.is_added]
        longest = max((each.lasts.share for each in usual), default=0)
        lasting = [each for each in usual if each.lasts.share >= longest - _CLEARLY_LONGER]
        least = min((each.cost for each in lasting), default=0)
        return next((each for each in lasting if each.cost * _CLEARLY_CHEAPER <= least), None)

    @property
    def is_likely(self) -> bool:
        """Whether the best fit lasts more often than not."""
        return self.best is not None and self.best.is_likely

    @property
    def is_safe(self) -> bool:
        """Whether the best fit lasts often enough to need no alternative."""
        return self.best is not None and self.best.lasts.share >= SAFE


def _play(trip: Trip, ways: Sequence[Way], rolls: int, cancelled: Cancelled) -> list[Outlook]:
    """Play each way on the same dice, for about so many rolls."""
    trips = max(rounded_inward(rolls // (trip.rolls + _ROLLS_TO_START)), _FEWEST_TRIPS)
    strategies = tuple(way.strategy for way in ways)
    experiment = lab.Experiment(
        strategies, trip.rules, trips, trip.rolls, trip.money, trip.seed, pace=trip.pace
    )
    results = lab.run(experiment, workers=1, cancelled=cancelled).results
    return [_outlook(trip, way, result) for way, result in zip(ways, results, strict=True)]


def _outlook(trip: Trip, way: Way, result: lab.Result) -> Outlook:
    trips, broke = result.sessions, result.endings[Ending.BROKE]
    stopped = trips - broke - result.endings[Ending.TIME]
    return Outlook(
        way,
        lasts=Chance(trips - broke, trips),
        ahead=Chance(result.ahead, trips),
        stops_early=Chance(stopped, trips),
        mean_net=-result.expected_loss,
        cost=result.expected_loss if stopped else result.loss_per_hour * float(trip.hours),
        bankroll_95=result.bankroll_95 and rounded_up(result.bankroll_95),
        ends=result.histogram,
        low=rounded_inward(result.percentiles[5]),
        high=rounded_inward(result.percentiles[95]),
        hourly_cost=result.loss_per_hour,
    )


def _choose(trip: Trip, cancelled: Cancelled) -> list[Outlook]:
    """Try ways briefly until three of different kinds fit, or else take the next best."""
    fitting: dict[str, Outlook] = {}
    others = []
    for way in usual_ways(trip.rules):
        wanted = len(fitting) < WAYS_SHOWN and way.kind not in fitting
        if fitting and not (wanted and is_affordable(way, trip.rules, trip.money)):
            continue
        (tried,) = _play(replace(trip, seed=0), [way], _TRIAL_ROLLS, cancelled)
        if not fitting or tried.lasts.share >= FITS:
            fitting[way.kind] = tried
        else:
            others.append(tried)
    # A brief trial cannot rank ways that seldom last, so the cheapest of those come first.
    for tried in sorted(others, key=lambda each: (-each.lasts.share * each.is_likely, each.cost)):
        fitting.setdefault(tried.way.kind, tried)
    return list(fitting.values())[:WAYS_SHOWN]


def _alternatives(trip: Trip, cancelled: Cancelled) -> tuple[Alternative, ...]:
    """Find the highest lower table and the longest shorter time that last, or else both at once."""

    def tried(other: Trip) -> Alternative | None:
        if other.money < other.minimum or not other.rolls:
            return None
        (line,) = _play(other, usual_ways(other.rules)[:1], _TRIAL_ROLLS, cancelled)
        return Alternative(other, line.lasts) if line.lasts.share >= SAFE else None

    def shorter(other: Trip) -> Alternative | None:
        times = [Fraction(1, 4), *(Fraction(half, 2) for half in range(1, ceil(2 * trip.hours)))]
        found, times = None, [hours for hours in times if hours < trip.hours]
        while times:
            middle = (len(times) - 1) // 3  # Short trips are quicker to try.
            lasting = tried(replace(other, hours=times[middle]))
            found, times = lasting or found, times[middle + 1 :] if lasting else times[:middle]
        return found

    tables = [trip.at_minimum(each) for each in LOWER_TABLES if each < trip.minimum]
    lower = None
    for table in reversed(tables):
        if not (lasting := tried(table)):
            break
        lower = lasting
    found = [each for each in (lower, shorter(trip)) if each]
    if not found and tables and (both := shorter(tables[-1])):
        return (both,)
    return tuple(found)


def drafts(
    trip: Trip, added: Sequence[Strategy] = (), cancelled: Cancelled = lambda: False
) -> Iterator[Plan]:
    """Yield a rough plan soon, and the final one last. `cancelled` raises `lab.Cancelled`."""
    if not trip.rolls:
        yield Plan(trip)
        return
    plan = Plan(trip)
    if trip.money >= trip.minimum:
        rough = _choose(trip, cancelled)
        plan = Plan(trip, tuple(rough), is_final=False)
        yield plan
        rolls = _ROLLS if plan.is_safe else _ROLLS // 2  # The rest goes on finding what would last.
        outlooks = _play(trip, [each.way for each in rough], rolls, cancelled)
        for strategy in added:
            outlooks += _play(trip, [added_way(strategy)], _ADDED_ROLLS // len(added), cancelled)
        plan = Plan(trip, tuple(outlooks))
    yield plan if plan.is_safe else plan._replace(alternatives=_alternatives(trip, cancelled))


def make_plan(trip: Trip, added: Sequence[Strategy] = ()) -> Plan:
    """Return the plan for a trip, with any strategies that the player has added."""
    *_, plan = drafts(trip, added)
    return plan
