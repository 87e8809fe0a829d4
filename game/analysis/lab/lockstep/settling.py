"""Settles one roll in every session, bet by bet, from the engine's cached answers."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Literal

from game.analysis.lab.engine_cache import (
    NOTHING,
    STANDS,
    Context,
    EngineCache,
    Outcome,
    Spot,
    Verdict,
)
from game.analysis.lab.lockstep.amounts import Amounts, Who, total_of, union, without
from game.analysis.lab.lockstep.bets import Bets, Outcomes
from game.analysis.lab.lockstep.cases import Cases, but, only, split
from game.analysis.lab.lockstep.hands import Hands
from game.analysis.lab.lockstep.orders import Order
from game.engine.hand import Hand, Throw
from game.engine.state import Call, Layout

Keyed = list[tuple[int, Who]]  # Sessions by their settlement key.
Exceptional = Mapping[str, Keyed]  # By bet, those for whom it is not the usual one.


@dataclass
class Settled:
    """The last roll: by bet, the wagers that stood for it, and then what became of them."""

    stood: dict[str, dict[Spot, Who]]
    were_up: dict[str, Who]
    outcomes: Outcomes
    gain: Amounts
    short: Who = 0  # Whose rack could not pay for every standing order.

    @cached_property
    def decided(self) -> dict[str, dict[Outcome, Who]]:
        """By bet, the outcomes that decided it."""
        by_bet: dict[str, dict[Outcome, Who]] = {}
        for outcome, who in self.outcomes:
            for name, _ in outcome.results:
                decided = by_bet.setdefault(name, {})
                decided[outcome] = decided[outcome] | who if outcome in decided else who
        return by_bet

    @cached_property
    def verdicts(self) -> dict[Verdict, Who]:
        found: dict[Verdict, Who] = {}
        for outcome, who in self.outcomes:
            for verdict in outcome.verdicts:
                found[verdict] = found[verdict] | who if verdict in found else who
        return found

    def winners(self, who: Who, still_up: bool) -> dict[str, Who]:
        """By bet, who among these won it. With `still_up`, only those for whom it stayed up."""
        found: dict[str, Who] = {}
        for (name, _, won, stayed), by in self.verdicts.items():
            if (stayed if still_up else won) and (by := by & who):
                found[name] = found.get(name, 0) | by
        return found


class Settler:
    def __init__(self, engine: EngineCache, hands: Hands) -> None:
        self._engine, self._hands = engine, hands
        self._examples: dict[tuple[str, int], tuple[Layout, Hand, Throw]] = {}
        self._keys: dict[Hashable, int] = {}

    def settle(self, bets: Bets, exceptions: Exceptional) -> Settled:
        """Settle the throw that the hands have just had."""
        each_bet = [
            outcomes
            for name, holders in bets.spots.items()
            if holders and (outcomes := self._outcomes(name, bets, exceptions))
        ]
        left = bets.rack - (spent := _total(each_bet, "spent"))
        if short := left.negative & bets.limited:
            each_bet = self._with_true_racks(each_bet, bets, short, exceptions)
            left = bets.rack - (spent := _total(each_bet, "spent"))
        gain = _total(each_bet, "held") - spent
        stood = {name: holders.copy() for name, holders in bets.spots.items()}
        everything = [each for outcomes in each_bet for each in outcomes]
        settled = Settled(stood, bets.up.copy(), everything, gain, short)
        bets.spend(left, any_back=True)
        bets.profit += gain
        bets.carry_out(everything)
        return settled

    def key(self, name: str, context: Context, hand: Hand, throw: Throw) -> int:
        """The settlement key, for which one example is kept to ask the engine about."""
        if (key := self._keys.get(case := (name, context, hand, throw))) is None:
            key = self._keys[case] = self._engine.settlement(*case)
            self._examples.setdefault((name, key), (context.calls, hand, throw))
        return key

    def _usual_key(
        self, name: str, orders: tuple[Order, ...], context: Context, throw: Throw
    ) -> int | None:
        if orders:
            context = self._engine.context(context.hand, context.calls._replace(orders=orders))
        key = self.key(name, context, context.hand, throw)
        return None if key == STANDS else key

    def _usual_keys(self, name: str, bets: Bets) -> Keyed:
        """The sessions in which the throw settles a bet, with every tracker empty."""
        by_throw = self._hands.by_throw
        if name not in bets.orders:
            return by_throw(name, partial(self._usual_key, name, ()))
        keys: Keyed = []
        for orders, who in bets.orders.on([name], bets.up[name]):
            keys += only(by_throw(orders or name, partial(self._usual_key, name, orders)), who)
        return keys

    def _outcomes(self, name: str, bets: Bets, exceptions: Exceptional) -> Outcomes:
        holders, up, keys = bets.spots[name], bets.up[name], self._usual_keys(name, bets)
        if unusual := exceptions.get(name):
            keys = but(keys, union([who for _, who in unusual])) + unusual
        if bets.any_called and any(spot.call is Call.OFF_ONCE for spot in holders):
            keys.append((STANDS, without(up, union(who for _, who in keys))))
        outcomes = []
        for key, who in keys:
            if who := who & up:
                answers = self._engine.settlements(name, key, *self._examples[name, key])
                for spot, its_holders in holders.items():
                    found = who & its_holders if len(holders) > 1 else who
                    if found and (outcome := answers[spot,]) is not NOTHING:
                        outcomes.append((outcome, found))
        return outcomes

    def _with_true_racks(
        self, each_bet: list[Outcomes], bets: Bets, short: Who, exceptions: Exceptional
    ) -> list[Outcomes]:
        """Settle these sessions again as whole layouts. Exceptional side bets stay as they are."""
        apart = {name: union(who for _, who in each) for name, each in exceptions.items()}
        again = {name: without(short, apart.get(name, 0)) for name in bets.spots}
        kept = [
            [(o, left) for o, who in outcomes if (left := without(who, again[_bet_of(o)]))]
            for outcomes in each_bet
        ]
        racks = bets.rack - _total(kept, "spent")
        cases: Cases = [
            ((context.calls._replace(orders=orders), context.hand, throw, rack), who)
            for orders, ordering in bets.orders.on(bets.spots, short)
            for context, there in self._hands.before(ordering)
            for throw, throwing in self._hands.thrown(there)
            for rack, who in racks.by_value(throwing)
        ]
        for name, holders in bets.spots.items():
            cases = split(cases, holders, bets.up[name] & again[name])
        whole = [
            (self._engine.roll(filter(None, spots), calls, hand, throw, rack), who)
            for (calls, hand, throw, rack, *spots), who in cases
        ]
        return [*kept, whole]


def _bet_of(outcome: Outcome) -> str:
    """The one bet that a roll's outcome is for."""
    return outcome.gone[0] if outcome.gone else outcome.results[0][0]


def _total(each_bet: list[Outcomes], amount: Literal["held", "spent"]) -> Amounts:
    return total_of([[(getattr(each, amount), who) for each, who in by] for by in each_bet])
