"""Every session's bets and money, and what the engine's outcomes do to them."""

from collections import Counter
from collections.abc import Iterable
from operator import attrgetter

from game.analysis.lab.engine_cache import Entry, Outcome, Spot
from game.analysis.lab.lockstep.amounts import (
    ZERO,
    Amounts,
    Who,
    same,
    total_of,
    union,
)
from game.analysis.lab.lockstep.cases import NOBODY
from game.analysis.lab.lockstep.hands import Hands
from game.analysis.lab.lockstep.orders import Orders
from game.engine.state import Call

Outcomes = list[tuple[Outcome, Who]]


class Bets:
    """`spots` has who holds each wager, and `up` who has any, both by the id of the bet.

    Only the `limited` sessions can run short. The others' racks may fall below zero.
    """

    def __init__(self, hands: Hands, everyone: Who, limited: Who, bankroll: int) -> None:
        self.spots: dict[str, dict[Spot, Who]] = {}
        self.up: dict[str, Who] = {}
        self.orders = Orders()
        self.rack, self.profit, self.limited = same(bankroll, everyone), ZERO, limited
        self.entries: Counter[Entry] = Counter()  # Those of the limited sessions.
        self.any_called = False  # Some wager has been called off.
        self._hands, self._lowest, self._has_spent = hands, self.rack, False

    def keep_only_limited(self) -> None:
        """Forget the other sessions, which makes every set shorter."""
        who = self.limited
        for name, holders in self.spots.items():
            self.spots[name] = {spot: left for spot, by in holders.items() if (left := by & who)}
            self.up[name] &= who
        self.rack, self.profit = self.rack.only(who), self.profit.only(who)
        self._lowest = self._lowest.only(who)

    def pay(self, costs: list[list[tuple[int, Who]]]) -> Who:
        """Take costs from the racks that cover them all together, and tell who is short."""
        left = self.rack - total_of(costs)
        short = left.negative & self.limited
        self.spend(left.where(short, self.rack), any(n < 0 for each in costs for n, _ in each))
        return short

    def lowest_rack(self) -> Amounts:
        """The least that each rack has held. It is worked out only before money comes back."""
        if self._has_spent:
            self._lowest, self._has_spent = self._lowest.lesser(self.rack), False
        return self._lowest

    def note_rack(self, rack: Amounts) -> None:
        """Note what the racks fell to in the middle of a command."""
        self._lowest = self._lowest.lesser(rack)

    def spend(self, left: Amounts, any_back: bool) -> None:
        """Leave this in the racks. `any_back` if it is more than before for anyone."""
        if any_back:
            self.lowest_rack()
        self.rack, self._has_spent = left, True

    def in_action(self) -> Who:
        """Who has a bet that is not called off."""
        if not self.any_called:
            return union(self.up.values())
        held = (each for holders in self.spots.values() for each in holders.items())
        return union([who for spot, who in held if spot.call is not Call.OFF])

    def by_call(self, name: str) -> dict[Spot, Who]:
        """Who holds a bet, with one wager standing for all that are not called off."""
        holders = self.spots[name]
        if not (on := [spot for spot in holders if spot.call is Call.ON]):
            return holders
        off = {spot: who for spot, who in holders.items() if spot.call is not Call.ON}
        return off | {min(on, key=attrgetter("stake")): union([holders[spot] for spot in on])}

    def stakes(self, names: Iterable[str]) -> Amounts:
        held = (self.spots.get(name, NOBODY).items() for name in names)
        return total_of([[(spot.stake, who) for spot, who in each] for each in held])

    def carry_out(self, outcomes: Outcomes) -> None:
        """Change the bets, removals first, since a come bet may travel to a spot just cleared."""
        spots, up, calls = self.spots, self.up, []
        for outcome, who in outcomes:
            for spot in outcome.lifted:
                holders = spots[spot.bet]
                if holders[spot] == who:
                    del holders[spot]
                else:
                    holders[spot] ^= who
            for name in outcome.emptied:
                up[name] ^= who
        for outcome, who in outcomes:
            for spot in outcome.put:
                if spot.bet not in spots:
                    spots[spot.bet], up[spot.bet] = {}, 0
                holders = spots[spot.bet]
                holders[spot] = holders[spot] | who if spot in holders else who
                if spot.bet not in outcome.gone:
                    up[spot.bet] |= who
                if spot.call is not Call.ON:
                    self.any_called = True
            if outcome.entries and (times := (who & self.limited).bit_count()):
                for entry in outcome.entries:
                    self.entries[entry] += times
            if outcome.calls is not None:
                calls.append((outcome.calls, who))
        if calls:
            self._hands.change_calls(calls)
