"""A strategy as a graph of positions, built as the dice first reach each one.

A position is the bets, the puck and a memory, just before a roll. It leaves out what would make
positions too many: money, the side bets' trackers, and whichever stakes and counters are seen to
take many values. An edge that needs none of these is plain data. Any other is a small program,
recorded from one turn that was taken with symbols in their place.

A full graph stops growing. The positions met first are mostly the common ones, so it is kept, and
play goes on beyond its edge a roll at a time until it comes back.
"""

from collections import Counter
from collections.abc import Hashable, Iterator
from operator import attrgetter

from game.analysis.lab.engine_cache import Context, Decision, EngineCache, Outcome, Resizing
from game.analysis.lab.programs import FUNDS, SHORT, Program, Recorded, Row, Step, unknown
from game.analysis.lab.registers import BANKROLL, Registers, Situation
from game.analysis.lab.seat import TOO_LITTLE, LabSeat, Lines
from game.analysis.lab.settled_guards import NONE_SETTLED, settled_by, unsettled
from game.analysis.lab.side_bets import Exceptional, SideBets
from game.analysis.lab.symbols import Guard, Symbol, value_of
from game.analysis.strategy import Memory, Strategy
from game.analysis.strategy.memory import Seen
from game.analysis.strategy.turns import Follower, first_memory, memory_after
from game.engine.dependence import tracked_bets
from game.engine.hand import Hand, Throw
from game.engine.rules import Rules
from game.engine.state import Layout

CACHE = 900_000  # Entries of about 200 bytes. The last third is for the engine's answers alone.
NO_LIMIT = 10**15
_STALE = 20  # A full graph is begun again after this many rolls beyond it for each of its entries.
_FIRST_REVIEW = 250  # Rolls worked out before the first look for what to make loose.
# Programs are slower than plain edges, so nothing is made loose while the graph is likely to close.
# It is, if the rolls since the last review are at least the square of those worked out, over this.
_PATIENCE = 450

_BET = attrgetter("bet")


class Replay(Exception):
    """Another side bet must be watched for, so the sessions in hand must be played again."""


class Move:
    """What a plain edge does to the money. Equal ones are shared, and count their `times`."""

    __slots__ = ("gain", "least", "outcomes", "times", "unchecked_from")

    def __init__(self, gain: int, least: int, outcomes: tuple[Outcome, ...], limited: bool) -> None:
        self.gain, self.least, self.outcomes, self.times = gain, least, outcomes, 0
        # With these funds nothing more need be checked: never, if it may reach a stop-loss or goal.
        self.unchecked_from = -SHORT if limited and gain else least


# A row has an edge for each kind of throw and each of the three signals, then its `Position`. An
# edge is the next row with a `Move` or None, or else a program's function with `RUN`. Both are
# plain, for the inner loop's speed.
RUN = Move(0, -SHORT, (), False)  # Nobody has such funds.
_UNLINKED = unknown, RUN


class Position:
    """A situation, with the programs that lead from it."""

    __slots__ = ("careful", "finished", "kept", "situation", "usual")

    def __init__(self, situation: Situation) -> None:
        self.situation = situation
        self.finished = situation.memory.ending is not None and not situation.spots
        self.kept = False  # It is in the graph.
        self.usual: dict[Hashable, Program] = {}
        # For players who are short or at a stop-loss or goal, and for exceptional throws.
        self.careful: dict[Hashable, Program] = {}


class Graph:
    """The positions that one strategy has reached, and the rolls that lead between them."""

    def __init__(self, strategy: Strategy, rules: Rules, kinds: tuple[Throw, ...], cache: int):
        self.strategy, self.rules = strategy, rules
        self._engine = EngineCache(rules, cache // 2)
        self._guards: list[Guard] = []
        self._first = first_memory(strategy, rules)
        self.registers = Registers(strategy, self._first, self._guards)
        self._seat = LabSeat(self._engine, strategy, self.registers.bets)
        self._follower = Follower(strategy, self._seat)
        self.limits = limits = self._follower.limits
        self._limited = limits.stop_loss is not None or limits.win_goal is not None
        # The signals: the first turn, the end of time, and a throw from `exceptions`.
        self.open, self.close, self.exception = range(len(kinds), len(kinds) + 3)
        self.side_bets = SideBets(rules, kinds)
        self.exceptions: Iterator[Exceptional] = iter(())
        self.lines = Lines()  # Of real sessions only.
        self.rolls = 0  # Played before the session in hand.
        self._kinds, self._cache, self._room = kinds, cache, cache * 2 // 3
        self._size = self._rolls_outside = 0
        self._worked_out, self._review_at, self._reviewed = 0, _FIRST_REVIEW, 0
        self._blank = [_UNLINKED] * (len(kinds) + 3)
        self._unwatched = set(tracked_bets(rules))
        self._alike: dict[tuple[object, ...], list[list[int]]] = {}
        self._moves: dict[tuple[object, ...], Move] = {}
        self._entries: Counter[Decision | Resizing] = Counter()
        self._rows: dict[Situation, Row] = {}
        self._columns: dict[tuple[Context, str | None], list[Hashable]] = {}
        self.start = self._first_row()

    def _first_row(self) -> Row:
        context = self._engine.context(Hand(), Layout())
        position = Position(Situation((), context, context.hand, self._first, False))
        position.kept = True
        return [*self._blank, position]

    def take_entries(self) -> Counter[Decision | Resizing]:
        """The entries for the accounts that play has made since they were last taken."""
        for move in self._moves.values():
            if move.times:
                for outcome in move.outcomes:
                    outcome.times += move.times
                move.times = 0
        entries, self._entries = self._entries, Counter()
        for outcome in self._engine.booked:
            if outcome.times:
                for entry in outcome.entries:
                    entries[entry] += outcome.times
                outcome.times = 0
        return entries

    def step(self, row: Row, kind: int, funds: int, steps: int) -> Step:
        """Play a roll that the row's own edge could not, so many `steps` into its session."""
        position: Position = row[-1]
        hands = None
        key: Hashable = kind
        if kind == self.exception:
            kind, hands, key = next(self.exceptions)
            if hands.keys().isdisjoint(map(_BET, position.situation.spots)):
                hands, key = None, kind
                if (step := self._usual_step(row, kind, funds))[0]:
                    return step
        if (program := position.careful.get(key)) and (step := program.run(funds))[0]:
            return step
        self._worked_out += 1
        if self._worked_out >= self._review_at:
            self._review(self.rolls + steps)
        return self._work_out(row, kind, funds, hands, key)

    def _usual_step(self, row: Row, kind: int, funds: int) -> Step:
        """Follow the row's own edge as the inner loop does. The next row is None if it fails."""
        after, move = row[kind]
        if move is None:
            return after, 0, 0
        if move is RUN:
            step: Step = after(funds)
            return step
        profit = funds - self.registers.values[BANKROLL] + move.gain
        if funds < move.least or (
            self.limits.ending(profit) and not row[-1].situation.memory.ending
        ):
            return unknown(funds)
        move.times += 1
        return after, move.gain, move.least

    def _work_out(
        self, row: Row, kind: int, funds: int, hands: dict[str, Hand] | None, key: Hashable
    ) -> Step:
        """Play one roll and the turn after it, and add them to the graph if it has room."""
        position: Position = row[-1]
        engine, seat = self._engine, self._seat
        if (
            self._size + engine.size > self._cache
            or engine.is_full
            or self._rolls_outside > _STALE * self._room
        ):
            self.forget()
        has_room = self._size + engine.size < self._room
        memory = self._take_turn(position.situation, kind, funds, hands)
        if not self._unwatched.isdisjoint(seat.wagers):
            self._watch_side_bets()
        hand = seat.context.hand if memory.ending else seat.scene.hand
        spots, memory, hand, writes = self.registers.cover(seat.wagers, seat.held, memory, hand)
        decided = position.situation.any_decided or bool(seat.scene.seen.results)
        guards, settled = self._guards, NONE_SETTLED
        if guards and self.registers.any_loose:
            settled = settled_by(guards, writes)
            guards = unsettled(guards, position.situation.settled)
        after = self._row(Situation(spots, seat.context, hand, memory, decided, settled), has_room)
        least = SHORT if seat.short else seat.least
        if position.kept and has_room:
            recorded = Recorded(guards, [], writes, [], after, seat.gain, least)
            if hands or seat.short or seat.ended:
                self._link_careful(position, recorded, key, kind if hands is None else None)
            else:
                self._link(row, recorded, kind)
        else:
            self._rolls_outside += 1
        self.registers.write(writes)
        for outcome in seat.booked:
            (outcome if outcome.symbol is None else outcome.symbol.value).times += 1
        return after, value_of(seat.gain), value_of(least)

    def _take_turn(
        self, situation: Situation, kind: int, funds: int, hands: dict[str, Hand] | None
    ) -> Memory:
        """Have the seat play the roll and the turn, with symbols for all that is loose."""
        seat, scene, guards = self._seat, self._seat.scene, self._guards
        guards.clear()
        bankroll = self.registers.symbol(BANKROLL)
        wagers, held, memory, hand = self.registers.read(situation)
        seat.sit(wagers, situation.context, hand, held, Symbol(guards, funds, FUNDS), bankroll)
        seat.lines = Lines() if bankroll.value == NO_LIMIT else self.lines
        if kind < self.open:
            scene.seen = seat.roll(self._kinds[kind], hands)
            memory = memory if memory.ending else memory_after(self.strategy, memory, scene)
        else:
            scene.seen = Seen()
            memory = memory.retired() if kind == self.close else memory
        memory = self._follower.take_turn(memory)
        if seat.lines is not self.lines and not self.lines.includes(seat.lines):
            bankroll.exactly()  # A real session must take this turn itself, to note its lines.
        return memory

    def _row(self, situation: Situation, keep: bool) -> Row:
        """The situation's row. A new one joins the graph only if `keep`."""
        if (row := self._rows.get(situation)) is None:
            row = [*self._blank, Position(situation)]
            if keep:
                self._rows[situation], row[-1].kept = row, True
                self._size += 5 + len(situation.memory.counters) // 4
        return row

    def _move(self, gain: int, least: int) -> Move:
        """The shared move with the seat's outcomes that are not symbols."""
        key = gain, least, tuple([each for each in self._seat.booked if each.symbol is None])
        if (move := self._moves.get(key)) is None:
            move = self._moves[key] = Move(*key, self._limited)
            self._size += 1
        return move

    def _link(self, row: Row, recorded: Recorded, kind: int) -> None:
        """Make a turn the edge for every throw like this one, or a branch of that edge."""
        guards = [guard for guard in recorded.guards if not guard.usual]
        gain, least, booked = recorded.gain, recorded.least, self._seat.booked
        alike = self._throws_alike(row[-1].situation)[kind]
        edge: tuple[object, Move | None]
        if guards or recorded.writes or Symbol in (type(gain), type(least)):
            # The tests of the funds come to one.
            needs = [g for g in recorded.guards if g.usual and g.symbol.form is not TOO_LITTLE]
            if type(least) is Symbol or least:
                funds = Symbol(guards, 0, FUNDS)
                needs.append(Guard(Symbol(guards, False, TOO_LITTLE, funds, least), False))
            recorded = recorded._replace(guards=guards, needs=needs)
            edge = self._grown(row[-1].usual, alike[0], recorded).run, RUN
        else:
            edge = recorded.row, self._move(gain, least) if least or booked else None
            self._size += 1
        for each in alike:
            row[each] = edge

    def _link_careful(
        self, position: Position, recorded: Recorded, key: Hashable, kind: int | None
    ) -> None:
        """Add a turn to the `careful` programs, for every throw like `kind` if one is given."""
        program = self._grown(position.careful, key, recorded._replace(is_rare=True))
        for each in () if kind is None else self._throws_alike(position.situation)[kind]:
            position.careful[each] = program

    def _grown(
        self, programs: dict[Hashable, Program], key: Hashable, recorded: Recorded
    ) -> Program:
        """The program under this key, with the recorded turn added to it."""
        booked = self._seat.booked
        recorded.counted.extend([each.symbol for each in booked if each.symbol is not None])
        if len(recorded.counted) < len(booked):
            recorded.counted.append(self._move(0, 0))
        self._size += 10 + len(recorded.guards) // 2
        if program := programs.get(key):
            program.grow(recorded, self.registers.values)
        else:
            program = programs[key] = Program(recorded, self.registers.values)
        return program

    def _throws_alike(self, situation: Situation) -> list[list[int]]:
        """For each kind of throw, the kinds that neither the bets nor the strategy tell from it."""
        context, names = situation.context, list(map(_BET, situation.spots))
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
        """Start following the side bets just made for the first time, and raise `Replay`."""
        for name in sorted(self._unwatched.intersection(self._seat.wagers)):
            self._unwatched.remove(name)
            self.side_bets.watch(name)
        raise Replay

    def _review(self, rolls: int) -> None:
        """Make things loose if new positions still turn up often. The next wait is doubled."""
        since, self._reviewed = rolls - self._reviewed, rolls
        often = since * _PATIENCE < self._worked_out**2
        self._review_at *= 2
        if often and self.registers.loosen(self._rows, self._seat.scene.terms.flats):
            self._forget_rows()
            self._worked_out, self._review_at = 0, _FIRST_REVIEW

    def _forget_rows(self) -> None:
        """Empty the graph. Rows point at each other, so each is unlinked to free it at once."""
        for row in (self.start, *self._rows.values()):
            row[:-1] = self._blank
            row[-1].kept = False
            row[-1].usual.clear()
            row[-1].careful.clear()
        self._rows.clear()
        self._seat.outcomes.forget()
        self.start, self._size, self._rolls_outside = self._first_row(), 0, 0

    def forget(self) -> None:
        """Empty the graph and the engine's cache."""
        self._entries = self.take_entries()
        self._forget_rows()
        self._alike.clear()
        self._moves.clear()
        self._engine.forget()
