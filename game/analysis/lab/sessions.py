"""Plays a batch of one strategy's sessions: in lockstep if they are many, or else one by one."""

import gc
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from typing import NamedTuple, TypeVar

from game.analysis.lab.dice import dice_for
from game.analysis.lab.engine_cache import Decision, EngineCache, Entry
from game.analysis.lab.experiment import FAN_SESSIONS, Experiment
from game.analysis.lab.graph import NO_LIMIT, Graph
from game.analysis.lab.lockstep.record import Summary
from game.analysis.lab.lockstep.sessions import Lockstep, Told
from game.analysis.lab.side_bets import NewSideBet
from game.analysis.lab.tally import SURE_PERCENT, Tally
from game.analysis.strategy import Ending, Strategy

CACHE = 600_000  # Entries of about 200 bytes.
MANY_SESSIONS = 1_000  # These are always quicker in lockstep.
# A roll in lockstep costs about as much as working out this many rolls one by one.
_LOCKSTEP_ROLL = 28
_TRIAL_SHARE = 4  # The graph may always spend one part in so many of what lockstep would.
_BEFORE_NEEDS = 0.9  # The share of a batch's progress before `find_needs`, which is seldom long.
_BATCH_ROLLS, _BATCH_SESSIONS = 20_000_000, 50_000  # The most. Each roll takes two bytes.

Sessions = TypeVar("Sessions", range, list[int])


def most_in_a_batch(experiment: Experiment) -> int:
    return max(min(_BATCH_ROLLS // experiment.rolls, _BATCH_SESSIONS), 1)


def _untold(share: float) -> None:
    """Ignore how far the work has got."""


class Played(NamedTuple):
    """The result of one session."""

    net: int
    rolls: int
    drawdown: int
    ending: Ending
    path: list[int]  # The profit at each checkpoint, if asked for.
    entries: Counter[Entry]

    @property
    def staked(self) -> int:
        return sum(e.staked * times for e, times in self.entries.items() if type(e) is Decision)


@contextmanager
def rare_garbage_collection() -> Iterator[None]:
    """Collect garbage rarely: scanning the cache would take a third of the time."""
    usual = gc.get_threshold()
    gc.set_threshold(500_000, 100, 100)
    try:
        yield
    finally:
        gc.set_threshold(*usual)


class Simulator:
    """Plays one strategy's sessions in an experiment. The results are the same either way."""

    def __init__(self, experiment: Experiment, strategy: Strategy, cache: int = CACHE) -> None:
        self._experiment, self._strategy = experiment, experiment.limited(strategy)
        self._dice, self._cache = dice_for(experiment), cache
        self._graph = self._new_graph()

    def _new_graph(self) -> Graph:
        engine = EngineCache(self._experiment.rules, self._cache // 2)
        return Graph(self._strategy, engine, self._dice)

    @cached_property
    def _ample(self) -> Graph:
        """The graph for play with no limit to the rack, whose lines and entries do not count."""
        return self._new_graph()

    @cached_property
    def _lockstep(self) -> Lockstep:
        return Lockstep(self._experiment, self._strategy, self._dice, self._cache // 2)

    def play(self, session: int, with_path: bool = False) -> Played:
        """Play one session."""
        tally = self._one_by_one(self._graph, range(session, session + 1), with_path)
        (ending,) = +tally.endings
        path = tally.paths[0] if with_path else []
        return Played(tally.nets[0], tally.rolls, tally.drawdowns, ending, path, tally.entries)

    def summary(self, session: int) -> Summary:
        """A session's summary, from the last batch in lockstep or else from playing it."""
        if known := self._lockstep.last.summary(session):
            return known
        played = self.play(session, with_path=True)
        return Summary(played.rolls, played.ending, played.path)

    @rare_garbage_collection()
    def tally(self, sessions: range, told: Told = _untold) -> Tally:
        """Play these sessions, and add up their results."""
        tally, graph, count = Tally(first=sessions.start), self._graph, len(sessions)
        tally.reads_rack = "rack" in self._strategy.reads
        share = 1 if tally.reads_rack else _BEFORE_NEEDS
        for some in self._few(graph, sessions):
            tally.absorb(self._one_by_one(graph, some, some.start < FAN_SESSIONS))
            told(share * len(tally.nets) / count)
        if left := sessions[(done := len(tally.nets)) :]:
            rest = self.in_lockstep(left, lambda so: told(share * (done + so * len(left)) / count))
            tally.absorb(rest)
        del tally.paths[max(FAN_SESSIONS - sessions.start, 0) :]
        self.find_needs(tally, lambda so: told(share + so * (1 - share)))
        return tally

    def find_needs(self, tally: Tally, told: Told = _untold) -> None:
        """Play the sessions that ran short again, with no limit to the rack, to find their needs.

        That is left undone while they are too few to reach the need of 19 sessions in 20.
        """
        unsure, bankroll = tally.unsure, self._experiment.bankroll
        for session in unsure:
            tally.needs[session - tally.first] = bankroll + 1
        if tally.reads_rack or not unsure or tally.need_of(SURE_PERCENT) <= bankroll:
            return
        needs = [self._need(each) for some in self._few(self._ample, unsure) for each in some]
        while left := unsure[len(needs) :][: most_in_a_batch(self._experiment)]:
            needs += self._lockstep.needs(left, told)
        for session, need in zip(unsure, needs, strict=True):
            tally.needs[session - tally.first] = need
        unsure.clear()

    def _few(self, graph: Graph, sessions: Sessions) -> Iterator[Sessions]:
        """The first of these sessions, to be played one by one before the next are asked for.

        After a trial, that ends once the latest ones' cost shows lockstep to be quicker.
        """
        lockstep = _LOCKSTEP_ROLL * self._experiment.rolls
        trial, done, each = graph.worked_out + lockstep // _TRIAL_SHARE, 0, 0.0
        while 0 < (left := len(sessions) - done) < MANY_SESSIONS and (
            (before := graph.worked_out) <= trial or each * left <= lockstep
        ):
            yield (some := sessions[done : done + 1 + done // 4])
            done, each = done + len(some), (graph.worked_out - before) / len(some)

    def in_lockstep(self, sessions: range, told: Told = _untold) -> Tally:
        tally, first_refused = self._lockstep.tally(sessions, told)
        reasons = {session: self._refusals(session) for session in set(first_refused.values())}
        tally.lines.refused = {line: reasons[each][line] for line, each in first_refused.items()}
        return tally

    def _refusals(self, session: int) -> dict[int, str]:
        """Why each line was first refused in a session, which only play one by one keeps."""
        self._one_by_one(graph := self._new_graph(), range(session, session + 1), False)
        graph.forget()
        return graph.lines.refused

    def _one_by_one(self, graph: Graph, sessions: range, with_paths: bool) -> Tally:
        experiment = self._experiment
        while True:
            with suppress(NewSideBet):
                walks = [graph.walk(each, experiment.bankroll, with_paths) for each in sessions]
                break
            graph.take_entries()
        tally = Tally(first=sessions.start, entries=graph.take_entries(), lines=graph.lines)
        for session, walk in zip(sessions, walks, strict=True):
            net = walk.path[-1]
            is_broke = walk.has_bet and net < experiment.ruin
            tally.nets.append(net)
            tally.needs.append(walk.need)
            tally.unsure += [session] * walk.ran_short
            tally.rolls += walk.rolls
            tally.drawdowns += walk.drawdown
            tally.worst_drawdown = max(tally.worst_drawdown, walk.drawdown)
            tally.endings[Ending.BROKE if is_broke else walk.ending] += 1
            tally.standing = walk.standing
            if with_paths:  # Any checkpoints that the session did not reach have its result.
                tally.paths.append(walk.path + [net] * (self._dice.checkpoints - len(walk.path)))
        return tally

    def _need(self, session: int) -> int:
        while True:
            with suppress(NewSideBet):
                return self._ample.walk(session, NO_LIMIT, False).need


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
                self._current = None
                gc.collect()  # Its caches are full of cycles, and a run collects rarely.
            strategy = self._experiment.strategies[place]
            self._current = place, Simulator(self._experiment, strategy, self._cache)
        return self._current[1]

    def holding(self, place: int) -> Simulator | None:
        """The strategy's simulator, if it is the one in use."""
        return self._current[1] if self._current and self._current[0] == place else None

    def tally(self, batch: Batch, told: Told) -> Tally:
        return self.simulator(batch.strategy).tally(batch.sessions, told)
