"""Plays a strategy's rolls and commands from the engine cache, in place of a real table."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from typing import Any

from game.analysis.lab.engine_cache import (
    NOTHING,
    STANDS,
    Context,
    EngineCache,
    Entry,
    Outcome,
    Spot,
)
from game.analysis.strategy import Ending, Limits, Skipped, Strategy
from game.analysis.strategy.memory import Seen
from game.analysis.strategy.scene import Scene
from game.engine import commands as c
from game.engine.dependence import (
    Scope,
    is_all_or_nothing,
    scope_after_roll,
    scope_of,
)
from game.engine.hand import Hand, Throw
from game.engine.parts import Way, parts_of
from game.engine.state import Call, Layout

_STAKING = c.AddTo, c.SetTo
_MOST_SCOPES = 50_000


@dataclass(slots=True)
class Lines:
    """Which lines of a strategy the dealer has acted on, and why each was first refused."""

    heeded: set[int] = field(default_factory=set)
    refused: dict[int, str] = field(default_factory=dict)

    def absorb(self, later: "Lines") -> None:
        self.heeded |= later.heeded
        self.refused = later.refused | self.refused


class LabSeat:
    """A `Seat` for one session. Its scene has the rack and the profit."""

    def __init__(self, engine: EngineCache, strategy: Strategy) -> None:
        self.engine, self._counts_rolls = engine, strategy.counts_rolls
        self.scene, self.lines = Scene(engine.rules, Hand(), {}, 0, 0), Lines()
        self._parts: dict[Hashable, tuple[tuple[c.Command, ...], c.Command]] = {}
        self._same: dict[c.Command, c.Command] = {}
        self._numbers: dict[Hashable, int] = {}
        self._scopes: dict[Hashable, tuple[int, Scope, c.Command]] = {}
        self.sit({}, engine.context(Hand(), Layout()), Hand(), 0, 0)

    def sit(
        self, wagers: dict[str, Spot], context: Context, hand: Hand, rack: int, profit: int
    ) -> None:
        """Begin before a roll."""
        scene, self.context, self.lowest_rack = self.scene, context, rack
        scene.wagers = self.wagers = wagers
        scene.hand, scene.rack, scene.profit = hand, rack, profit
        self.short = False  # The rack could not cover something.
        self.ended = False  # At the stop-loss or the goal.
        self.entries: list[Entry] = []  # For the accounts.
        self._stood, self._settled = tuple(wagers.values()), list[Outcome]()

    def roll(self, throw: Throw, hands: Mapping[str, Hand]) -> Seen:
        """Settle a throw, with `hands` for the side bets whose trackers change what it does."""
        engine, scene, context, outcomes = self.engine, self.scene, self.context, self._settled
        after, self.context, seen, settlements = engine.thrown(context, throw)
        for spot in self._stood:
            name, hand = spot.bet, hands.get(spot.bet, context.hand)
            key = (name not in hands and settlements.get(name)) or engine.settlement(
                name, context, hand, throw
            )
            if key != STANDS or spot.call is Call.OFF_ONCE:
                outcome = engine.settlements(name, key, context.calls, hand, throw)[spot,]
                if outcome is not NOTHING:
                    outcomes.append(outcome)
        before, scene.hand = scene.hand, self.context.hand
        if self._counts_rolls and after.rolls:
            scene.hand = scene.hand._replace(rolls=before.rolls + 1)
        if not outcomes:
            return seen
        if context.calls.orders and not self._affords(sum([each.spent for each in outcomes])):
            self._roll_short(context, throw, hands)
        self._carry_out(outcomes)
        return Seen(*seen[:-1], tuple([result for each in outcomes for result in each.results]))

    def _roll_short(self, context: Context, throw: Throw, hands: Mapping[str, Hand]) -> None:
        """Settle again with the true rack, which cannot pay for every standing order."""
        apart = [each for each in self._settled if any(d.bet in hands for d in each.decided)]
        spots = [each for each in self._stood if each.bet not in hands]
        rack = self.scene.rack - sum([each.spent for each in apart])
        whole = self.engine.roll(spots, context.calls, context.hand, throw, rack)
        self._settled[:] = [*apart, whole]

    def ending(self, limits: Limits) -> Ending | None:
        ending = limits.ending(self.scene.profit)
        self.ended = ending is not None
        return ending

    def say(self, line: int, command: c.Command) -> Skipped | None:
        """Carry a command out, bet by bet where it can be split, or tell why it is refused."""
        outcomes = [self._call(part, None) for part in self._parts_of(command)]
        if is_split := bool(outcomes) and not any(each.refusal for each in outcomes):
            need = sum([each.spent for each in outcomes])
        else:
            outcomes = [self._call(command, None)]
            need = outcomes[0].need
        if short := not self._affords(need):
            if line in self.lines.refused and (is_split or is_all_or_nothing(command)):
                return Skipped(line, self.lines.refused[line], True)  # Only the first is kept.
            outcomes = [self._call(command, self.scene.rack)]
        if reason := outcomes[0].refusal:
            self.lines.refused.setdefault(line, reason)
            return Skipped(line, reason, short)
        if outcomes := [each for each in outcomes if each is not NOTHING]:
            self.lines.heeded.add(line)
            self._carry_out(outcomes)
        return None

    def _parts_of(self, command: c.Command) -> tuple[c.Command, ...]:
        """Any parts that are asked together, which cache far better than several stakes at once."""
        if type(command) in _STAKING:
            return ()
        point = self.scene.hand.puck.point
        won = [n for each in self._settled for n in each.stayed] if type(command) is c.Press else ()
        key = id(command), point, len(won), *won, *self.wagers
        if (known := self._parts.get(key)) is None:
            if len(self._parts) > _MOST_SCOPES:
                self._parts.clear()
            way, parts = parts_of(self.engine.rules, command, point, self.wagers, won)
            parts = parts if way not in (Way.IN_TURN, Way.PUT_BACK) else ()
            shared = tuple([self._same.setdefault(each, each) for _, each in parts])
            known = self._parts[key] = shared, command
        return known[0]

    def _call(self, command: Any, rack: int | None) -> Outcome:
        """What a command would do, with this rack or else one that cannot run short."""
        point, kind = self.scene.hand.puck.point, type(command)
        key: Any
        if kind in _STAKING and (kind is c.SetTo or command.chips is None):
            key, amount = (kind, command.bet, point), command.amount
        else:  # Commands are slow to hash, so these go by id.
            key, amount = (kind, id(command), point), None
        number, (names, sees, looks_back, _), _ = self._scopes.get(key) or self._scope(key, command)
        last: list[Any] = []
        if looks_back:
            if names is None:
                names, sees, *_ = self._scope_after_roll(number, command)
            last = self._last_roll(names)
        spots = list(self.wagers.values() if names is None else map(self.wagers.get, names))
        asked = number, self.context.seen_as[sees], rack, len(spots)
        answers = self.engine.calls(asked, command, self.context, rack, len(spots))
        return answers[amount, *spots, *last]

    def _scope(self, key: tuple[type, Any, int | None], command: Any) -> tuple[int, Scope, Any]:
        """A command's number and scope. The command is kept so that its id stays its own."""
        if len(self._scopes) > _MOST_SCOPES:
            self._scopes.clear()
        alike = key[:2] if isinstance(key[1], str) else command
        number = self._numbers.setdefault(alike, len(self._numbers))
        known = self._scopes[key] = number, scope_of(self.engine.rules, command, key[2]), command
        return known

    def _scope_after_roll(self, number: int, command: c.Command) -> Scope:
        """The scope of a command such as a bare `press`, whose bets follow from the last roll."""
        won = (each.bet for outcome in self._settled for each in outcome.verdicts if each.won)
        gone = (spot.bet for spot in self._stood if spot.bet not in self.wagers)
        key = number, tuple(won), tuple(gone)
        if (known := self._scopes.get(key)) is None:
            scope = scope_after_roll(self.engine.rules, command, *key[1:])
            known = self._scopes[key] = number, scope, command
        return known[1]

    def _last_roll(self, names: tuple[str, ...] | None) -> list[Any]:
        """The last roll's wagers and outcomes, as far as these bets took part in it."""
        if names is None:
            return [*self._stood, *self._settled]
        return [
            *(spot for spot in self._stood if spot.bet in names),
            *(each for each in self._settled if any(bet in names for bet, _ in each.results)),
        ]

    def _affords(self, need: int) -> bool:
        """Whether the rack holds this much."""
        if (left := self.scene.rack - need) < 0:
            self.short = True
        elif left < self.lowest_rack:
            self.lowest_rack = left
        return left >= 0

    def _carry_out(self, outcomes: list[Outcome]) -> None:
        """Apply outcomes, removals first, since a come bet may travel to a spot just cleared."""
        wagers, scene = self.wagers, self.scene
        for outcome in outcomes:
            for name in outcome.gone:
                del wagers[name]
        for outcome in outcomes:
            for spot in outcome.put:
                wagers[spot.bet] = spot
            scene.profit += outcome.gain
            scene.rack -= outcome.spent
            self.entries += outcome.entries
            if outcome.calls is not None:
                self.context = self.engine.context(self.context.hand, outcome.calls)
