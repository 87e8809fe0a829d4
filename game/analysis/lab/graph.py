"""Plays sessions one by one, and keeps each roll and turn as an edge between two positions.

A position is the bets, the puck and a memory, just before a roll. It leaves out money and the side
bets' trackers, so a roll at which the rack runs short or a tracker matters is played afresh. Where
a turn reads its money, the values that it reads lead to the edge.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from operator import length_hint
from typing import Any, NamedTuple

from game.analysis.lab.dice import TimedDice
from game.analysis.lab.engine_cache import BY_ORDER, Context, EngineCache, Entry, Spot
from game.analysis.lab.money_reads import MoneyRead, NotingFollower
from game.analysis.lab.seat import LabSeat
from game.analysis.lab.side_bets import Exceptional, NewSideBet, SideBets
from game.analysis.strategy import Ending, Memory, Strategy
from game.analysis.strategy.facts import MONEY_FACTS
from game.analysis.strategy.memory import Seen
from game.analysis.strategy.turns import first_memory, memory_after
from game.engine.dependence import tracked_bets
from game.engine.hand import Hand
from game.engine.state import Layout

NO_LIMIT = 10**15
_SPARE_THROWS = 40  # Nearly always enough to settle the bets that are under way at the end.
# These put the profit into the memory, so no position is kept for a strategy that reads one.
_REMEMBERED_MONEY = MONEY_FACTS - {"rack", "profit"}


class _Position(NamedTuple):
    spots: tuple[Spot, ...]
    context: Context
    hand: Hand
    memory: Memory
    any_decided: bool  # Some bet has won, lost or pushed in this session.


# An `_Edge`, a `MoneyRead` or None for each kind of throw and each signal, then the `_Position`. It
# is a plain list, for the inner loop's speed.
_Row = list[Any]


class _Edge:
    """A roll and the turn after it. `need` is the least rack that lets them go this way."""

    __slots__ = ("entries", "finished", "gain", "need", "row", "spent", "times")

    def __init__(self, row: _Row, seat: LabSeat, rack: int, profit: int) -> None:
        self.row, self.entries, self.times = row, tuple(seat.entries), 0
        self.finished = row[-1].memory.ending is not None and not row[-1].spots
        self.gain, self.spent = seat.scene.profit - profit, rack - seat.scene.rack
        self.need = rack - seat.lowest_rack


class Walk(NamedTuple):
    """How one session went."""

    path: list[int]  # The profit at each checkpoint, if asked for, and at the end.
    rolls: int
    drawdown: int
    ending: Ending  # The strategy's own. The session may be broke as well.
    has_bet: bool  # It is false for one that ran out of time with nothing ever bet.
    need: int  # The least bankroll that would have done, unless it ran short.
    ran_short: bool
    standing: dict[str, int]  # The stakes still up, if recorded rolls ran out.


class Graph:
    """The positions that one strategy has reached, and the rolls that lead between them."""

    def __init__(self, strategy: Strategy, engine: EngineCache, dice: TimedDice) -> None:
        self._strategy, self._engine, self._dice = strategy, engine, dice
        self._seat = LabSeat(engine, strategy)
        self._follower, self.lines = NotingFollower(strategy, self._seat), self._seat.lines
        self._side_bets = SideBets(engine.rules, dice.kinds)
        self._unwatched = set(tracked_bets(engine.rules))
        # The signals: the first turn, the end of time, and an exceptional throw.
        self._open, self._close, self._exception = range(len(dice.kinds), len(dice.kinds) + 3)
        self._rows: dict[_Position, _Row] = {}
        self._edges: list[_Edge] = []
        self._entries: Counter[Entry] = Counter()
        self._short = False
        self._recurs = strategy.reads.isdisjoint(_REMEMBERED_MONEY)
        self.worked_out = 0  # The rolls that no edge could play.
        context, first = engine.context(Hand(), Layout()), first_memory(strategy, engine.rules)
        self._start = _Position((), context, context.hand, first, False)

    def take_entries(self) -> Counter[Entry]:
        """The entries for the accounts that play has made since they were last taken."""
        entries, self._entries = self._entries, Counter()
        for edge in self._edges:
            if edge.times:
                for entry in edge.entries:
                    entries[entry] += edge.times
                edge.times = 0
        return entries

    def forget(self) -> None:
        """Empty the graph. Rows point at each other, so each is unlinked to free it at once."""
        self._entries = self.take_entries()
        for row in self._rows.values():
            row[:-1] = [None] * (len(row) - 1)
        self._rows.clear()
        self._edges.clear()
        self._engine.forget_answers()

    def walk(self, session: int, bankroll: int, with_path: bool) -> Walk:
        """Play a session. Raises `NewSideBet` if it must be played again, entries and all."""
        limits, row, self._short = self._follower.limits, self._row(self._start), False
        low, high = -(limits.stop_loss or NO_LIMIT), limits.win_goal or NO_LIMIT
        rack = lowest = bankroll
        profit = peak = drawdown = 0
        path, refused, rolls = [], False, -1  # The two signals are not rolls.
        for part, exceptions, is_checkpoint in self._parts(session, with_path):
            kinds = iter(part)
            if part and part[0] == self._close:
                refused, rolls = row[-1].memory.refused, rolls - 1
            for kind in kinds:
                edge = row[kind]
                while type(edge) is MoneyRead:
                    edge = edge.next(rack, profit)
                if edge is None or rack < edge.need or not low < profit + edge.gain < high:
                    edge = self._work_out(row, kind, exceptions, rack, profit)
                edge.times += 1
                row = edge.row
                if rack - edge.need < lowest:
                    lowest = rack - edge.need
                rack -= edge.spent
                if edge.gain:
                    profit += edge.gain
                    if profit > peak:
                        peak = profit
                    elif peak - profit > drawdown:
                        drawdown = peak - profit
                if edge.finished:
                    break
            rolls += len(part) - length_hint(kinds)
            if is_checkpoint:
                path.append(profit)
            if edge.finished:
                break
        last: _Position = row[-1]
        ending = last.memory.ending or Ending.TIME
        if not (has_bet := ending is not Ending.TIME or last.any_decided or bool(last.spots)):
            ending = Ending.REFUSED if refused or last.memory.refused else Ending.NEVER_BETS
        need, standing = bankroll - lowest, {spot.bet: spot.stake for spot in last.spots}
        path.append(profit)
        return Walk(path, rolls, drawdown, ending, has_bet, need, self._short, standing)

    def _parts(
        self, session: int, with_path: bool
    ) -> Iterator[tuple[bytes, Iterator[Exceptional], bool]]:
        """A session's signals and throws, with their exceptions and whether a checkpoint follows.

        The last checkpoint is the end of the session, which comes once its bets are settled.
        """
        spare, played = _SPARE_THROWS, 0
        throws, stops = self._dice.session(session, spare, with_path)
        throws, found = self._side_bets.marked(throws, self._exception)
        exceptions, stops = iter(found), stops if with_path else (0, stops[-1])
        yield bytes([self._open]), exceptions, with_path
        for number, (start, played) in enumerate(pairwise(stops), 2):
            yield throws[start:played], exceptions, number < len(stops)
        if self._dice.is_recorded:
            return
        yield bytes([self._close]), exceptions, False
        while True:
            yield throws[played:], exceptions, False
            played, spare = len(throws), spare + len(throws)
            throws, _ = self._dice.session(session, spare, False)
            throws, found = self._side_bets.marked(throws, self._exception)
            exceptions = iter(found[throws.count(self._exception, 0, played) :])

    def _row(self, position: _Position) -> _Row:
        if (row := self._rows.get(position)) is None:
            row = [*[None] * (self._exception + 1), position]
            if self._recurs:
                self._rows[position] = row
                self._engine.size += 5 + len(position.memory.counters) // 4
        return row

    def _work_out(
        self, row: _Row, kind: int, exceptions: Iterator[Exceptional], rack: int, profit: int
    ) -> _Edge:
        """Have the seat play a roll and the turn after it, and keep the edge if it will recur."""
        seat, scene = self._seat, self._seat.scene
        self.worked_out += 1
        if self._engine.is_full:
            self.forget()
        spots, context, hand, memory, any_decided = row[-1]
        seat.sit({spot.bet: spot for spot in spots}, context, hand, rack, profit)
        if kind in (self._open, self._close):
            scene.seen, memory = Seen(), memory.retired() if kind == self._close else memory
        else:
            throw, hands, _ = next(exceptions) if kind == self._exception else (kind, {}, ())
            scene.seen = seat.roll(self._dice.kinds[throw], hands)
            memory = memory if memory.ending else memory_after(self._strategy, memory, scene)
        slot = (row, kind) if self._recurs and kind != self._exception else None
        memory, last = self._follower.turn_from(slot, memory, rack, profit)
        if new := sorted(self._unwatched.intersection(seat.wagers)):
            self._unwatched.difference_update(new)
            for name in new:
                self._side_bets.watch(name)
            raise NewSideBet
        spots = tuple(sorted(seat.wagers.values(), key=BY_ORDER))
        hand = seat.context.hand if memory.ending else scene.hand
        after = _Position(
            spots, seat.context, hand, memory, any_decided or bool(scene.seen.results)
        )
        edge = _Edge(self._row(after), seat, rack, profit)
        self._short |= seat.short
        if seat.short or seat.ended or last is None:
            self._entries.update(edge.entries)
        else:
            holder, place = last
            holder[place] = edge
            self._edges.append(edge)
            self._engine.size += 1
        return edge
