"""Plays sessions over a strategy's graph."""

import gc
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise
from operator import length_hint
from typing import Any, NamedTuple

from game.analysis.lab.dice import dice_for
from game.analysis.lab.engine_cache import Decision, Resizing
from game.analysis.lab.experiment import FAN_SESSIONS, Experiment
from game.analysis.lab.graph import CACHE, NO_LIMIT, RUN, Graph, Replay
from game.analysis.lab.programs import SHORT, Row
from game.analysis.lab.registers import BANKROLL, Situation
from game.analysis.lab.side_bets import Exceptional
from game.analysis.lab.symbols import value_of
from game.analysis.lab.tally import Tally
from game.analysis.strategy import Ending, Strategy

_SPARE_THROWS = 40  # Nearly always enough to settle the bets that are under way at the end.
_TIME = Ending.TIME


class Played(NamedTuple):
    """The result of one session."""

    net: int
    rolls: int
    drawdown: int
    ending: Ending
    path: list[int]  # The profit at each checkpoint, if asked for.
    entries: Counter[Decision | Resizing]

    @property
    def staked(self) -> int:
        return sum(e.staked * times for e, times in self.entries.items() if type(e) is Decision)


class _Shortfall(NamedTuple):
    """A session just before the first move that its rack could not cover."""

    session: int
    parts: list[bytes]
    exceptions: list[Exceptional]
    steps: int  # The throws and signals already played.
    row: Row
    level: int  # As in `Simulator._walk`.
    need: int
    registers: list[Any]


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
    """Plays one strategy's sessions in an experiment."""

    def __init__(self, experiment: Experiment, strategy: Strategy, cache: int = CACHE) -> None:
        rules, strategy = experiment.rules, experiment.limited(strategy)
        self.dice = dice_for(experiment)
        self.graph = graph = Graph(strategy, rules, self.dice.kinds, cache)
        self._bankroll, self._recorded = experiment.bankroll, experiment.recording is not None
        self._ruin = min(rules.house.minimum - experiment.bankroll, 0)
        self._low = -(graph.limits.stop_loss or NO_LIMIT)
        self._high = graph.limits.win_goal or NO_LIMIT
        self._open, self._close = bytes([graph.open]), bytes([graph.close])
        self._shortfalls: list[_Shortfall] = []

    def play(self, session: int, with_path: bool = False) -> Played:
        """Play one session."""
        tally = self._tally(range(session, session + 1), session + with_path, False)
        (ending,) = +tally.endings
        path = tally.paths[0] if with_path else []
        return Played(tally.nets[0], tally.rolls, tally.drawdowns, ending, path, tally.entries)

    @rare_garbage_collection()
    def tally(self, sessions: range) -> Tally:
        """Play these sessions, and add up their results."""
        return self._tally(sessions, FAN_SESSIONS, "rack" not in self.graph.strategy.reads)

    def _tally(self, sessions: range, paths_before: int, with_needs: bool) -> Tally:
        while True:
            self._shortfalls.clear()
            try:
                tally = self._play_sessions(sessions, paths_before)
                if with_needs and self._shortfalls:
                    for shortfall in self._shortfalls:
                        tally.needs[shortfall.session - tally.first] = self._need_after(shortfall)
                    self.graph.take_entries()  # Those were not real sessions.
            except Replay:
                self.graph.take_entries()
                continue
            tally.lines, tally.reads_rack = self.graph.lines, not with_needs
            return tally

    def _play_sessions(self, sessions: range, paths_before: int) -> Tally:
        graph, tally, endings = self.graph, Tally(first=sessions.start), []
        nets, needs, drawdowns, rolls = [], [], [], 0
        for session in sessions:
            with_path = session < paths_before
            parts, exceptions = self._parts(session, _SPARE_THROWS, with_path)
            stops = len(parts) - (not self._recorded)
            path, need, drawdown, steps, last, at_close = self._walk(session, parts, exceptions)
            net, ending = path[-1], last.memory.ending or _TIME
            if ending is _TIME and not last.any_decided and not last.spots:
                refused = (at_close or last).memory.refused
                ending = Ending.REFUSED if refused else Ending.NEVER_BETS
            elif net < self._ruin:
                ending = Ending.BROKE
            nets.append(net)
            needs.append(need)
            drawdowns.append(drawdown)
            endings.append(ending)
            rolls += steps - 1 - (at_close is not None)  # The two signals are not rolls.
            if with_path:
                # The last checkpoint, and any that the session did not reach, have its result.
                del path[stops - 1 :]
                tally.paths.append(path + [net] * (stops - len(path)))
        tally.nets.extend(nets)
        tally.needs.extend(needs)
        tally.rolls, tally.drawdowns, tally.worst_drawdown = rolls, sum(drawdowns), max(drawdowns)
        tally.endings = Counter({ending: endings.count(ending) for ending in Ending})
        tally.entries, tally.standing = graph.take_entries(), self._standing(last)
        return tally

    def _parts(
        self, session: int, spare: int, with_path: bool
    ) -> tuple[list[bytes], list[Exceptional]]:
        """A session's signals and throws, cut at its checkpoints, and the exceptional throws."""
        throws, stops = self.dice.session(session, spare, with_path)
        exceptions: list[Exceptional] = []
        if self.graph.side_bets.watched:
            throws, exceptions = self.graph.side_bets.marked(throws, self.graph.exception)
        if with_path:
            parts = [self._open, *[throws[start:end] for start, end in pairwise(stops)]]
        else:
            parts = [self._open + throws[: stops[-1]]]
        if not self._recorded:
            parts.append(self._close + throws[stops[-1] :])
        return parts, exceptions

    def _more_throws(self, session: int, steps: int, exceptions: list[Exceptional]) -> bytes:
        """The throws that follow so many steps. Their exceptions are added to the list."""
        parts, found = self._parts(session, steps + _SPARE_THROWS, False)
        exceptions += found[len(exceptions) :]
        return b"".join(parts)[steps:]

    def _need_after(self, shortfall: _Shortfall) -> int:
        """The bankroll needed by a session that ran short.

        It plays on from its first shortfall with no limit to the rack, as all before is the same.
        """
        rest = b"".join(shortfall.parts)[shortfall.steps :]
        return self._walk(shortfall.session, [rest], shortfall.exceptions, shortfall)[1]

    def _walk(
        self,
        session: int,
        parts: list[bytes],
        exceptions: list[Exceptional],
        start: _Shortfall | None = None,
    ) -> tuple[list[int], int, int, int, Situation, Situation | None]:
        """Play the parts of a session in turn, or play on from a shortfall with no limit.

        Gives the profit after each part, the need, the drawdown, the steps taken, the last
        situation, and the one in which time ran out if it did.

        This is the inner loop: each line costs a few per cent of the speed. `need` is the least
        bankroll that has sufficed so far, `level` the funds with it, and `unused` the rest.
        """
        graph, registers = self.graph, self.graph.registers.values
        graph.exceptions = upcoming = iter(exceptions)
        row, bankroll, short, at_close = graph.start, self._bankroll, False, None
        level = need = steps = 0
        if start:
            row, level, need, steps = start.row, start.level, start.need, start.steps
            bankroll, registers[: len(start.registers)] = NO_LIMIT, start.registers
            for _ in range(b"".join(start.parts).count(graph.exception, 0, steps)):
                next(upcoming)
        registers[BANKROLL], unused = bankroll, bankroll - need
        peak = trough = level
        path: list[int] = []
        closing = parts[-1] if not self._recorded else None
        for part in parts:
            if part is closing and not row[-1].finished:
                at_close = row[-1].situation
            kinds = iter(part)
            steps += len(part)
            for kind in kinds:
                after, move = row[kind]
                if move is None:
                    row = after
                    continue
                if level >= move.unchecked_from:
                    move.times += 1
                    level += move.gain
                else:
                    if move is RUN:
                        after, gain, least = after(level + unused)
                    elif level + unused >= move.least and (
                        self._low < level - need + move.gain < self._high
                        or row[-1].situation.memory.ending
                    ):
                        move.times += 1
                        gain, least = move.gain, move.least
                    else:
                        after = None
                    if after is None:
                        played = steps - length_hint(kinds) - 1
                        if row[-1].finished:
                            steps = played
                            break
                        before = registers if short else registers.copy()
                        after, gain, least = graph.step(row, kind, level + unused, played)
                        if least == SHORT and not short:
                            short, so_far = True, (played, row, level, need, before)
                            self._shortfalls.append(_Shortfall(session, parts, exceptions, *so_far))
                    if level < least:
                        more, level = least - level, least
                        need, unused = need + more, unused - more
                        peak, trough = peak + more, trough + more
                    level += gain
                row = after
                if level > peak:
                    trough += level - peak
                    peak = level
                elif level < trough:
                    trough = level
            else:
                path.append(level - need)
                if part is parts[-1] and closing and not row[-1].finished:
                    parts.append(self._more_throws(session, steps, exceptions))
                continue
            path.append(level - need)
            break
        graph.rolls += steps - (start.steps if start else 0)
        return path, need, peak - trough, steps, row[-1].situation, at_close

    def _standing(self, situation: Situation) -> dict[str, int]:
        """The stakes still up when recorded rolls ran out."""
        wagers, *_ = self.graph.registers.read(situation)
        return {name: value_of(wager.stake) for name, wager in wagers.items()}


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

    def holding(self, place: int) -> Simulator | None:
        """The strategy's simulator, if it is the one in use."""
        return self._current[1] if self._current and self._current[0] == place else None

    def tally(self, batch: Batch) -> Tally:
        return self.simulator(batch.strategy).tally(batch.sessions)
