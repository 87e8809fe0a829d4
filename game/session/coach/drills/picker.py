"""Picks random bets, stakes and throws for a question."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache
from math import lcm
from random import Random
from typing import TypeVar

from game.analysis.chain import throws
from game.analysis.odds import point_chances
from game.analysis.what_if import nets
from game.engine import ids, kinds
from game.engine.bets import Bet, Opens
from game.engine.hand import Throw
from game.engine.payouts import can_auto_buy
from game.engine.refusal import Refusal
from game.engine.rules import Rules
from game.engine.shapes import Tracked
from game.engine.stakes import Stakes, unit
from game.session.coach.drills.question import set_table
from game.session.coach.drills.scope import SIZES, Scope
from game.session.view import View

T = TypeVar("T")

_UNITS = (1, 2, 2, 3, 3, 4, 5, 6, 7, 8, 9, 12)
_FROM_THE_START = (Opens.NEW_SHOOTER, Opens.CLEAN_TRACKER)


@lru_cache(maxsize=64)
def _allowed(rules: Rules, scope: Scope, point: int | None) -> tuple[Bet, ...]:
    bets = (rules.bet(name, point) for name in rules.bets)
    return tuple(bet for bet in bets if scope.allows(bet))


@lru_cache(maxsize=8)
def _points(rules: Rules) -> tuple[int, ...]:
    return tuple(point_chances(rules, ids.PASS))


class Picker:
    """Picks a question's bets and stakes at random.

    A pick that the table or the scope does not allow raises a `Refusal`.
    """

    def __init__(self, rules: Rules, chance: Random, scope: Scope) -> None:
        self.rules, self.chance, self.scope = rules, chance, scope
        self.point = chance.choice(_points(rules)) if _points(rules) else None

    def one_of(self, options: Sequence[T]) -> T:
        if not options:
            raise Refusal("There is nothing to pick from.")
        return self.chance.choice(options)

    def sometimes_come_out(self, one_in: int) -> None:
        if not self.chance.randrange(one_in):
            self.point = None

    @property
    def allowed(self) -> tuple[Bet, ...]:
        return _allowed(self.rules, self.scope, self.point)

    def _can_stand(self, bet: Bet, tracked: bool) -> bool:
        if bet.opens in _FROM_THE_START:
            return tracked and isinstance(bet.shape, Tracked)
        if self.rules.front(bet.id).travelled:
            return bet.number != self.point
        return bool(self.point) or bet.opens in (Opens.ANY_TIME, Opens.PUCK_OFF)

    def bet(self, suits: Callable[[Bet], object] = bool, tracked: bool = False) -> Bet:
        """Pick a kind and then a bet, so that the many hops do not crowd out the rest.

        With `tracked`, side bets that have been counting since the shooter began are included.
        """
        bets = [bet for bet in self.allowed if self._can_stand(bet, tracked) and suits(bet)]
        kind = self.one_of(list(dict.fromkeys(bet.kind for bet in bets)))
        bets = [bet for bet in bets if bet.kind is kind]
        family = self.one_of(list(dict.fromkeys(self.rules.front(b.id).family for b in bets)))
        return self.one_of([bet for bet in bets if self.rules.front(bet.id).family == family])

    def units(self, small: bool = False) -> int:
        """Pick a number of the smallest units, to suit the size of the action."""
        scale = SIZES[self.scope.size] // SIZES["red"]
        return scale * self.chance.choice(_UNITS[: 6 if small else None])

    def step(self, bet: Bet) -> int:
        """Return the smallest amount by which players usually raise a bet."""
        stakes = Stakes(self.rules.house, bet)
        if bet.kind in (kinds.PROPS, kinds.HARD, kinds.SIDE):
            return stakes.multiple
        halves = stakes.multiple <= 2
        return lcm(stakes.multiple, unit(bet)) if halves else stakes.round_up(unit(bet))

    def stake(self, bet: Bet, small: bool = False, flat: int = 0) -> int:
        house = self.rules.house
        stakes = Stakes(house, bet, flat)
        step = self.step(bet)
        stake = step * self.units(small)
        if flat:
            return self.one_of((stakes.largest, stakes.round_down(stake + flat // step * step)))
        if stake < stakes.smallest:
            stake += stakes.smallest // step * step
        stake = max(stakes.round_down(stake), stakes.smallest)
        bought = can_auto_buy(house, bet) and stake >= house.auto_buy_from
        if bought and not self.scope.knows("buy"):
            raise Refusal("That would be paid as a buy bet.")
        return stake

    def stakes(self, bet: Bet, small: bool = False) -> dict[str, int]:
        """Pick a stake for a bet and, if it is odds, for its flat bet."""
        if not bet.flat:
            return {bet.id: self.stake(bet, small)}
        flat = self.stake(self.rules.bets[bet.flat], small=True)
        return {bet.flat: flat, bet.id: self.stake(bet, small, flat)}

    def table(self, stakes: dict[str, int]) -> View:
        return set_table(self.rules, self.point, stakes)

    def throw(self) -> Throw:
        return self.one_of(list(throws(self.rules.edition.dice)))

    def winning_throw(self, table: View, name: str) -> Throw:
        results = nets(self.rules, table.hand, name, table.layout.stake(name))
        return self.one_of([throw for throw, net in results.items() if net > 0])

    def winner(self, bet: Bet) -> tuple[View, str, Throw]:
        """Return a table with this bet up, its id, and a throw that wins it."""
        table = self.table(self.stakes(bet))
        if isinstance(bet.shape, Tracked) and (counts := bet.shape.winning_counts()):
            count = (bet.shape.tracker.name, self.chance.choice(counts))
            table = View(replace(table.state, hand=table.hand._replace(counts=(count,))))
        return table, bet.id, self.winning_throw(table, bet.id)

    def shuffled(self, right: str, wrong: Sequence[str]) -> tuple[tuple[str, ...], int]:
        """Return the right choice among up to three wrong ones, and its number."""
        others = [each for each in dict.fromkeys(wrong) if each != right]
        if not others:
            raise Refusal("There is nothing to choose between.")
        choices = [right, *self.chance.sample(others, min(3, len(others)))]
        self.chance.shuffle(choices)
        return tuple(choices), choices.index(right) + 1
