"""Plays sessions over a strategy's graph, and adds up their results."""

import gc
from array import array
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import pairwise
from operator import length_hint
from typing import NamedTuple

from game.analysis.lab.dice import LabDice
from game.analysis.lab.experiment import FAN_SESSIONS, Experiment
from game.analysis.lab.graph import CACHE, Graph, Row
from game.analysis.strategy import Ending, Strategy

_SPARE_THROWS = 40  # Nearly always enough to settle the bets that are under way at the end.


class Played(NamedTuple):
    """The result of one session."""

    net: int
    rolls: int
    staked: int
    drawdown: int
    ending: Ending
    path: list[int]  # The profit at each checkpoint, if asked for.


@dataclass
class Tally:
    """Totals for consecutive sessions. All are integers, so the order of adding cannot matter."""

    first: int = 0
    nets: "array[int]" = field(default_factory=lambda: array("q"))
    rolls: int = 0
    staked: int = 0
    drawdowns: int = 0
    worst_drawdown: int = 0
    endings: Counter[Ending] = field(default_factory=Counter)
    paths: list[list[int]] = field(default_factory=list)
    lines_heeded: set[int] = field(default_factory=set)
    lines_refused: dict[int, str] = field(default_factory=dict)

    def absorb(self, other: "Tally") -> None:
        start = other.first - self.first
        self.nets[start : start + len(other.nets)] = other.nets
        self.rolls += other.rolls
        self.staked += other.staked
        self.drawdowns += other.drawdowns
        self.worst_drawdown = max(self.worst_drawdown, other.worst_drawdown)
        self.endings += other.endings
        self.paths += other.paths
        self.lines_heeded |= other.lines_heeded
        for line, reason in other.lines_refused.items():
            self.lines_refused[line] = min(reason, self.lines_refused.get(line, reason))


# The row, profit, highest profit, deepest fall from a high, stakes decided and rolls so far.
_Progress = tuple[Row, int, int, int, int, int]


def _walk(graph: Graph, throws: bytes, progress: _Progress) -> _Progress:
    """Play these throws. This is the inner loop: each line costs a few per cent of the speed."""
    row, profit, peak, drawdown, staked, rolls = progress
    goal, step, trough, kinds = graph.goal, graph.step, peak - drawdown, iter(throws)
    for kind in kinds:
        after, gain, stake, least = row[kind]
        profit += gain
        if profit < least or profit >= goal:
            profit -= gain
            if (careful := step(row, kind, profit)) is None:
                rolls -= length_hint(kinds) + 1
                break
            after, gain, stake = careful
            profit += gain
        row = after
        staked += stake
        if profit > peak:
            trough += profit - peak
            peak = profit
        elif profit < trough:
            trough = profit
    return row, profit, peak, peak - trough, staked, rolls + len(throws)


@contextmanager
def _rare_garbage_collection() -> Iterator[None]:
    """Collect garbage rarely: scanning the cache would take a third of the time."""
    usual = gc.get_threshold()
    gc.set_threshold(100_000, 100, 100)
    try:
        yield
    finally:
        gc.set_threshold(*usual)


class Simulator:
    """Plays one strategy's sessions in an experiment."""

    def __init__(self, experiment: Experiment, strategy: Strategy, cache: int = CACHE) -> None:
        rules, strategy = experiment.rules, experiment.limited(strategy)
        self.dice = LabDice(experiment.seed, rules.edition.dice)
        self.graph = Graph(strategy, rules, experiment.bankroll, self.dice.kinds, cache)
        self._rolls, self._checkpoints = experiment.rolls, experiment.checkpoints
        self._ruin = rules.house.minimum - experiment.bankroll

    def play(self, session: int, with_path: bool = False) -> Played:
        graph, length = self.graph, self._rolls
        throws = self.dice.draw(session, length + _SPARE_THROWS)
        progress: _Progress = graph.opening(), 0, 0, 0, 0, 0
        path = [0]
        if with_path:
            for start, end in pairwise(self._checkpoints):
                progress = _walk(graph, throws[start:end], progress)
                path.append(progress[1])
        else:
            progress = _walk(graph, throws[:length], progress)
        row, profit, peak, drawdown, staked, rolls = progress
        refused = row[-1].memory.refused
        row = graph.close(row, profit)
        while not row[-1].finished:
            if rolls == len(throws):
                throws = self.dice.draw(session, 2 * rolls)
            progress = row, profit, peak, drawdown, staked, rolls
            row, profit, peak, drawdown, staked, rolls = _walk(graph, throws[rolls:], progress)
        ending = row[-1].memory.ending
        if ending is Ending.TIME and not staked:
            ending = Ending.REFUSED if refused else Ending.NEVER_BETS
        elif profit < self._ruin and profit < 0:
            ending = Ending.BROKE
        path[-1] = profit
        return Played(profit, rolls, staked, drawdown, ending, path)

    @_rare_garbage_collection()
    def tally(self, sessions: range) -> Tally:
        played = [self.play(session, session < FAN_SESSIONS) for session in sessions]
        nets, rolls, staked, drawdowns, endings, paths = zip(*played, strict=True)
        return Tally(
            sessions.start,
            array("q", nets),
            sum(rolls),
            sum(staked),
            sum(drawdowns),
            max(drawdowns),
            Counter({ending: endings.count(ending) for ending in Ending}),
            list(paths[: max(FAN_SESSIONS - sessions.start, 0)]),
            self.graph.seat.lines_heeded,
            self.graph.seat.lines_refused,
        )


class Batch(NamedTuple):
    """Some sessions of one strategy, as handed to a worker."""

    strategy: int  # Its place in the experiment.
    sessions: range


class Simulators:
    """Simulates one strategy at a time, to bound memory."""

    def __init__(self, experiment: Experiment, cache: int) -> None:
        self._experiment, self._cache = experiment, cache
        self._current: tuple[int, Simulator] | None = None

    def simulator(self, place: int) -> Simulator:
        if self._current is None or self._current[0] != place:
            if self._current:
                self._current[1].graph.forget()
            strategy = self._experiment.strategies[place]
            self._current = place, Simulator(self._experiment, strategy, self._cache)
        return self._current[1]

    def tally(self, batch: Batch) -> Tally:
        return self.simulator(batch.strategy).tally(batch.sessions)
