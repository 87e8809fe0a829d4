"""The lab's results, and the statistics that make them from a tally."""

from bisect import bisect_left
from collections import Counter
from dataclasses import dataclass
from itertools import accumulate, count
from math import sqrt
from typing import NamedTuple

from game.analysis.lab.experiment import Experiment
from game.analysis.lab.sessions import Simulator, Tally
from game.analysis.strategy import Ending, Strategy

PERCENTILES = (1, 5, 25, 50, 75, 95, 99)
FAN_PERCENTILES = (5, 25, 50, 75, 95)
_MOST_BARS = 24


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


def _rank(percent: int, among: int) -> int:
    """The nearest rank, counted from 1, so that a percentile is always a real session."""
    return max(-(-percent * among // 100), 1)


class Spread:
    """How many sessions ended with each result."""

    def __init__(self, tally: Tally) -> None:
        counts = Counter(tally.nets)
        self.nets = sorted(counts)
        self._up_to = [0, *accumulate(map(counts.__getitem__, self.nets))]
        self.sessions = self._up_to[-1]
        self.total = sum(net * times for net, times in counts.items())
        self._squares = sum(net * net * times for net, times in counts.items())

    def percentile(self, percent: int) -> int:
        return self.nets[bisect_left(self._up_to, _rank(percent, self.sessions)) - 1]

    def between(self, low: int, high: int) -> int:
        return (
            self._up_to[bisect_left(self.nets, high + 1)] - self._up_to[bisect_left(self.nets, low)]
        )

    @property
    def stderr(self) -> float:
        n = self.sessions
        return sqrt((n * self._squares - self.total**2) / (n * n * (n - 1))) if n > 1 else 0.0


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
        percent: tuple(
            experiment.bankroll + each[_rank(percent, len(each)) - 1] for each in columns
        )
        for percent in FAN_PERCENTILES
    }
    return Fan(experiment.checkpoints, bands, len(paths))


def summarise(
    experiment: Experiment,
    strategy: Strategy,
    tally: Tally,
    spread: Spread,
    bounds: list[tuple[int, int]],
    simulator: Simulator,
) -> Result:
    def sample(percent: int) -> Sample:
        session = tally.nets.index(spread.percentile(percent))
        played = simulator.play(session, with_path=True)
        path = tuple(experiment.bankroll + profit for profit in played.path)
        return Sample(session, played.net, played.rolls, played.ending, path)

    refused = sorted(tally.lines_refused.items())
    return Result(
        strategy=strategy,
        sessions=spread.sessions,
        rolls=tally.rolls,
        total_net=spread.total,
        stderr_net=spread.stderr,
        percentiles={percent: spread.percentile(percent) for percent in PERCENTILES},
        ahead=spread.between(1, max(spread.nets[-1], 0)),
        endings={ending: tally.endings[ending] for ending in Ending},
        stop_loss=simulator.graph.limits.stop_loss,
        win_goal=simulator.graph.limits.win_goal,
        worst_drawdown=tally.worst_drawdown,
        mean_drawdown=tally.drawdowns / spread.sessions,
        staked=tally.staked,
        histogram=tuple(Bar(low, high, spread.between(low, high)) for low, high in bounds),
        fan=_fan(experiment, tally.paths),
        best=sample(100),
        median=sample(50),
        worst=sample(0),
        unheeded={line: reason for line, reason in refused if line not in tally.lines_heeded},
    )
