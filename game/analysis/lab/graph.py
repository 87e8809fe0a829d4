"""A strategy as a graph of positions, built as the dice first reach each one.

A position is the bets, the puck and a memory, just before a roll. It leaves out what would make
positions too many: money, the side bets' trackers and, once several bets are seen to take many
sizes, the stakes on those loose bets. Where a roll and the turn after it read any of these, the
way to the next position is a tree that asks for them in the same order.

A full graph stops growing. The positions met first are mostly the common ones, so it is kept, and
play goes on beyond its edge a roll at a time until it comes back.
"""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from operator import attrgetter
from typing import Any

from game.analysis.lab.engine_cache import BY_ORDER, Booking, Context, EngineCache, Outcome, Spot
from game.analysis.lab.money_formulas import Threshold
from game.analysis.lab.seat import LabSeat, Lines, Look
from game.analysis.lab.side_bets import Exceptional, SideBets
from game.analysis.strategy import Memory, Strategy
from game.analysis.strategy.memory import Seen
from game.analysis.strategy.turns import Follower, first_memory, streaks_after
from game.engine.dependence import tracked_bets
from game.engine.hand import Hand, Throw
from game.engine.rules import Rules
from game.engine.state import Layout

CACHE = 900_000  # Entries of about 200 bytes. The last third is for the engine's answers alone.
_STALE = 20  # A full graph is begun again after this many rolls beyond it for each of its entries.
_FIRST_REVIEW = 500  # Rolls worked out before the first look for loose bets.

# A row has an edge for each kind of throw and each of the three signals, then its `Position`. An
# edge is (the next row, gain, `Booking`, least funds) or, where there are questions to ask first,
# (None, the tree, the loose bets that it loses, 0). Both are plain, for the inner loop's speed.
Row = list[Any]
_UNLINKED = (None, None, None, 0)
_NO_MORE = Booking(())
_BET = attrgetter("bet")


class Replay(Exception):
    """The graph has changed its form, so the session must be played again from its start."""


class Position:
    """The bets, the hand and the strategy's memory just before a roll."""

    __slots__ = ("careful", "context", "finished", "hand", "held", "kept", "memory", "spots")

    def __init__(self, spots: tuple[Any, ...], context: Context, hand: Hand, memory: Memory):
        self.spots, self.context, self.hand, self.memory = spots, context, hand, memory
        self.held = _held(spots)
        self.finished = memory.ending is not None and not spots
        self.kept = False  # It is in the graph.
        # Trees that ask everything, for players who are short or at a stop-loss or goal.
        self.careful: dict[Hashable, Any] | None = None


@dataclass(slots=True)
class Move:
    """What a roll and the turn after it do."""

    row: Row
    gain: int
    booking: Booking | None
    least: int  # The funds that it takes.
    shift: int  # By how much they change besides the gain, as loose bets go up and come down.
    short: bool
    loose: dict[str, Spot] | None = None  # The loose bets' new wagers.
    special: bool = False  # One of the next two is set.
    lines: Lines | None = None  # If only a session with no limit to its rack has made this move.
    ends_hand: bool = False  # If the strategy reads `shooter profit`.


class Question:
    """A branch on a loose bet's wager or on money, with the node for each answer met so far."""

    __slots__ = ("answers", "ask", "bet", "threshold")

    def __init__(self, look: Look) -> None:
        self.bet = look.at if type(look.at) is str else None
        self.threshold = look.at if type(look.at) is Threshold else None
        self.ask = look.at
        self.answers: dict[object, Any] = {}


def _held(spots: Any) -> int:
    return sum([each.held for each in spots if type(each) is Spot])


class Graph:
    """The positions that one strategy has reached, and the rolls that lead between them."""

    def __init__(self, strategy: Strategy, rules: Rules, kinds: tuple[Throw, ...], cache: int):
        self.strategy, self.rules = strategy, rules
        self._engine = EngineCache(rules)
        self.seat = LabSeat(self._engine, strategy.counts_rolls)
        self._follower = Follower(strategy, self.seat)
        self.limits = limits = self._follower.limits
        self.limited = limits.stop_loss is not None or limits.win_goal is not None
        # The signals: the first turn, the end of time, and a throw from `exceptions`.
        self.open, self.close, self.exception = range(len(kinds), len(kinds) + 3)
        self.side_bets = SideBets(rules, kinds)
        self.exceptions: Iterator[Exceptional] = iter(())
        self.bookings: list[Booking] = []  # Of the session in play.
        self.lines = Lines()  # Of real sessions only.
        self.unlimited = False  # The session in play has no limit to its rack.
        # The loose wagers and `Money.shooter_start` before the session's first short move.
        self.before_shortfall: tuple[dict[str, Spot], int] | None = None
        self._kinds, self._cache, self._room = kinds, cache, cache * 2 // 3
        self._size = self._rolls_outside = 0
        self._marks_hands = "shooter profit" in strategy.reads
        self._until_review = self._review_gap = _FIRST_REVIEW
        self._blank = [_UNLINKED] * (len(kinds) + 3)
        self._unwatched = set(tracked_bets(rules))
        self._loose, self._money = self.seat.loose, self.seat.money
        self._alike: dict[tuple[object, ...], list[list[int]]] = {}
        self._bookings: dict[tuple[Outcome, ...], Booking] = {}
        self._rows: dict[tuple[object, ...], Row] = {}
        self._columns: dict[tuple[Context, str | None], list[Hashable]] = {}
        self.start = self._first_row()

    def _first_row(self) -> Row:
        context = self._engine.context(Hand(), Layout())
        position = Position((), context, context.hand, first_memory(self.strategy, self.rules))
        position.kept = True
        return [*self._blank, position]

    def step(self, row: Row, kind: int, profit: int, funds: int, peak: int) -> Move | None:
        """The slow path of a roll. None if play is over."""
        after, tree, losers, _ = row[kind]
        money, loose, lost = self._money, self._loose.wagers, 0
        if after is not None:
            tree, losers = None, ()
        elif losers is None:
            if row[-1].finished:
                return None
            losers = self._losers(row, kind)
        for name in losers:
            spot = loose[name]
            lost += spot.held
            self.bookings.append(self.loss(spot, row, kind))
        profit -= lost
        money.profit, money.funds, money.peak = profit, funds, peak
        node: Move | None = self._answered(tree) if type(tree) is Question else tree
        if (
            node is None
            or funds < node.least
            or (self.limited and self._ends(row, profit + node.gain))
        ):
            node = self._careful_step(row, kind, losers)
            if node is None:
                return None
            if node.short and self.before_shortfall is None:
                self.before_shortfall = loose.copy(), money.shooter_start
        if node.loose:
            loose.update(node.loose)
        if node.special:
            if node.ends_hand:
                money.shooter_start = profit + node.gain
            if node.lines and not self.unlimited:
                self.lines.absorb(node.lines)
                node.lines, node.special = None, node.ends_hand
        if not lost:
            return node
        booking = node.booking or _NO_MORE
        return Move(node.row, node.gain - lost, booking, node.least, node.shift + lost, node.short)

    def loss(self, spot: Spot, row: Row, kind: int) -> Booking:
        """The booking for a loose wager that this kind of throw loses."""
        if spot.lost is None:
            context = row[-1].context
            outcome = self._engine.roll(
                [spot], context.calls, context.hand, self._kinds[kind], None
            )
            spot.lost = Booking((outcome,))
        return spot.lost

    def _answered(self, node: Any) -> Move | None:
        """The move to which a tree leads for the session in play, if it is known."""
        money, loose = self._money, self._loose.wagers
        while type(node) is Question:
            if test := node.threshold:
                amount = money.funds if test.of_funds else money.profit
                node = node.answers.get((amount >= test.amount) is test.above)
            else:
                node = node.answers.get(loose[node.bet] if node.bet else node.ask(money))
        move: Move | None = node
        return move

    def _losers(self, row: Row, kind: int) -> tuple[str, ...]:
        if not self._loose.names or kind >= self.open:
            return ()
        return self._loose.losers(row[-1].spots, row[-1].context, self._kinds[kind])

    def _ends(self, row: Row, profit: int) -> bool:
        return not row[-1].memory.ending and self.limits.ending(profit) is not None

    def _careful_step(self, row: Row, kind: int, losers: tuple[str, ...]) -> Move | None:
        position: Position = row[-1]
        hands = None
        key: Hashable = kind
        if kind == self.exception:
            kind, hands, key = next(self.exceptions)
            if hands.keys().isdisjoint(map(_BET, position.spots)):
                return self._usual_step(row, kind)
        known = position.careful and self._answered(position.careful.get(key))
        return known or self._play(row, kind, losers, hands, key)

    def _usual_step(self, row: Row, kind: int) -> Move | None:
        money, (after, gain, booking, least) = self._money, row[kind]
        if after and money.funds >= least and not self._ends(row, money.profit + gain):
            return Move(after, gain, booking, least, 0, False)
        return self.step(row, kind, money.profit, money.funds, money.peak)

    def _play(
        self,
        row: Row,
        kind: int,
        losers: tuple[str, ...],
        hands: dict[str, Hand] | None,
        key: Hashable,
    ) -> Move:
        """Play one roll and the turn after it, and add them to the graph if it has room."""
        position: Position = row[-1]
        size = self._size + self._engine.size
        self._until_review -= 1
        if not self._until_review:
            self._review()
        if size > self._cache or self._rolls_outside > _STALE * self._room:
            self.forget()
        seat, scene, memory = self.seat, self.seat.scene, position.memory
        seat.sit(position.spots, position.context, position.hand, position.held)
        seat.lines = Lines() if self.unlimited else self.lines
        if kind < self.open:
            scene.seen = seat.roll(self._kinds[kind], hands, losers)
            scene.streaks = memory.streaks and streaks_after(self.strategy, memory.streaks, scene)
        else:
            scene.seen, scene.streaks = Seen(), memory.streaks
            memory = memory.retired() if kind == self.close else memory
        move = self._move(self._follower.take_turn(memory), size < self._room)
        if not position.kept or size >= self._room:
            self._rolls_outside += 1
        elif hands or seat.short or seat.ended:
            careful = position.careful = position.careful or {}
            careful[key] = self._grown(careful.get(key), seat.looks, move)
            for each in () if hands else self._throws_alike(position)[kind]:
                careful[each] = careful[key]
                if row[each] is _UNLINKED:
                    row[each] = None, None, losers, 0
        else:
            looks = [look for look in seat.looks if not look.assumed]
            edge: tuple[object, ...]
            if looks or losers or move.loose or move.shift or move.special:
                edge = None, self._grown(row[kind][1], looks, move), losers, 0
            else:
                edge = move.row, move.gain, move.booking, move.least
                self._size += 1
            for each in self._throws_alike(position)[kind]:
                row[each] = edge
        return move

    def _move(self, memory: Memory, keep: bool) -> Move:
        """What the seat has just done, ending with this memory."""
        seat, scene, wagers = self.seat, self.seat.scene, self.seat.wagers
        if not self._unwatched.isdisjoint(wagers):
            self._watch_side_bets()
        loose = self._loose.cover(wagers) if self._loose.names else None
        hand = seat.context.hand if memory.ending else scene.hand
        key = tuple(sorted(wagers.values(), key=BY_ORDER)), seat.context, hand, memory
        if (row := self._rows.get(key)) is None:
            row = [*self._blank, Position(*key)]
            if keep:
                self._rows[key], row[-1].kept = row, True
                self._size += 5 + len(memory.counters) // 4
        booking = None
        if outcomes := tuple(seat.booked):
            booking = self._bookings.get(outcomes) or Booking(outcomes)
            if keep:
                self._bookings[outcomes] = booking
        gain, funds = scene.profit - seat.money.profit, scene.rack + row[-1].held - seat.money.funds
        lines = None if not self.unlimited or self.lines.includes(seat.lines) else seat.lines
        ends_hand = self._marks_hands and scene.seen.seven_out
        move = Move(row, gain, booking, seat.least, funds - gain, seat.short, loose)
        if lines or ends_hand:
            move.special, move.lines, move.ends_hand = True, lines, ends_hand
        return move

    def _grown(self, tree: Any, looks: list[Look], move: Move) -> Any:
        """The tree with a path that leads by these answers to the move."""
        self._size += 2
        if not looks:
            return move
        node = tree = tree or Question(looks[0])
        for look, following in pairwise(looks):
            if (branch := node.answers.get(look.found)) is None:
                branch = node.answers[look.found] = Question(following)
                self._size += 2 if branch.bet else 4
            node = branch
        node.answers[looks[-1].found] = move
        return tree

    def _throws_alike(self, position: Position) -> list[list[int]]:
        """For each kind of throw, the kinds that neither the bets nor the strategy tell from it."""
        context, names = position.context, list(map(_BET, position.spots))
        if (alike := self._alike.get(key := (context, *names))) is None:
            columns = [self._column(context, name) for name in (None, *names)]
            groups: dict[Hashable, list[int]] = {}
            alike = [groups.setdefault(each, []) for each in zip(*columns, strict=True)]
            for kind, group in enumerate(alike):
                group.append(kind)
            alike = self._alike[key] = [*alike, [self.open], [self.close]]
            self._size += 5
        return alike

    def _column(self, context: Context, name: str | None) -> list[Hashable]:
        """What each kind of throw does to a bet or, with no name, shows the strategy."""
        if (column := self._columns.get((context, name))) is None:
            column = self._columns[context, name] = [
                self._engine.settlement(name, context, context.hand, throw)
                if name
                else self._shown(context, throw)
                for throw in self._kinds
            ]
        return column

    def _shown(self, context: Context, throw: Throw) -> Hashable:
        _, after, seen, _ = self._engine.thrown(context, throw)
        looks = self.strategy.sees_totals and seen.total, self.strategy.sees_pairs and seen.pair
        return after, looks, seen.point_set, seen.point_made, seen.seven_out

    def _watch_side_bets(self) -> None:
        for name in sorted(self._unwatched.intersection(self.seat.wagers)):
            self._unwatched.remove(name)
            self.side_bets.watch(name)
        raise Replay

    def _review(self) -> None:
        self._until_review = self._review_gap = 2 * self._review_gap
        if self._loose.review():
            self._forget_rows()
            raise Replay

    def _forget_rows(self) -> None:
        """Rows point at each other, so each is unlinked to free it at once."""
        for row in (self.start, *self._rows.values()):
            row[:-1] = self._blank
            row[-1].kept, row[-1].careful = False, None
        self._rows.clear()
        self.start, self._size, self._rolls_outside = self._first_row(), 0, 0

    def forget(self) -> None:
        """Empty the graph and the engine's cache."""
        self._forget_rows()
        self._alike.clear()
        self._bookings.clear()
        self._engine.forget()
