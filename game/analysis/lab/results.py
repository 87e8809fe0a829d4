"""The lab's results, and the statistics that make them from a tally."""

from array import array
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import accumulate, count
from math import sqrt
from operator import mul, sub
from typing import NamedTuple

from game.analysis.lab.accounts import BetResult, by_bet
from game.analysis.lab.experiment import PACE, Experiment
from game.analysis.lab.lockstep.record import Summary
from game.analysis.lab.tally import SURE_PERCENT, Tally, rank
from game.analysis.strategy import Ending, Strategy, limits_at

PERCENTILES = (1, 5, 25, 50, 75, 95, 99)
FAN_PERCENTILES = (5, 25, 50, 75, 95)
_MOST_BARS = 24
_PATHS_SHOWN = 8
_SURE = 1.96  # Standard errors. Luck alone goes further one time in 20.
_ENOUGH_TO_JUDGE = 30  # Sessions. With fewer, the standard error is itself mostly luck.


class Bar(NamedTuple):
    """Sessions that ended from `low` to `high`, both included."""

    low: int
    high: int
    sessions: int


class Fan(NamedTuple):
    """The bankroll, with standing bets, after each of `rolls`. A session that ended stays level."""

    rolls: tuple[int, ...]
    bands: dict[int, tuple[int, ...]]  # By percentile.
    sessions: int  # How many it was drawn from.


class Sample(NamedTuple):
    """One session, which `replay` plays again by its number."""

    session: int
    net: int
    rolls: int
    ending: Ending
    path: tuple[int, ...]  # The bankroll at each of the fan's rolls.


class Difference(NamedTuple):
    """One strategy's result less another's, session by session on the same dice."""

    mean: float
    stderr: float
    sessions: int

    @property
    def margin(self) -> float:
        """How far luck can move the mean, 19 times in 20."""
        return _SURE * self.stderr

    @property
    def more_than_luck(self) -> bool:
        return self.sessions >= _ENOUGH_TO_JUDGE and abs(self.mean) > self.margin


@dataclass(frozen=True)
class Result:
    """One strategy's figures over all of its sessions."""

    strategy: Strategy
    sessions: int
    rolls: int  # All that were thrown.
    total_net: int
    stderr_net: float  # Zero for a single session, which has no spread to measure.
    percentiles: dict[int, int]
    ahead: int
    endings: dict[Ending, int]
    stop_loss: int | None
    win_goal: int | None
    worst_drawdown: int
    mean_drawdown: float
    staked: int  # On every bet decided, in all sessions.
    histogram: tuple[Bar, ...]  # All the results of one report share their bars' bounds.
    fan: Fan
    best: Sample
    median: Sample
    worst: Sample
    unheeded: dict[int, str]  # Each line that was only ever refused, with a reason given.
    bankroll_95: int | None = None  # Never short in 19 sessions of 20. None if it reads the rack.
    bets: tuple[BetResult, ...] = ()  # In the table's order.
    pace: int = PACE
    paths: tuple[tuple[int, ...], ...] = ()  # The first few sessions' bankrolls, as in the fan.
    versus_first: Difference | None = None  # Against the report's first strategy.
    standing: dict[str, int] = field(default_factory=dict)  # Still up when recorded rolls ended.
    needed_faces: tuple[str, ...] = ()  # What went by drawn faces, where only totals were noted.

    @property
    def expected_loss(self) -> float:
        """What a session costs on average, from the exact edges of the bets that were made."""
        return float(self._expected_loss / self.sessions)

    @property
    def loss_per_hour(self) -> float:
        """The expected loss for each hour at the table."""
        return float(self._expected_loss * self.pace / self.rolls) if self.rolls else 0.0

    @property
    def _expected_loss(self) -> Fraction:
        return sum((bet.expected_loss for bet in self.bets), Fraction())

    @property
    def largest_stake(self) -> int:
        """The most that rode on one bet when it was decided, or when recorded rolls ended."""
        return max([0, *(bet.largest for bet in self.bets), *self.standing.values()])

    @property
    def swing(self) -> float:
        """The standard deviation of a session's result."""
        return self.stderr_net * sqrt(self.sessions)

    @property
    def mean_net(self) -> float:
        return self.total_net / self.sessions

    @property
    def edge(self) -> float | None:
        """The share of the money staked that the house kept."""
        return -self.total_net / self.staked if self.staked else None

    @property
    def stderr_edge(self) -> float | None:
        return self.stderr_net * self.sessions / self.staked if self.staked else None

    @property
    def chance_ahead(self) -> float:
        return self.ahead / self.sessions

    def chance(self, ending: Ending) -> float:
        return self.endings[ending] / self.sessions


class Report(NamedTuple):
    experiment: Experiment
    results: tuple[Result, ...]


class Spread:
    """How many sessions ended with each result."""

    def __init__(self, amounts: Sequence[int]) -> None:
        counts = Counter(amounts)
        self.nets = sorted(counts)
        self._up_to = [0, *accumulate(map(counts.__getitem__, self.nets))]
        self.sessions = self._up_to[-1]
        self.total = sum(net * times for net, times in counts.items())
        self._squares = sum(net * net * times for net, times in counts.items())

    def percentile(self, percent: int) -> int:
        return self.nets[bisect_left(self._up_to, rank(percent, self.sessions)) - 1]

    def between(self, low: int, high: int) -> int:
        return (
            self._up_to[bisect_left(self.nets, high + 1)] - self._up_to[bisect_left(self.nets, low)]
        )

    @property
    def stderr(self) -> float:
        return _stderr(self.sessions, self.total, self._squares)


def bar_bounds(spreads: list[Spread]) -> list[tuple[int, int]]:
    """The bounds of a histogram's bars: one round width, with outliers in the outer two."""
    low, high = min(s.percentile(1) for s in spreads), max(s.percentile(99) for s in spreads)
    widths = (step * 10**power for power in count() for step in (1, 2, 5))
    width = next(each for each in widths if high // each - low // each < _MOST_BARS)
    bounds = [[start, start + width - 1] for start in range(low - low % width, high + 1, width)]
    bounds[0][0] = min(bounds[0][0], *(spread.nets[0] for spread in spreads))
    bounds[-1][1] = max(bounds[-1][1], *(spread.nets[-1] for spread in spreads))
    return [(start, end) for start, end in bounds]


def _fan(experiment: Experiment, paths: list[list[int]]) -> Fan:
    columns = [sorted(column) for column in zip(*paths, strict=True)]
    bands = {
        percent: tuple(experiment.bankroll + each[rank(percent, len(each)) - 1] for each in columns)
        for percent in FAN_PERCENTILES
    }
    return Fan(experiment.checkpoints, bands, len(paths))


def _difference(nets: Sequence[int], others: Sequence[int]) -> Difference:
    gaps = array("q", map(sub, nets, others))
    n, total = len(gaps), sum(gaps)
    return Difference(total / n, _stderr(n, total, sum(map(mul, gaps, gaps))), n)


def _stderr(n: int, total: int, squares: int) -> float:
    return sqrt((n * squares - total**2) / (n * n * (n - 1))) if n > 1 else 0.0


def _needed_faces(
    experiment: Experiment, strategy: Strategy, bets: tuple[BetResult, ...]
) -> tuple[str, ...]:
    if (recording := experiment.recording) is None:
        return ()
    rows = experiment.rules.bets
    titles = [bet.title for bet in bets if bet.bet in rows and recording.needs_faces(rows[bet.bet])]
    return (*titles, *['"roll is hard"'] * (strategy.sees_pairs and recording.hides_pairs))


def report_of(
    experiment: Experiment, tallies: list[Tally], summary: Callable[[int, int], Summary]
) -> Report:
    """The figures for the sessions so far. `summary` takes a strategy's place and a session."""
    spreads = [Spread(tally.nets) for tally in tallies]
    bounds = bar_bounds(spreads)

    def result(place: int) -> Result:
        strategy, tally, spread = experiment.strategies[place], tallies[place], spreads[place]

        def sample(percent: int) -> Sample:
            session = tally.nets.index(spread.percentile(percent))
            if spread.sessions == 1:  # It may be ten million rolls long.
                (ending,) = +tally.endings
                return Sample(0, spread.total, tally.rolls, ending, bankrolls(tally.paths[0]))
            rolls, ending, path = summary(place, session)
            return Sample(session, path[-1], rolls, ending, bankrolls(path))

        limits = limits_at(experiment.limited(strategy), experiment.rules)
        bets, lines = by_bet(experiment.rules, tally.entries), tally.lines
        return Result(
            strategy=strategy,
            sessions=spread.sessions,
            rolls=tally.rolls,
            total_net=spread.total,
            stderr_net=spread.stderr,
            percentiles={percent: spread.percentile(percent) for percent in PERCENTILES},
            ahead=spread.between(1, max(spread.nets[-1], 0)),
            endings={ending: tally.endings[ending] for ending in Ending},
            stop_loss=limits.stop_loss,
            win_goal=limits.win_goal,
            worst_drawdown=tally.worst_drawdown,
            mean_drawdown=tally.drawdowns / spread.sessions,
            staked=sum(bet.staked for bet in bets),
            histogram=tuple(Bar(low, high, spread.between(low, high)) for low, high in bounds),
            fan=_fan(experiment, tally.paths),
            best=sample(100),
            median=sample(50),
            worst=sample(0),
            unheeded={n: why for n, why in sorted(lines.refused.items()) if n not in lines.heeded},
            bankroll_95=None if tally.reads_rack else tally.need_of(SURE_PERCENT),
            bets=bets,
            pace=experiment.pace,
            paths=tuple(map(bankrolls, tally.paths[:_PATHS_SHOWN])),
            versus_first=_difference(tally.nets, tallies[0].nets) if place else None,
            standing=tally.standing,
            needed_faces=_needed_faces(experiment, strategy, bets),
        )

    def bankrolls(path: list[int]) -> tuple[int, ...]:
        return tuple(experiment.bankroll + profit for profit in path)

    # The last strategy's graph is still to hand, so it goes first.
    return Report(experiment, tuple(map(result, reversed(range(len(tallies)))))[::-1])
