"""Reduces a formula that reads money to a function of the money before the roll."""

import operator
from collections.abc import Callable
from dataclasses import dataclass

from game.analysis.strategy.facts import FACTS
from game.analysis.strategy.scene import Formula, Scene


@dataclass(slots=True)
class Money:
    """A player's money just before a roll."""

    profit: int = 0
    funds: int = 0  # The rack, with what stands on the bets whose stakes the position holds.
    peak: int = 0  # The highest profit so far.
    shooter_start: int = 0  # The profit when this shooter took the dice, if the strategy asks.


@dataclass(slots=True)
class Threshold:
    """The commonest test, which the inner loop makes by itself: money against a fixed amount."""

    of_funds: bool  # Or else of the profit.
    amount: int
    above: bool  # It holds from that amount up, or else below it.

    def __call__(self, money: Money) -> bool:
        return ((money.funds if self.of_funds else money.profit) >= self.amount) is self.above


OfMoney = Callable[[Money], int]
_RACK, _PEAK, _SHOOTER_PROFIT = FACTS["rack"], FACTS["peak"], FACTS["shooter profit"]
_PROFIT = FACTS["profit"]
# Each as "at least": what that adds to the amount, and whether it holds from there up.
_COMPARISONS: dict[object, tuple[int, bool]] = {
    operator.ge: (0, True),
    operator.gt: (1, True),
    operator.lt: (0, False),
    operator.le: (1, False),
}


def of_money(formula: Formula, scene: Scene, before: Money) -> OfMoney | int:
    """The formula with all but money fixed as in this scene: a number, if it reads none."""
    if not formula.money:
        return formula.value(scene)
    if formula.parts is None:
        return _fact(formula, scene, before)
    operation, *sides = formula.parts
    if threshold := _threshold(formula, scene, before):
        return threshold
    left, right = (of_money(side, scene, before) for side in sides)
    if isinstance(left, int):
        if isinstance(right, int):
            return operation(left, right)
        return _short_circuit(operation, left, right, lambda money: operation(left, right(money)))
    if isinstance(right, int):
        return _short_circuit(operation, right, left, lambda money: operation(left(money), right))
    return lambda money: operation(left(money), right(money))


def _threshold(formula: Formula, scene: Scene, before: Money) -> Threshold | None:
    """The formula as a `Threshold`, if it is one."""
    assert formula.parts is not None
    compare, fact, other = formula.parts
    if compare not in _COMPARISONS or other.money or not (fact is _RACK or fact is _PROFIT):
        return None
    extra, above = _COMPARISONS[compare]
    moved = scene.rack - before.funds if fact is _RACK else scene.profit - before.profit
    return Threshold(fact is _RACK, other.value(scene) + extra - moved, above)


def _fact(formula: Formula, scene: Scene, before: Money) -> OfMoney | int:
    if formula is _RACK:
        moved = scene.rack - before.funds
        return lambda money: money.funds + moved
    gained = scene.profit - before.profit
    if formula is _PEAK:
        return lambda money: max(money.peak, money.profit + gained)
    if formula is _SHOOTER_PROFIT:
        return (
            0 if scene.seen.seven_out else lambda money: money.profit + gained - money.shooter_start
        )
    return lambda money: money.profit + gained


def reads_rack(formula: Formula) -> bool:
    """Whether the rack is anywhere in a formula."""
    return any(map(reads_rack, formula.parts[1:])) if formula.parts else formula is _RACK


def _short_circuit(operation: object, known: int, other: OfMoney, whole: OfMoney) -> OfMoney | int:
    """Short-circuit an `and` or an `or` with one known side. Otherwise return `whole`."""
    if operation is operator.and_:
        return other if known else False
    if operation is operator.or_:
        return True if known else other
    return whole
