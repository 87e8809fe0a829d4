"""Plays sessions over a strategy's graph."""

import gc
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise
from operator import length_hint
from typing import NamedTuple

from game.analysis.lab.dice import dice_for
from game.analysis.lab.engine_cache import Booking, Decision, Outcome
from game.analysis.lab.experiment import FAN_SESSIONS, Experiment
from game.analysis.lab.graph import CACHE, Graph, Position, Question, Replay, Row
from game.analysis.lab.loose_bets import Covered
from game.analysis.lab.side_bets import Exceptional
from game.analysis.lab.tally import Tally
from game.analysis.strategy import Ending, Strategy

_SPARE_THROWS = 40  # Nearly always enough to settle the bets that are under way at the end.
_NO_LIMIT = 10**15


class Played(NamedTuple):
    """The result of one session."""

    net: int
    rolls: int
    drawdown: int
    ending: Ending
    path: list[int]  # The profit at each checkpoint, if asked for.
    bookings: list[Booking]
    need: int | None  # The least bankroll that would have covered it, or None if it ran short.
    standing: dict[str, int]  # The stakes still up when recorded rolls ran out.

    @property
    def staked(self) -> int:
        entries = (e for each in self.bookings for o in each.outcomes for e in o.entries)
        return sum(entry.staked for entry in entries if type(entry) is Decision)


class _Shortfall(NamedTuple):
    """A session just before the first move that its rack could not cover."""

    steps: int  # The throws and signals already played.
    row: Row
    profit: int
    level: int  # As in `Simulator._walk`.
    need: int  # The least bankroll that has sufficed so far.
    peak: int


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
        self._low = -(graph.limits.stop_loss or _NO_LIMIT)
        self._high = graph.limits.win_goal or _NO_LIMIT
        self._open, self._close = bytes([graph.open]), bytes([graph.close])
        # Of the last session played.
        self._parts: list[bytes] = []
        self._exceptions: list[Exceptional] = []
        self._shortfall: _Shortfall | None = None

    def play(self, session: int, with_path: bool = False, unlimited: bool = False) -> Played:
        """Play one session: if `unlimited`, with a rack that cannot run short."""
        graph, spare = self.graph, _SPARE_THROWS
        graph.unlimited = unlimited
        while True:
            throws, stops = self.dice.session(session, spare, with_path)
            if graph.side_bets.watched:
                throws, self._exceptions = graph.side_bets.marked(throws, graph.exception)
                graph.exceptions = iter(self._exceptions)
            if with_path:
                parts = [self._open, *[throws[start:end] for start, end in pairwise(stops)]]
            else:
                parts = [self._open + throws[: stops[-1]]]
            if not self._recorded:
                parts.append(self._close + throws[stops[-1] :])
            self._parts, graph.seat.money.shooter_start = parts, 0
            try:
                played = self._walk(parts, _NO_LIMIT if unlimited else self._bankroll)
            except Replay:
                continue
            if played:
                return played
            spare *= 2

    def _need_after_shortfall(self, session: int) -> int | None:
        """The bankroll needed by the session just played, which ran short.

        It plays on from its first shortfall with no limit to the rack, as all before is the same.
        """
        graph, shortfall = self.graph, self._shortfall
        assert shortfall and graph.before_shortfall
        throws, graph.unlimited = b"".join(self._parts), True
        wagers, graph.seat.money.shooter_start = graph.before_shortfall
        graph.seat.loose.wagers.update(wagers)
        met = throws.count(graph.exception, 0, shortfall.steps)
        graph.exceptions = iter(self._exceptions[met:])
        try:
            played = self._walk([throws[shortfall.steps :]], _NO_LIMIT, shortfall)
        except Replay:
            played = None
        return (played or self.play(session, unlimited=True)).need

    def _walk(
        self, parts: list[bytes], bankroll: int, start: _Shortfall | None = None
    ) -> Played | None:
        """Play the parts of a session in turn. None if the throws ran out with bets undecided.

        If it resumes from a `start`, only the result's `need` holds for the whole session.

        This is the inner loop: each line costs a few per cent of the speed. `level` is what the
        funds would be with the least bankroll that has sufficed so far, and `unused` is the rest.
        """
        graph, low, high = self.graph, self._low, self._high
        step, limited, row, unused = graph.step, graph.limited, graph.start, bankroll
        profit = level = peak = trough = steps = 0
        if start:
            row, profit, level, peak = start.row, start.profit, start.level, start.peak
            unused -= start.need
        graph.before_shortfall = None
        bookings = graph.bookings = []
        loose, money = graph.seat.loose.wagers, graph.seat.money
        path: list[int] = []
        short = over = False
        for part in parts:
            before_close, kinds = row, iter(part)
            steps += len(part)
            for kind in kinds:
                after, gain, booking, least = row[kind]
                if after is None or level < least or (limited and not low < profit + gain < high):
                    if after is None:
                        # This repeats the usual way through `Graph.step`, to save a call.
                        move, losers, lost = gain, booking, 0
                        if losers:
                            for name in losers:
                                spot = loose[name]
                                lost += spot.held
                                bookings.append(spot.lost or graph.loss(spot, row, kind))
                        while type(move) is Question:
                            if move.bet:
                                move = move.answers.get(loose[move.bet])
                            elif test := move.threshold:
                                amount = level + unused if test.of_funds else profit - lost
                                move = move.answers.get((amount >= test.amount) is test.above)
                            else:
                                money.profit, money.peak = profit - lost, peak
                                money.funds = level + unused
                                move = move.answers.get(move.ask(money))
                        if (
                            move is not None
                            and level + unused >= move.least
                            and not move.special
                            and (not limited or low < profit - lost + move.gain < high)
                        ):
                            if level < move.least:
                                unused, level = unused + level - move.least, move.least
                            after, gain, booking = move.row, move.gain, move.booking
                            if move.shift:
                                level += move.shift
                            if move.loose:
                                loose |= move.loose
                            if lost:  # Money is counted below only where there is a booking.
                                gain, level = gain - lost, level + lost
                                booking = booking or bookings.pop()
                        elif losers:
                            del bookings[-len(losers) :]
                    elif level + unused >= least and low < profit + gain < high:
                        unused, level = unused + level - least, least
                    else:
                        after = None
                    if after is None:
                        if (move := step(row, kind, profit, level + unused, peak)) is None:
                            steps -= length_hint(kinds) + 1
                            over = True
                            break
                        if move.short and not short:
                            short, played = True, steps - length_hint(kinds) - 1
                            self._shortfall = _Shortfall(
                                played, row, profit, level, bankroll - unused, peak
                            )
                        after, gain, booking = move.row, move.gain, move.booking
                        if level < move.least:
                            unused, level = unused + level - move.least, move.least
                        level += move.shift
                row = after
                if booking is not None:
                    bookings.append(booking)
                    profit += gain
                    level += gain
                    if profit > peak:
                        trough += profit - peak
                        peak = profit
                    elif profit < trough:
                        trough = profit
            path.append(profit)
            if over:
                break
        if not (self._recorded or row[-1].finished):
            return None
        closed = not self._recorded and steps > sum(map(len, parts[:-1]))
        standing = self._standing(row[-1]) if self._recorded else {}
        ending = row[-1].memory.ending or Ending.TIME
        if ending is Ending.TIME and not standing and not _any_decision(bookings):
            refused = (before_close if closed else row)[-1].memory.refused
            ending = Ending.REFUSED if refused else Ending.NEVER_BETS
        elif profit < self._ruin:
            ending = Ending.BROKE
        # The last checkpoint, and any that the session did not reach, have its result.
        stops = len(parts) - (not self._recorded)
        path[stops - 1 :] = []
        path += [profit] * (stops - len(path))
        need = None if short else bankroll - unused
        rolls = steps - 1 - closed  # The signals to open and close are not rolls.
        return Played(profit, rolls, peak - trough, ending, path, bookings, need, standing)

    def _standing(self, position: Position) -> dict[str, int]:
        loose, stakes = self.graph.seat.loose.wagers, {}
        for spot in position.spots:
            stakes[spot.bet] = (loose[spot.bet] if type(spot) is Covered else spot).stake
        return stakes

    @rare_garbage_collection()
    def tally(self, sessions: range) -> Tally:
        """Play these sessions, and add up their results."""
        graph, booked = self.graph, Counter[Booking]()
        tally = Tally(first=sessions.start)
        endings = []
        for session in sessions:
            played = self.play(session, session < FAN_SESSIONS)
            net, rolls, drawdown, ending, path, bookings, need, tally.standing = played
            if need is None and not graph.seat.has_read_rack:
                need = self._need_after_shortfall(session)
            tally.nets.append(net)
            tally.needs.append(need or 0)
            tally.rolls += rolls
            tally.drawdowns += drawdown
            if drawdown > tally.worst_drawdown:
                tally.worst_drawdown = drawdown
            endings.append(ending)
            booked.update(bookings)
            if session < FAN_SESSIONS:
                tally.paths.append(path)
        outcomes: dict[Outcome, int] = {}
        for booking, times in booked.items():
            for outcome in booking.outcomes:
                outcomes[outcome] = outcomes.get(outcome, 0) + times
        for outcome, times in outcomes.items():
            for entry in outcome.entries:
                tally.entries[entry] += times
        tally.endings = Counter({ending: endings.count(ending) for ending in Ending})
        tally.lines, tally.reads_rack = graph.lines, graph.seat.has_read_rack
        return tally


def _any_decision(bookings: list[Booking]) -> bool:
    for booking in bookings:
        for outcome in booking.outcomes:
            if outcome.decided:
                return True
    return False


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
