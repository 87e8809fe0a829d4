"""Each session's standing orders, kept bet by bet.

The other calls are part of a session's context. Orders would make a context for each way to combine
them, and every context is gone through on every roll.
"""

from collections import defaultdict
from collections.abc import Iterable

from game.analysis.lab.lockstep.amounts import Who, union
from game.analysis.lab.lockstep.cases import Cases, split
from game.engine.state import PressSize

Order = tuple[str, PressSize]  # A bet, and how its wins are pressed.


class Orders:
    def __init__(self) -> None:
        self._by_bet = defaultdict[str, dict[Order, Who]](dict)

    def on(self, names: Iterable[str], who: Who) -> list[tuple[tuple[Order, ...], Who]]:
        """These sessions by their orders on these bets, in the form that a layout has them."""
        cases: Cases = [((), who)]
        for name in sorted(self._by_bet.keys() & names):
            holders = self._by_bet[name]
            cases = split(cases, holders, union(holders.values()))
        return [(tuple(filter(None, orders)), found) for orders, found in cases]

    def change(self, before: Iterable[Order], after: Iterable[Order], who: Who) -> None:
        """Give these sessions some orders in place of others that they all have."""
        for order in set(before).symmetric_difference(after):
            holders = self._by_bet[order[0]]
            if left := holders.pop(order, 0) ^ who:
                holders[order] = left

    def __contains__(self, name: str) -> bool:
        """Whether anyone has had an order on this bet."""
        return name in self._by_bet
