"""Plays a strategy's rolls and commands from the engine cache, in place of a real table."""

from collections.abc import Collection, Hashable, Mapping
from dataclasses import dataclass, field
from typing import Any

from game.analysis.lab.engine_cache import (
    NOTHING,
    STANDS,
    Answers,
    Context,
    EngineCache,
    Outcome,
    Spot,
)
from game.analysis.lab.loose_wagers import LooseOutcomes, LooseWager, symbol_in
from game.analysis.lab.symbols import Guard, Symbol, call, exactly, larger, value_of
from game.analysis.strategy import Ending, Limits, Skipped, Strategy
from game.analysis.strategy.memory import Seen
from game.analysis.strategy.scene import Scene
from game.analysis.strategy.terms import Subject
from game.engine import commands as c
from game.engine.dependence import (
    Parts,
    Scope,
    is_all_or_nothing,
    parts_of,
    scope_after_roll,
    scope_of,
)
from game.engine.hand import Hand, Throw
from game.engine.state import Call, Layout

_WHOLE = Parts()
_OFF_ONCE = Call.OFF_ONCE
_STAKING = c.AddTo, c.SetTo
_MONEY = frozenset({"rack", "profit", "peak", "shooter profit"})
_MOST_SCOPES = 50_000
TOO_LITTLE = "{0} < {1}"  # The form of a test of the funds against the least that will do.


@dataclass(slots=True)
class Lines:
    """Which lines of a strategy the dealer has acted on, and why each was first refused."""

    heeded: set[int] = field(default_factory=set)
    refused: dict[int, str] = field(default_factory=dict)

    def absorb(self, later: "Lines") -> None:
        self.heeded |= later.heeded
        self.refused = later.refused | self.refused

    def includes(self, other: "Lines") -> bool:
        return self.heeded >= other.heeded and self.refused.keys() >= other.refused.keys()


class _LabScene(Scene):
    """A scene that tells who won without comparing symbols, since their signs are guarded."""

    __slots__ = ()

    def result_sign(self, subject: Subject) -> int:
        if not (results := self.seen.results):
            return 0
        names = self.terms.covered(subject, self.hand.puck.point)
        nets = [value_of(net) for bet, net in results if bet in names]
        won, lost = max(nets, default=0) > 0, min(nets, default=0) < 0
        return Scene.result_sign(self, subject) if won and lost else won - lost


class LabSeat:
    """A `Seat` in which any amount may be a symbol. `loose` are the bets whose wagers may be."""

    def __init__(self, engine: EngineCache, strategy: Strategy, loose: Collection[str] = ()):
        rules, self._counts_rolls = engine.rules, strategy.counts_rolls
        self._reads_money = not _MONEY.isdisjoint(strategy.reads)
        self.engine, self.context = engine, engine.context(Hand(), Layout())
        self.wagers: dict[str, Any] = {}  # Each is a `Spot` or a `LooseWager`.
        self.outcomes, self._loose = LooseOutcomes(engine, loose), loose
        self.scene: Scene = _LabScene(rules, Hand(), self.wagers, 0, 0, call=call)
        self.lines = Lines()
        self._parts: dict[Hashable, tuple[Parts, c.Command]] = {}
        self._same: dict[c.Command, c.Command] = {}
        self._numbers: dict[Hashable, int] = {}
        self._scopes: dict[Hashable, tuple[int, Scope, c.Command]] = {}

    def sit(
        self,
        wagers: dict[str, Any],
        context: Context,
        hand: Hand,
        held: Any,
        funds: Any,
        bankroll: Any,
    ) -> None:
        """Begin before a roll, with `held` on these wagers. `funds` are that and the rack."""
        self.scene.wagers = self.wagers = wagers
        self.scene.hand, self.context = hand, context
        self.held, self.funds, self._bankroll = held, funds, bankroll
        self.gain: Any = 0
        self._off_rack = held  # The funds less the rack.
        self.least: Any = 0  # The least funds with which the turn would have gone the same way.
        self._money_came_back = False  # So a later need may be less than `least`.
        self.short = False  # The rack could not cover something.
        self.ended = False  # At the stop-loss or the goal.
        self.booked: list[Outcome] = []  # Those with entries for the accounts.
        self._stood, self._settled = tuple(wagers.values()), list[Outcome]()
        if self._reads_money:
            self._show_money()

    def _show_money(self) -> None:
        """Bring the rack and the profit that the strategy reads up to date."""
        self.scene.rack = self.funds - self._off_rack
        self.scene.profit = self.funds - self._bankroll + self.gain

    def roll(self, throw: Throw, hands: Mapping[str, Hand] | None) -> Seen:
        """Settle a throw, with `hands` for the side bets whose trackers change what it does."""
        engine, scene, context = self.engine, self.scene, self.context
        outcomes, hand = self._settled, context.hand
        after, self.context, seen, settlements = context.throws.get(throw) or engine.thrown(
            context, throw
        )
        for spot in self._stood:
            if hands:
                hand = hands.get(spot.bet, context.hand)
                key = engine.settlement(spot.bet, context, hand, throw)
            else:
                key = settlements.get(spot.bet) or engine.settlement(spot.bet, context, hand, throw)
            if key == STANDS and spot.call is not _OFF_ONCE:
                continue
            answers = engine.settlements(spot.bet, key, context.calls, hand, throw)
            if type(spot) is Spot:
                if (outcome := answers[spot,]) is not NOTHING:
                    outcomes.append(outcome)
            elif answers[spot.symbol.value,] is not NOTHING:  # That holds for any stake.
                outcomes.append(self.outcomes.outcome(answers, (spot.symbol,)))
        before, scene.hand = scene.hand, self.context.hand
        if self._counts_rolls and after.rolls:
            scene.hand = scene.hand._replace(rolls=before.rolls + 1)
        if not outcomes:
            return seen
        if context.calls.orders and not self._affords_all(outcomes):
            self._roll_short(context, throw, hands or {})
        self._carry_out(outcomes)
        return Seen(*seen[:-1], tuple([result for each in outcomes for result in each.results]))

    def _roll_short(self, context: Context, throw: Throw, hands: Mapping[str, Hand]) -> None:
        """Settle again with the true rack, which cannot pay for every standing order."""
        apart = [each for each in self._settled if any(d.bet in hands for d in each.decided)]
        spots = [exactly(symbol_in(each)) for each in self._stood if each.bet not in hands]
        rack = exactly(self.funds - self._off_rack - sum([each.spent for each in apart]))
        whole = self.engine.roll(spots, context.calls, context.hand, throw, rack)
        self._settled[:] = [*apart, whole]

    def ending(self, limits: Limits) -> Ending | None:
        """The stop-loss or goal that the last roll reached, if any."""
        if not self._settled or (limits.stop_loss is None and limits.win_goal is None):
            return None
        guards = self.funds.guards if type(self.funds) is Symbol else []
        known, ending = len(guards), limits.ending(self.funds - self._bankroll + self.gain)
        guards[known:] = [guard._replace(usual=True) for guard in guards[known:]]
        self.ended = ending is not None
        return ending

    def say(self, line: int, command: c.Command) -> Skipped | None:
        """Carry a command out, bet by bet where it can be split, or tell why it is refused."""
        parts = _WHOLE if type(command) in _STAKING else self._parts_of(command)
        if parts.together and (outcomes := self._together(parts)) is not None:
            if not self._affords_all(outcomes):
                return self._refused_as_short(line, command)
            if self._heed(line, outcomes) and self._loose and type(command) is c.TakeOdds:
                self._together(parts)  # This settles that the next turn has no odds to add.
            return None
        if not parts.together and self._loose and self._said_in_turn(line, parts):
            return None
        outcome = self._call(command, None)
        if short := not self._affords(outcome.need):
            if is_all_or_nothing(command):
                return self._refused_as_short(line, command)
            outcome = self._call(command, exactly(self.funds - self._off_rack))
        if reason := outcome.refusal:
            self.lines.refused.setdefault(line, reason)
            return Skipped(line, reason, short)
        self._heed(line, [] if outcome is NOTHING else [outcome])
        return None

    def _heed(self, line: int, outcomes: list[Outcome]) -> bool:
        """Carry out a line's outcomes, and return whether there were any."""
        if outcomes:
            self.lines.heeded.add(line)
            self._carry_out(outcomes)
        return bool(outcomes)

    def _parts_of(self, command: c.Command) -> Parts:
        """The command split bet by bet, which caches far better than several stakes at once."""
        point = self.scene.hand.puck.point
        won = [n for each in self._settled for n in each.stayed] if type(command) is c.Press else ()
        key = id(command), point, len(won), *won, *self.wagers
        if (known := self._parts.get(key)) is None:
            if len(self._parts) > _MOST_SCOPES:
                self._parts.clear()
            commands, together = parts_of(self.engine.rules, command, point, self.wagers, won)
            shared = tuple([self._same.setdefault(each, each) for each in commands])
            known = self._parts[key] = Parts(shared, together and bool(shared)), command
        return known[0]

    def _together(self, parts: Parts) -> list[Outcome] | None:
        """What the parts change. None if any is refused."""
        outcomes = []
        for part in parts.commands:
            outcome = self._call(part, None)
            if outcome.refusal:
                return None
            if outcome is not NOTHING:
                outcomes.append(outcome)
        return outcomes

    def _said_in_turn(self, line: int, parts: Parts) -> bool:
        """Carry out the parts that are not refused. False if the whole must be asked instead."""
        changed, refused = False, not parts.commands
        for part in parts.commands:
            if (outcome := self._call(part, None)).refusal:
                refused = True
            elif outcome is not NOTHING:
                changed = self._heed(line, [outcome])
        return changed or not refused

    def _refused_as_short(self, line: int, command: c.Command) -> Skipped:
        """Refuse a command that the rack cannot cover.

        Only a line's first reason is kept, so the turn does not depend on the true rack.
        """
        if line not in self.lines.refused:
            rack = value_of(self.funds - self._off_rack)
            answers, inputs = self._question(command, rack)
            self.lines.refused[line] = answers[tuple(map(value_of, inputs))].refusal or ""
        return Skipped(line, self.lines.refused[line], True)

    def _call(self, command: c.Command, rack: int | None) -> Outcome:
        """What a command would do, with this rack or else one that cannot run short."""
        answers, inputs = self._question(command, rack)
        if self._loose or type(inputs[0]) is Symbol:
            return self.outcomes.outcome(answers, inputs, type(command) is c.TakeOdds)
        return answers[inputs]

    def _question(self, command: Any, rack: int | None) -> tuple[Answers, tuple[Any, ...]]:
        """Where a command's outcome is kept, and under which inputs."""
        point, kind = self.scene.hand.puck.point, type(command)
        key: Any
        if kind in _STAKING and (kind is c.SetTo or command.chips is None):
            key, amount = (kind, command.bet, point), command.amount
        else:  # Commands are slow to hash, so these go by id.
            key, amount = (kind, id(command), point), None
        number, (names, sees, looks_back), _ = self._scopes.get(key) or self._scope(key, command)
        last: list[Any] = []
        if looks_back:
            if names is None:
                names, sees, _ = self._scope_after_roll(number, command)
            last = self._last_roll(names)
        spots = list(self.wagers.values() if names is None else map(self.wagers.get, names))
        context, inputs = self.context, (amount, *spots, *last)
        asked = number, context.seen_as[sees], rack, len(spots)
        answers = self.engine.calls(asked, command, context, rack, len(spots))
        return answers, tuple(map(symbol_in, inputs)) if self._loose else inputs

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
        won = (d.bet for outcome in self._settled for d in outcome.decided if d.ratio.numerator > 0)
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

    def _affords_all(self, outcomes: list[Outcome]) -> bool:
        """Whether the rack covers these together. The signs of symbols are guarded already."""
        spent = [value_of(each.spent) for each in outcomes]
        self._money_came_back |= min(spent, default=0) < 0
        return max(spent, default=0) <= 0 or self._affords(sum([each.spent for each in outcomes]))

    def _affords(self, need: Any) -> bool:
        """Whether the rack holds this much."""
        if type(need) is not Symbol and need <= 0:
            return True
        least, funds = self._off_rack + need, self.funds
        if lacks := value_of(funds) < value_of(least):
            self.short = True
        else:
            self.least = larger(self.least, least) if self._money_came_back else least
        if type(funds) is Symbol:
            test = Symbol(funds.guards, lacks, TOO_LITTLE, funds, least)
            funds.guards.append(Guard(test, lacks, usual=True))
        return not lacks

    def _carry_out(self, outcomes: list[Outcome]) -> None:
        """Apply outcomes, removals first, since a come bet may travel to a spot just cleared."""
        wagers = self.wagers
        for outcome in outcomes:
            for name in outcome.gone:
                del wagers[name]
        for outcome in outcomes:
            for spot in outcome.put:
                wagers[spot.bet] = spot
            self.gain += outcome.gain
            self.held += outcome.held
            self._off_rack += outcome.spent
            if type(self.least) is Symbol or self.least:
                self._money_came_back |= value_of(outcome.need) != value_of(outcome.spent)
            if outcome.entries:
                self.booked.append(outcome)
            if outcome.calls is not None:
                self.context = self.engine.context(self.context.hand, outcome.calls)
        if type(self.held) is Symbol and LooseWager not in map(type, wagers.values()):
            self.held = self.held.value
        if self._reads_money:
            self._show_money()
