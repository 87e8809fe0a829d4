"""Every session's bets and money, and what the engine's outcomes do to them."""

from collections import Counter, defaultdict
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
    The profit is kept only for those that are `counted`.
    """

    def __init__(
        self, hands: Hands, everyone: Who, limited: Who, counted: Who, bankroll: int
    ) -> None:
        self.spots = defaultdict[str, dict[Spot, Who]](dict)
        self.up: dict[str, Who] = {}
        self.orders = Orders()
        self.rack, self.profit, self.limited = same(bankroll, everyone), ZERO, limited
        self.counted = counted
        self._entries, self._times = Counter[Entry](), defaultdict[Outcome, int](int)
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

    def pay(self, cost: Amounts) -> Who:
        """Take a cost from the racks that cover it, and tell who is short."""
        left, short = self.rack.less(cost, self.limited)
        self.spend(left, any_back=cost.negative != 0)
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

    def carry_out(self, outcomes: Iterable[tuple[Outcome, Who]]) -> None:
        """Change the bets. Each change flips its sessions' bits, so the order does not matter."""
        spots, up, limited, times, calls = self.spots, self.up, self.limited, self._times, []
        for outcome, who in outcomes:
            for spot in outcome.changed:
                holders = spots[spot.bet]
                if spot not in holders:
                    self._hold(spot, who)
                elif (before := holders[spot]) == who:
                    del holders[spot]
                else:
                    holders[spot] = before ^ who
            for name in outcome.up_or_down:
                up[name] ^= who
            if outcome.entries and (these := who & limited):
                times[outcome] += these.bit_count()
            if outcome.calls is not None:
                calls.append((outcome.calls, who))
        if calls:
            self._hands.change_calls(calls)

    def _hold(self, spot: Spot, who: Who) -> None:
        """Give these sessions a wager that nobody has."""
        self.spots[spot.bet][spot] = who
        self.up.setdefault(spot.bet, 0)
        self.any_called |= spot.call is not Call.ON

    def entries(self) -> Counter[Entry]:
        """The limited sessions' entries for the accounts. It lets go of their outcomes."""
        for outcome, times in self._times.items():
            for entry in outcome.entries:
                self._entries[entry] += times
        self._times.clear()
        return self._entries
