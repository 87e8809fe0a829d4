"""Plays a strategy's rolls and commands from the engine cache, in place of a real table."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from operator import attrgetter
from typing import Any, NamedTuple

from game.analysis.lab.engine_cache import (
    NOTHING,
    STANDS,
    Context,
    EngineCache,
    Last,
    Outcome,
    Spot,
)
from game.analysis.lab.loose_bets import Covered, LooseBets, LooseScene
from game.analysis.lab.money_formulas import Money, Threshold, of_money, reads_rack
from game.analysis.strategy import Ending, Limits, Skipped
from game.analysis.strategy.memory import Seen
from game.analysis.strategy.scene import Formula, Scene
from game.engine import commands as c
from game.engine.dependence import Scope, bets_after_roll, is_all_or_nothing, linked_bets, scope_of
from game.engine.hand import Hand, Throw
from game.engine.state import Call, Layout

_take_odds = lru_cache(maxsize=None)(c.TakeOdds)
_FUNDS = attrgetter("funds")
_OFF_ONCE = Call.OFF_ONCE
_MOST_SCOPES = 50_000


class Look(NamedTuple):
    """Something that a roll or a turn depended on, beyond the position."""

    at: Any  # A bet whose stake was read, or a function of `Money`.
    found: object
    assumed: bool = False  # It comes out the same for all who are not short, and play on.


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


class LabSeat:
    """A `Seat` that also records what a roll and the turn after it depended on."""

    def __init__(self, engine: EngineCache, counts_rolls: bool) -> None:
        rules, self._counts_rolls = engine.rules, counts_rolls
        self.engine, self.context = engine, engine.context(Hand(), Layout())
        self.wagers: dict[str, Any] = {}  # Each is a `Spot` or `Covered`.
        self.loose = LooseBets(engine, self.uncover)
        self._scene = LooseScene(rules, Hand(), self.wagers, 0, 0)
        self._scene.losers, self._scene.uncover = (), self.uncover
        self.scene: Scene = self._scene
        self.money, self.lines = Money(), Lines()
        self.looks: list[Look] = []
        self.booked: list[Outcome] = []  # Those with entries for the accounts.
        self.least = 0  # The least funds with which no more would have been refused.
        self.short = False  # The rack could not cover something.
        self.ended = False  # At the stop-loss or the goal.
        self.has_read_rack = False
        self._stood: tuple[Any, ...] = ()
        self._settled: list[Outcome] = []
        self._numbers: dict[c.Command, int] = {}
        self._scopes: dict[tuple[int, int | None], tuple[int, Scope, c.Command]] = {}
        self._linked = lru_cache(maxsize=1024)(self._linked_to)
        flats = self.scene.terms.flats.items()
        self._numbered = {  # The flat bets that have their number, by the point.
            point: frozenset(flat for odds, flat in flats if rules.bet(odds, point).number)
            for point in (None, *range(1, 13))
        }

    def sit(self, spots: tuple[Any, ...], context: Context, hand: Hand, held: int) -> None:
        """Begin from a position, with `money`. `held` is what the position's own stakes come to."""
        scene = self.scene
        scene.wagers = self.wagers = {spot.bet: spot for spot in spots}
        scene.hand, scene.rack, scene.profit = hand, self.money.funds - held, self.money.profit
        self.context, self.least, self._stood = context, 0, spots
        self.short = self.ended = False
        self._scene.losers = ()
        self.looks, self.booked, self._settled = [], [], []

    def uncover(self, name: str) -> Spot:
        """The wager that stood on a loose bet before the roll."""
        spot = self.loose.wagers[name]
        if type(self.wagers.get(name)) is Covered:
            self.wagers[name] = spot
            self.looks.append(Look(name, spot))
        elif name in self._scene.losers:
            self.looks.append(Look(name, spot))
        return spot

    def roll(
        self, throw: Throw, hands: Mapping[str, Hand] | None, losers: tuple[str, ...] = ()
    ) -> Seen:
        """Settle a throw, with `hands` for the side bets whose trackers change what it does.

        `losers` are covered bets that it loses, whose stakes `money` has been charged already.
        """
        engine, scene, context = self.engine, self.scene, self.context
        outcomes, hand = self._settled, context.hand
        after, self.context, seen, settlements = context.throws.get(throw) or engine.thrown(
            context, throw
        )
        self._scene.losers = losers
        for spot in self._stood:
            if spot.bet in losers:
                del self.wagers[spot.bet]
                continue
            if hands:
                hand = hands.get(spot.bet, context.hand)
                key = engine.settlement(spot.bet, context, hand, throw)
            else:
                key = settlements.get(spot.bet) or engine.settlement(spot.bet, context, hand, throw)
            if key == STANDS and spot.call is not _OFF_ONCE:
                continue
            if type(wager := spot) is Covered:
                if key in spot.rests:
                    continue
                wager = self.uncover(spot.bet)
            outcome = engine.settled(wager, key, context.calls, hand, throw)
            if outcome is not NOTHING:
                outcomes.append(outcome)
        rolls, scene.hand = scene.hand.rolls + 1, self.context.hand
        if self._counts_rolls and after.rolls:
            scene.hand = scene.hand._replace(rolls=rolls)
        if not outcomes:
            return seen
        if context.calls.orders and not self._affords(-sum(each.paid for each in outcomes)):
            self._roll_short(context, throw, hands or {})
        self._carry_out(outcomes)
        results: tuple[tuple[str, int], ...] = ()
        for outcome in outcomes:
            results += outcome.results
            scene.profit += outcome.gain
        return Seen(*seen[:-1], results)

    def _roll_short(self, context: Context, throw: Throw, hands: Mapping[str, Hand]) -> None:
        """Settle again with the true rack, which cannot pay for every standing order."""
        self.looks.append(Look(_FUNDS, self.money.funds))
        apart = [each for each in self._settled if any(d.bet in hands for d in each.decided)]
        spots = self._spots([name for name in self.wagers if name not in hands])
        rack = self.scene.rack + sum(each.paid for each in apart)
        whole = self.engine.roll(filter(None, spots), context.calls, context.hand, throw, rack)
        self._settled[:] = [*apart, whole]

    def read(self, formula: Formula, shaped: Callable[[int], int] | None = None) -> int:
        scene, money = self.scene, self.money
        scene.peak = max(money.peak, scene.profit)
        scene.shooter_start = scene.profit if scene.seen.seven_out else money.shooter_start
        answer = formula.value(scene)
        answer = shaped(answer) if shaped else answer
        self.has_read_rack = self.has_read_rack or reads_rack(formula)
        if not isinstance(ask := of_money(formula, self.scene, self.money), int):
            self.looks.append(Look((lambda money: shaped(ask(money))) if shaped else ask, answer))
        return answer

    def ending(self, limits: Limits) -> Ending | None:
        if limits.stop_loss is None and limits.win_goal is None:
            return None
        gain, ending = self.scene.profit - self.money.profit, limits.ending(self.scene.profit)
        self.looks.append(Look(lambda money: limits.ending(money.profit + gain), ending, True))
        self.ended = ending is not None
        return ending

    def say(self, line: int, command: c.Command) -> Skipped | None:
        refused = self.lines.refused
        if type(command) is c.TakeOdds and (outcomes := self._odds(command)) is not None:
            if not outcomes:
                return None
            if self._affords(-sum([each.paid for each in outcomes])):
                self.lines.heeded.add(line)
                self._carry_out(outcomes)
                return None
            if line in refused:
                return Skipped(line, refused[line], True)
        outcome = self._call(command, None)
        if short := outcome.need > 0 and not self._affords(outcome.need):
            if not is_all_or_nothing(command):
                self.looks.append(Look(_FUNDS, self.money.funds))
            elif line in refused:
                return Skipped(line, refused[line], True)
            outcome = self._call(command, self.scene.rack)
        if reason := outcome.refusal:
            refused.setdefault(line, reason)
            return Skipped(line, reason, short)
        if outcome is not NOTHING:
            self.lines.heeded.add(line)
            self._carry_out([outcome])
        return None

    def _call(self, command: c.Command, rack: int | None) -> Outcome:
        """What a command would do, with this rack or else one that cannot run short."""
        point = self.scene.hand.puck.point
        known = self._scopes.get((id(command), point)) or self._scope(command, point)
        number, (names, sees, looks_back), _ = known
        last = None
        if looks_back:
            names = self._bets_after_roll(command) if names is None else names
            last = self._last_roll(names)
        spots = self._spots(self.wagers if names is None else names)
        key = number, self.context.seen_as[sees], rack, last, *spots
        return self.engine.call(key, command, spots, self.context, last, rack)

    def _scope(self, command: c.Command, point: int | None) -> tuple[int, Scope, c.Command]:
        """A command's number and scope. Commands are slow to hash, so these are kept by id."""
        if len(self._scopes) > _MOST_SCOPES:
            self._scopes.clear()
        number = self._numbers.setdefault(command, len(self._numbers))
        known = number, scope_of(self.engine.rules, command, point), command
        self._scopes[id(command), point] = known
        return known

    def _spots(self, names: Iterable[str]) -> list[Spot | None]:
        spots = map(self.wagers.get, names)
        if not self.loose.names:
            return list(spots)
        return [self.uncover(spot.bet) if type(spot) is Covered else spot for spot in spots]

    def _bets_after_roll(self, command: c.Command) -> tuple[str, ...] | None:
        won = (d.bet for outcome in self._settled for d in outcome.decided if d.ratio.numerator > 0)
        gone = (spot.bet for spot in self._stood if spot.bet not in self.wagers)
        names = bets_after_roll(command, won, gone)
        return names and self._linked(names)

    def _linked_to(self, names: tuple[str, ...]) -> tuple[str, ...]:
        rules = self.engine.rules
        return tuple(dict.fromkeys(n for name in names for n in linked_bets(rules, name) or ()))

    def _last_roll(self, names: tuple[str, ...] | None) -> Last:
        """The last roll's wagers and outcomes, as far as these bets took part in it."""
        stood = [spot for spot in self._stood if names is None or spot.bet in names]
        spots = tuple(self.uncover(each.bet) if type(each) is Covered else each for each in stood)
        losses = [each.lost for each in spots if each.lost and each.bet in self._scene.losers]
        return spots, tuple(
            outcome
            for outcome in (*(each.outcomes[0] for each in losses), *self._settled)
            if names is None or any(bet in names for bet, _ in outcome.results)
        )

    def _odds(self, command: c.TakeOdds) -> list[Outcome] | None:
        """What taking odds changes, asked one flat bet at a time, which caches better.

        None if the command must be asked whole: it names its flat bet, or may be refused.
        """
        numbered = self._numbered[self.scene.hand.puck.point]
        flats = [name for name in self.wagers if name in numbered]
        if command.flat or not flats:
            return None
        outcomes = []
        for flat in flats:
            outcome = self._call(_take_odds(command.size, flat), None)
            if outcome.refusal:
                return None
            if outcome is not NOTHING:
                outcomes.append(outcome)
        return outcomes

    def _affords(self, need: int) -> bool:
        if need <= 0:
            return True
        funds = self.money.funds
        least = funds - self.scene.rack + need
        self.looks.append(Look(Threshold(True, least, True), funds >= least, True))
        if funds < least:
            self.short = True
        elif least > self.least:
            self.least = least
        return funds >= least

    def _carry_out(self, outcomes: list[Outcome]) -> None:
        """Apply outcomes, removals first, since a come bet may travel to a spot just cleared."""
        wagers = self.wagers
        for outcome in outcomes:
            for name in outcome.gone:
                del wagers[name]
        for outcome in outcomes:
            for spot in outcome.put:
                wagers[spot.bet] = spot
            self.scene.rack += outcome.paid
            if outcome.entries:
                self.booked.append(outcome)
            if outcome.calls is not None:
                self.context = self.engine.context(self.context.hand, outcome.calls)
