"""Settles one roll in every session, bet by bet, from the engine's cached answers."""

from collections.abc import Collection, Hashable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from itertools import chain

from game.analysis.lab.engine_cache import (
    STANDS,
    Context,
    EngineCache,
    Outcome,
    Spot,
    Verdict,
)
from game.analysis.lab.lockstep.amounts import Amounts, Total, Who, total_of, union, without
from game.analysis.lab.lockstep.bets import Bets, Outcomes
from game.analysis.lab.lockstep.cases import Cases, but, only, split
from game.analysis.lab.lockstep.hands import Hands
from game.analysis.lab.lockstep.orders import Order
from game.engine.hand import Hand, Throw
from game.engine.state import Call, Layout

Keyed = list[tuple[int, Who]]  # Sessions by their settlement key.
Exceptional = Mapping[str, Keyed]  # By bet, those for whom it is not the usual one.
_Alike = tuple[Outcomes, Who]  # What one kind of throw does to a bet, and all of its sessions.
_WHOLE = ""  # Stands for a bet where whole layouts were settled at once.


@dataclass
class Settled:
    """The last roll: by bet, the wagers that stood for it, and then what became of them."""

    stood: dict[str, dict[Spot, Who]]
    were_up: dict[str, Who]
    outcomes: dict[str, list[_Alike]]  # Those of whole layouts are under `_WHOLE`.
    gain: Amounts
    short: Who = 0  # Whose rack could not pay for every standing order.

    def decided(self, name: str) -> dict[int, dict[Outcome, Who]]:
        """The outcomes that decided a bet, by its stake."""
        by_stake: dict[int, dict[Outcome, Who]] = {}
        for outcomes, _ in (*self.outcomes.get(name, ()), *self.outcomes.get(_WHOLE, ())):
            for outcome, who in outcomes:
                for each in outcome.decided:
                    if each.bet == name:
                        found = by_stake.setdefault(each.stake, {})
                        found[outcome] = found[outcome] | who if outcome in found else who
        return by_stake

    def verdicts(self, names: Collection[str]) -> Iterator[tuple[Verdict, Who]]:
        """How these bets were decided, and for whom. A verdict may come more than once."""
        for name in (*names, _WHOLE):
            for outcomes, everyone in self.outcomes.get(name, ()):
                usual = outcomes[0][0].verdicts  # The stake seldom makes a difference.
                for outcome, who in outcomes:
                    if outcome.verdicts != usual:
                        everyone ^= who
                        yield from ((each, who) for each in outcome.verdicts if each.bet in names)
                for each in usual:
                    if each.bet in names:
                        yield each, everyone

    def winners(self, who: Who, still_up: bool) -> dict[str, Who]:
        """By bet, who among these won it. With `still_up`, only those for whom it stayed up."""
        found: dict[str, Who] = {}
        for (name, _, won, stayed), by in self.verdicts(self.were_up):
            if (stayed if still_up else won) and (by := by & who):
                found[name] = found[name] | by if name in found else by
        return found


class Settler:
    def __init__(self, engine: EngineCache, hands: Hands) -> None:
        self._engine, self._hands = engine, hands
        self._examples: dict[tuple[str, int], tuple[Layout, Hand, Throw]] = {}
        self._keys: dict[Hashable, int] = {}

    def settle(self, bets: Bets, exceptions: Exceptional) -> Settled:
        """Settle the throw that the hands have just had."""
        by_bet = {
            name: outcomes
            for name, holders in bets.spots.items()
            if holders and (outcomes := self._outcomes(name, bets, exceptions))
        }
        left = bets.rack + (back := _returned(by_bet))
        if short := left.negative & bets.limited:
            by_bet = self._with_true_racks(by_bet, bets, short, exceptions)
            left = bets.rack + (back := _returned(by_bet))
        gain = back.only(bets.counted) - _taken(by_bet, bets.counted)
        stood = {name: holders.copy() for name, holders in bets.spots.items()}
        settled = Settled(stood, bets.up.copy(), by_bet, gain, short)
        bets.spend(left, any_back=True)
        bets.profit += gain
        groups = chain.from_iterable(by_bet.values())
        bets.carry_out(chain.from_iterable([outcomes for outcomes, _ in groups]))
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

    def _outcomes(self, name: str, bets: Bets, exceptions: Exceptional) -> list[_Alike]:
        holders, up, keys = bets.spots[name], bets.up[name], self._usual_keys(name, bets)
        if unusual := exceptions.get(name):
            keys = but(keys, union([who for _, who in unusual])) + unusual
        if bets.any_called and any(spot.call is Call.OFF_ONCE for spot in holders):
            keys.append((STANDS, without(up, union(who for _, who in keys))))
        groups = []
        for key, who in keys:
            if who := who & up:
                answers = self._engine.settlements(name, key, *self._examples[name, key])
                if len(holders) == 1:
                    outcomes = [(answers[*holders,], who)]
                else:
                    each = holders.items()
                    outcomes = [(answers[spot,], by) for spot, its in each if (by := who & its)]
                groups.append((outcomes, who))
        return groups

    def _with_true_racks(
        self, by_bet: dict[str, list[_Alike]], bets: Bets, short: Who, exceptions: Exceptional
    ) -> dict[str, list[_Alike]]:
        """Settle these sessions again as whole layouts. Exceptional side bets stay as they are."""
        apart = {name: union(who for _, who in each) for name, each in exceptions.items()}
        again = {name: without(short, apart.get(name, 0)) for name in bets.spots}
        kept = {
            name: [(only(outcomes, left), left) for outcomes, left in but(groups, again[name])]
            for name, groups in by_bet.items()
        }
        racks = bets.rack + _returned(kept)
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
        return {**kept, _WHOLE: [(whole, short)]}


def _returned(by_bet: dict[str, list[_Alike]]) -> Amounts:
    """What the outcomes bring to the racks."""
    total = Total()
    for outcomes, everyone in chain.from_iterable(by_bet.values()):
        if numbers := [(-each.spent, who) for each, who in outcomes if each.spent]:
            total.add(numbers, everyone)
    return total.amounts()


def _taken(by_bet: dict[str, list[_Alike]], counted: Who) -> Amounts:
    """What the outcomes take off the felt in these sessions."""
    each_bet = [
        [(-each.held, who & counted) for some, _ in groups for each, who in some if each.held]
        for groups in by_bet.values()
    ]
    return total_of(list(filter(None, each_bet)))
