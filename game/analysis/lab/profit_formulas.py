"""Reduces a formula that reads money to a function of the profit alone."""

import operator
from collections.abc import Callable

from game.analysis.strategy.scene import Formula, Scene

OfProfit = Callable[[int], int]


def of_profit(formula: Formula, scene: Scene) -> OfProfit | int:
    """The formula with all but money fixed as in this scene: a number, if it reads none."""
    if not formula.money:
        return formula.value(scene)
    if formula.parts is None:  # The rack, or the profit itself.
        return (formula.value(scene) - scene.profit).__add__
    operation, *sides = formula.parts
    left, right = (of_profit(side, scene) for side in sides)
    if isinstance(left, int):
        if isinstance(right, int):
            return operation(left, right)
        return _short_circuit(operation, left, right, lambda profit: operation(left, right(profit)))
    if isinstance(right, int):
        return _short_circuit(operation, right, left, lambda profit: operation(left(profit), right))
    return lambda profit: operation(left(profit), right(profit))


def size_of(formula: Formula) -> int:
    """About how many cache entries its function of the profit weighs."""
    sides = formula.parts[1:] if formula.parts else ()
    return 1 + sum(map(size_of, sides)) if formula.money else 0


def _short_circuit(
    operation: object, known: int, other: OfProfit, whole: OfProfit
) -> OfProfit | int:
    """Short-circuit an `and` or an `or` with one known side. Otherwise return `whole`."""
    if operation is operator.and_:
        return other if known else False
    if operation is operator.or_:
        return True if known else other
    return whole
