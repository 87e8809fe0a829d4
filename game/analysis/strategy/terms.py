"""Caches the bets and stakes that a strategy's words mean at one table."""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from game.engine.hand import ways
from game.engine.kinds import PLACE
from game.engine.rules import Rules
from game.engine.stakes import Stakes, odds_of, unit
from game.engine.targets import COVERS, POINT, SPREADS

Multiples = tuple[Fraction | int, ...]  # Of odds on the 4, the 5 and the 6.


def named_by(target: str, point: int | None) -> tuple[str, ...]:
    """The bets that a bet's id, a cover, a spread or `point` puts chips on."""
    if target == POINT:
        return () if point is None else (PLACE.on(point),)
    if target in COVERS:
        return tuple(PLACE.on(number) for number in COVERS[target])
    return SPREADS.get(target, (target,))


class Subject(NamedTuple):
    """The bets that a fact is about. With no target, all of them."""

    target: str | None = None
    family: bool = False  # "come bets" takes in the ones that have travelled.


class Sizes:
    """Turns a formula's value into a proper stake on one bet, within the limits."""

    def __init__(self, stakes: Stakes, base: int) -> None:
        bet = stakes.bet
        self.unit = base if bet.flat else stakes.round_up(max(base, base * unit(bet) // 5))
        self._smallest, self.largest, self._step = stakes.smallest, stakes.largest, stakes.multiple

    def proper(self, wanted: int) -> int:
        if wanted <= 0:
            return 0
        stake = wanted - wanted % self._step if wanted < self.largest else self.largest
        return stake if stake > self._smallest else self._smallest


class Terms:
    """The cached lookups for one table."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self.flats = {bet.id: bet.flat for bet in rules.bets.values() if bet.flat}  # By their odds.
        self.covered = lru_cache(maxsize=4096)(self._covered)
        self.sizes = lru_cache(maxsize=4096)(self._sizes)
        self.odds = lru_cache(maxsize=4096)(self._odds)

    def _covered(self, subject: Subject, point: int | None) -> frozenset[str]:
        bets, target = self._rules.bets, subject.target
        if target is None:
            return frozenset(bets)
        if target in bets:
            others = [name for name, bet in bets.items() if subject.family and bet.family == target]
        else:
            others = [name for name, bet in bets.items() if bet.kind.name == target]
        return frozenset((*named_by(target, point), *others))

    def _sizes(self, name: str, point: int | None, flat: int, base: int) -> Sizes:
        return Sizes(Stakes(self._rules.house, self._rules.bet(name, point), flat), base)

    def _odds(self, name: str, point: int | None, times: Multiples, flat: int) -> int:
        """The odds on a flat stake at a multiple, within the limit."""
        bet = self._rules.bet(name, point)
        if bet.number is None or (multiple := times[max(ways(bet.number) - 3, 0)]) <= 0:
            return 0
        return min(odds_of(bet, flat, multiple), Stakes(self._rules.house, bet, flat).largest)


terms_at = lru_cache(maxsize=4)(Terms)
