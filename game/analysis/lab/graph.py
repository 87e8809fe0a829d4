"""A strategy as a graph of positions, built as the dice first reach each one.

A position is the bets, a hand and a memory, just before a roll. Money is left out of it: a link to
the next position holds the least profit at which it is sound, and where the strategy looked at
money, the questions that it asked. Poorer players, and those at a stop-loss or goal, have their
roll and turn worked out to the dollar.

A full graph stops growing. The positions met first are mostly the common ones, so it is kept, and
play goes on beyond its edge a roll at a time until it comes back.
"""

from collections.abc import Iterable
from functools import lru_cache, partial
from typing import Any, NamedTuple

from game.analysis.lab.engine_cache import BY_ORDER, Context, EngineCache, Spot
from game.analysis.lab.profit_formulas import OfProfit
from game.analysis.lab.seat import NEVER, LabSeat
from game.analysis.strategy import Memory, Strategy
from game.analysis.strategy.memory import Seen
from game.analysis.strategy.turns import Follower, first_memory, streaks_after
from game.engine.dependence import hand_for, tracked_while_down
from game.engine.hand import Hand, Throw
from game.engine.rules import Rules
from game.engine.state import Layout

CACHE = 900_000  # Entries of about 200 bytes. The last third is for the engine's answers alone.
_STALE = 20  # A full graph is begun again after this many rolls beyond it for each of its entries.

# A row has an edge for each kind of throw, then its `Position`. An edge is (the next row, gain,
# stakes decided, least profit). Both are plain, because the inner loop is faster for it.
Row = list[Any]
_UNLINKED = (None, 0, 0, NEVER)


class Position:
    """The bets, the hand and the strategy's memory just before a roll."""

    __slots__ = ("closed", "context", "finished", "hand", "held", "links", "memory", "spots")

    def __init__(
        self, spots: tuple[Spot, ...], context: Context, hand: Hand, memory: Memory, held: int
    ) -> None:
        self.spots, self.context, self.hand, self.memory, self.held = (
            spots,
            context,
            hand,
            memory,
            held,
        )
        self.finished = memory.ending is not None and not spots
        self.links: list[_Link | None] | None = None  # Beyond the graph there are none.
        self.closed: Row | None = None


class _Leaf(NamedTuple):
    row: Row
    least: int


class _Question:
    """A branch on a formula that reads money, with the node for each value met so far."""

    __slots__ = ("answers", "ask")

    def __init__(self, ask: OfProfit) -> None:
        self.ask = ask
        self.answers: dict[int, _Question | _Leaf] = {}


class _Link:
    """Where one kind of throw leads from a position, which may depend on the profit."""

    __slots__ = ("exact", "gain", "root", "staked")

    def __init__(self, gain: int, staked: int) -> None:
        self.gain, self.staked = gain, staked
        self.root: _Question | _Leaf | None = None
        self.exact: dict[int, Row] | None = None


class Graph:
    """The positions that one strategy has reached, and the rolls that lead between them."""

    def __init__(
        self, strategy: Strategy, rules: Rules, bankroll: int, kinds: tuple[Throw, ...], cache: int
    ) -> None:
        self.strategy, self.rules, self.bankroll = strategy, rules, bankroll
        self._engine = EngineCache(rules)
        self.seat = LabSeat(self._engine)
        self._follower = Follower(strategy, self.seat)
        self.limits = self._follower.limits
        self.goal = min(self.limits.win_goal or NEVER, NEVER)
        self._kinds, self._cache, self._room = kinds, cache, cache * 2 // 3
        self._size = self._rolls_outside = 0
        self._blank = [_UNLINKED] * len(kinds)
        self._alike: dict[tuple[object, ...], list[list[int]]] = {}
        self._shared: dict[Any, Any] = {}
        self._tracked_while_down = tracked_while_down(rules)
        self._hand_for = lru_cache(maxsize=8192)(partial(hand_for, rules))
        self._rows: dict[tuple[object, ...], Row] = {}
        self._opening: Row | None = None

    def opening(self) -> Row:
        """The row for a session's first roll."""
        if self._opening is None:
            memory = first_memory(self.strategy, self.rules)
            context = self._engine.context(Hand(), Layout())
            self._opening = self._turn_alone(
                Position((), context, context.hand, memory, 0), memory, 0
            )
        return self._opening

    def close(self, row: Row, profit: int) -> Row:
        """The row after taking bets down at the end. That needs no money, so it is cached."""
        position: Position = row[-1]
        if position.closed is None:
            self._size += 2 * bool(position.links)
            position.closed = self._turn_alone(position, position.memory.retired(), profit)
        return position.closed

    def step(self, row: Row, kind: int, profit: int) -> tuple[Row, int, int] | None:
        """The slow path of a roll: the next row, gain and stakes. None if play is over."""
        position: Position = row[-1]
        link = position.links and position.links[kind]
        if not link:
            return None if position.finished else self._play(row, kind, profit)
        after, branch = profit + link.gain, link.root
        while type(branch) is _Question:
            branch = branch.answers.get(branch.ask(after))
        if type(branch) is _Leaf:
            below_goal = after < self.goal or position.memory.ending or self.limits.win_goal is None
            if after >= branch.least and below_goal:
                return branch.row, link.gain, link.staked
        if link.exact and (known := link.exact.get(after)):
            return known, link.gain, link.staked
        return self._play(row, kind, profit)

    def _play(self, row: Row, kind: int, profit: int) -> tuple[Row, int, int]:
        """Play one roll and the turn after it, and add them to the graph if it has room."""
        position: Position = row[-1]
        size = self._size + self._engine.size
        if size > self._cache or self._rolls_outside > _STALE * self._room:
            position = self._restart(position)
        seat, scene, memory = self.seat, self.seat.scene, position.memory
        seat.asked = [] if position.links and size < self._room else None
        rack = self.bankroll + profit - position.held
        seat.sit(position.spots, position.context, position.hand, rack, profit)
        scene.seen, staked = seat.roll(self._kinds[kind])
        scene.streaks = memory.streaks and streaks_after(self.strategy, memory.streaks, scene)
        target, gain = self._turn(memory), scene.profit - profit
        if seat.asked is None:
            self._rolls_outside += 1
        else:
            self._link(row, kind, _Link(gain, staked), target)
        return target, gain, staked

    def _link(self, row: Row, kind: int, link: _Link, target: Row) -> None:
        links = row[-1].links
        link = links[kind] or link
        self._record(link, target)
        root = link.root
        edge = (root.row, link.gain, link.staked, root.least) if type(root) is _Leaf else _UNLINKED
        for each in self._throws_alike(row[-1])[kind]:
            links[each], row[each] = link, edge

    def _throws_alike(self, position: Position) -> list[list[int]]:
        """For each kind of throw, the kinds that neither the bets nor the strategy tell from it."""
        engine, strategy, context = self._engine, self.strategy, position.context
        names = [spot.bet for spot in position.spots]
        if (alike := self._alike.get(key := (context, *names))) is None:
            tracked = self._tracked(names)
            plain = [name for name in names if name not in tracked]
            shapes = [self.rules.bets[name].shape for name in tracked]
            groups: dict[tuple[object, ...], list[int]] = {}
            alike = self._alike[key] = []
            for kind, throw in enumerate(self._kinds):
                _, after, seen, known = engine.thrown(context, throw)
                settled = [
                    known.get(name) or engine.settlement(name, context, context.hand, throw)
                    for name in plain
                ]
                looks = strategy.sees_totals and seen.total, strategy.sees_pairs and seen.pair
                told = seen.point_set, seen.point_made, seen.seven_out
                read = [shape.reads(throw) for shape in shapes]
                alike.append(groups.setdefault((after, looks, told, *settled, *read), []))
                alike[kind].append(kind)
            self._size += 5
        return alike

    def _record(self, link: _Link, target: Row) -> None:
        seat = self.seat
        self._size += 1
        if seat.exact:
            link.exact = link.exact or {}
            link.exact[seat.scene.profit] = target
            return
        asked = seat.asked or []
        steps: list[_Question | _Leaf] = [_Question(ask) for ask, _, _ in asked]
        steps.append(_Leaf(target, seat.least))
        branch = link.root = link.root or steps[0]
        for (_, size, answer), following in zip(asked, steps[1:], strict=True):
            assert isinstance(branch, _Question)
            self._size += 0 if branch.answers else 2 + size
            branch = branch.answers.setdefault(answer, following)

    def _turn_alone(self, position: Position, memory: Memory, profit: int) -> Row:
        """Take a turn with no roll before it, as at the start and the end."""
        seat, rack = self.seat, self.bankroll + profit - position.held
        seat.sit(position.spots, position.context, position.hand, rack, profit)
        seat.asked, seat.scene.seen, seat.scene.streaks = None, Seen(), memory.streaks
        return self._turn(memory)

    def _turn(self, memory: Memory) -> Row:
        memory = self._follower.take_turn(memory)
        scene, context, wagers = self.seat.scene, self.seat.context, self.seat.wagers
        key = tuple(sorted(wagers.values(), key=BY_ORDER)), context, self._hand_kept(memory), memory
        if (row := self._rows.get(key)) is None:
            position = Position(*key, self.bankroll + scene.profit - scene.rack)
            row = [*self._blank, position]
            if self.seat.asked is not None or self._size + self._engine.size < self._room:
                self._keep(row)
        return row

    def _tracked(self, standing: Iterable[str]) -> frozenset[str]:
        """The bets whose trackers must be kept while these ones stand."""
        return self._engine.tracked.intersection(standing) | self._tracked_while_down

    def _hand_kept(self, memory: Memory) -> Hand:
        """The hand, without what no bet and no line of the strategy depends on."""
        seat, keep_rolls = self.seat, self.strategy.counts_rolls and not memory.ending
        tracked = self._tracked(seat.wagers)
        if tracked or keep_rolls:
            return self._hand_for(seat.scene.hand, tracked, keep_rolls)
        return seat.context.hand

    def _keep(self, row: Row) -> None:
        """Add a row to the graph, sharing equal memories and hands to save space."""
        position: Position = row[-1]
        hand, memory, shared = position.hand, position.memory, self._shared.setdefault
        self._size += 4 if memory in self._shared else 6 + len(memory.counters) // 4
        position.links = [None] * len(self._kinds)
        position.memory = shared(memory, memory)
        if hand is not position.context.hand:
            position.hand = shared(hand, hand)
        self._rows[position.spots, position.context, position.hand, position.memory] = row

    def forget(self) -> None:
        """Empty the graph. Rows point at each other, so each is cleared to free it at once."""
        for row in self._rows.values():
            row.clear()
        for known in (self._rows, self._alike, self._shared):
            known.clear()
        self._engine.forget()
        self._opening, self._size, self._rolls_outside = None, 0, 0

    def _restart(self, old: Position) -> Position:
        self.forget()
        spots = tuple(self._engine.spot(spot.wager) for spot in old.spots)
        context = self._engine.context(old.hand, old.context.calls)
        return Position(spots, context, old.hand, old.memory, old.held)
