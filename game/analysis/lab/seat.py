"""Plays a strategy's rolls and commands from the engine cache, in place of a real table."""

from collections.abc import Callable
from functools import lru_cache

from game.analysis.lab.engine_cache import NOTHING, Context, EngineCache, Last, Outcome, Spot
from game.analysis.lab.profit_formulas import OfProfit, of_profit, size_of
from game.analysis.strategy import Ending, Limits, Skipped
from game.analysis.strategy.memory import Seen
from game.analysis.strategy.scene import Formula, Scene
from game.engine import commands as c
from game.engine.hand import Hand, Throw
from game.engine.state import Layout

NEVER = 2**30 - 1  # Python compares numbers up to this one fastest.

_take_odds = lru_cache(maxsize=None)(c.TakeOdds)


class LabSeat:
    """A `Seat` that also records how a roll and the turn after it depended on money."""

    def __init__(self, engine: EngineCache) -> None:
        rules = engine.rules
        self.engine, self.context = engine, engine.context(Hand(), Layout())
        self.wagers: dict[str, Spot] = {}
        self.scene = Scene(rules, Hand(), self.wagers, 0, 0)
        self.lines_heeded: set[int] = set()
        self.lines_refused: dict[int, str] = {}
        # Each look at money with its weight in the cache and its answer, if they are being noted.
        self.asked: list[tuple[OfProfit, int, int]] | None = None
        self.least = -NEVER  # The least profit at which all would have gone the same way.
        self.exact = False  # It went this way only at this very profit.
        self._last: Last = (), ()
        self._advance = lru_cache(maxsize=8192)(rules.advance)
        flats = self.scene.terms.flats.items()
        self._numbered = {  # The flat bets that have their number, by the point.
            point: frozenset(flat for odds, flat in flats if rules.bet(odds, point).number)
            for point in (None, *range(1, 13))
        }

    def sit(
        self, spots: tuple[Spot, ...], context: Context, hand: Hand, rack: int, profit: int
    ) -> None:
        scene = self.scene
        scene.wagers = self.wagers = {spot.bet: spot for spot in spots}
        scene.hand, scene.rack, scene.profit = hand, rack, profit
        self.context, self.least, self.exact, self._last = context, -NEVER, False, (spots, ())

    def roll(self, throw: Throw) -> tuple[Seen, int]:
        """Settle a throw. Returns what the strategy saw of it, and the stakes decided."""
        engine, scene, context, spots = self.engine, self.scene, self.context, self._last[0]
        hand, outcomes = scene.hand, []
        after, self.context, seen, settlements = context.throws.get(throw) or engine.thrown(
            context, throw
        )
        for spot in spots:
            key = settlements.get(spot.bet) or engine.settlement(spot.bet, context, hand, throw)
            if (outcome := spot.outcomes.get(key)) is None:
                outcome = spot.outcomes[key] = engine.roll([spot], context.calls, hand, throw, None)
            if outcome is not NOTHING:
                outcomes.append(outcome)
        scene.hand = after if hand is context.hand else self._advance(hand, throw)
        if not outcomes:
            return seen, 0
        if context.calls.orders and not self._affords(sum(each.need for each in outcomes)):
            outcomes = [engine.roll(spots, context.calls, hand, throw, scene.rack)]
        self._last = spots, tuple(outcomes)
        self._carry_out(outcomes)
        results: tuple[tuple[str, int], ...] = ()
        staked = gain = 0
        for outcome in outcomes:
            results += outcome.results
            staked += outcome.staked
            gain += outcome.gain
        scene.profit += gain
        if self.least > -NEVER:
            self.least += gain
        return Seen(*seen[:-1], results), staked

    def read(self, formula: Formula, shaped: Callable[[int], int] | None = None) -> int:
        answer = formula.value(self.scene)
        answer = shaped(answer) if shaped else answer
        if self.asked is not None and not isinstance(ask := of_profit(formula, self.scene), int):
            whole = (lambda profit: shaped(ask(profit))) if shaped else ask
            self.asked.append((whole, size_of(formula) + bool(shaped), answer))
        return answer

    def ending(self, limits: Limits) -> Ending | None:
        if limits.stop_loss is not None:
            self.least = max(self.least, 1 - limits.stop_loss)
        ending = limits.ending(self.scene.profit)
        self.exact |= ending is not None
        return ending

    def say(self, line: int, command: c.Command) -> Skipped | None:
        call, scene = self.engine.call, self.scene
        if type(command) is c.TakeOdds and command.flat is None and self._odds(line, command):
            return None
        outcome = call(command, self.wagers, self.context, self._last, None)
        if short := not self._affords(outcome.need):
            outcome = call(command, self.wagers, self.context, self._last, scene.rack)
        if reason := outcome.refusal:
            self.lines_refused[line] = min(reason, self.lines_refused.get(line, reason))
            return Skipped(line, reason, short)
        if outcome is not NOTHING:
            self.lines_heeded.add(line)
            self._carry_out([outcome])
        return None

    def _odds(self, line: int, command: c.TakeOdds) -> bool:
        """Take odds one flat bet at a time, which caches better. False if any would be refused."""
        flats = self._numbered[self.scene.hand.puck.point].intersection(self.wagers)
        call, outcomes, need = self.engine.call, [], 0
        for flat in flats:
            outcome = call(
                _take_odds(command.size, flat), self.wagers, self.context, ((), ()), None
            )
            if outcome.refusal:
                return False
            if outcome is not NOTHING:
                outcomes.append(outcome)
                need += outcome.need
        if not outcomes:
            return bool(flats)
        if not self._affords(need):
            return False
        self.lines_heeded.add(line)
        self._carry_out(outcomes)
        return True

    def _affords(self, need: int) -> bool:
        spare = self.scene.rack - need
        if spare < 0:
            self.exact = True
        elif self.scene.profit - spare > self.least:
            self.least = self.scene.profit - spare
        return spare >= 0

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
            if outcome.calls is not None:
                self.context = self.engine.context(self.context.hand, outcome.calls)
