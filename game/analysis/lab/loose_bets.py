"""Bets whose stakes are kept outside the positions, because they take many sizes.

A roll and the turn after it seldom need more than one of those stakes. Each is therefore covered,
and noted as something that the move depended on only if it is read.
"""

from collections.abc import Callable, Iterable
from typing import Any

from game.analysis.lab.engine_cache import NOTHING, STANDS, Context, EngineCache, Spot
from game.analysis.strategy.scene import Scene
from game.analysis.strategy.terms import Subject
from game.engine.hand import Throw
from game.engine.ids import odds_id
from game.engine.shapes import LOSE
from game.engine.state import Call

_MANY_STAKES = 4


class Covered:
    """Stands in for a loose bet's wager in a position."""

    __slots__ = ("_uncover", "bet", "call", "order", "rests")

    def __init__(self, spot: Spot, uncover: Callable[[str], Spot]) -> None:
        self._uncover, self.bet, self.call, self.order = uncover, spot.bet, spot.call, spot.order
        self.rests: set[int] = set()  # The settlement keys that are known to leave it alone.

    @property
    def stake(self) -> int:
        return self._uncover(self.bet).stake


class LooseScene(Scene):
    """A scene that can tell that loose bets lost without reading how much."""

    __slots__ = ("losers", "uncover")

    losers: tuple[str, ...]  # They are not among the last roll's results.
    uncover: Callable[[str], Spot]

    def result(self, subject: Subject) -> int:
        total = Scene.result(self, subject)
        for name in self._losers_among(subject):
            total -= self.uncover(name).held
        return total

    def result_sign(self, subject: Subject) -> int:
        total = Scene.result(self, subject)
        if self._losers_among(subject):
            total = self.result(subject) if total > 0 else -1
        return (total > 0) - (total < 0)

    def _losers_among(self, subject: Subject) -> Iterable[str]:
        if not self.losers:
            return ()
        names = self.terms.covered(subject, self.hand.puck.point)
        return [name for name in self.losers if name in names]


class LooseBets:
    """Which bets are loose, and the wagers that stand on them in the session in play."""

    def __init__(self, engine: EngineCache, uncover: Callable[[str], Spot]) -> None:
        self._engine, self._uncover = engine, uncover
        self.names: frozenset[str] = frozenset()
        self.wagers: dict[str, Spot] = {}  # Only those that the position covers are current.
        self._covers: dict[tuple[str, Call], Covered] = {}

    def review(self) -> bool:
        """Make bets loose if several take many sizes. True if that changes anything.

        Odds and their flat bets are left out, since `odds` reads them all on every turn.
        """
        bets, before = self._engine.rules.bets, self.names
        stakes = {
            name: count
            for name, count in self._engine.stakes_met().items()
            if not bets[name].flat and odds_id(name) not in bets
        }
        many = {name for name, count in stakes.items() if count >= _MANY_STAKES}
        if len(many) > 1 and not many <= before:  # Those that vary at all are likely to follow.
            self.names = before | {name for name, count in stakes.items() if count > 1} | many
        return self.names != before

    def cover(self, wagers: dict[str, Any]) -> dict[str, Spot]:
        """Cover the loose bets among these again. Returns those that were uncovered or new."""
        found = {}
        for name in self.names.intersection(wagers):
            if type(spot := wagers[name]) is Spot:
                if (cover := self._covers.get((name, spot.call))) is None:
                    cover = self._covers[name, spot.call] = Covered(spot, self._uncover)
                found[name], wagers[name] = spot, cover
        return found

    def losers(self, spots: Iterable[Any], context: Context, throw: Throw) -> tuple[str, ...]:
        """The covered bets that this throw loses outright."""
        engine, known, lost = self._engine, self._engine.thrown(context, throw).settlements, []
        for spot in spots:
            if type(spot) is Covered:
                name = spot.bet
                key = known.get(name) or engine.settlement(name, context, context.hand, throw)
                if key == STANDS or key in spot.rests:
                    continue
                outcome = engine.settled(self.wagers[name], key, context.calls, context.hand, throw)
                if outcome is NOTHING:
                    spot.rests.add(key)
                elif [each.ratio for each in outcome.decided] == [LOSE]:
                    lost.append(name)
        return tuple(lost)
