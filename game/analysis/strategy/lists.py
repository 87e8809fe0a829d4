"""What a strategy can ask of a list of numbers, and do to it."""

from collections.abc import Callable

from game.analysis.strategy.lines import LONGEST_LIST
from game.analysis.strategy.scene import bounded

Numbers = tuple[int, ...]

# Each is 0 for an empty list.
READINGS: dict[str, Callable[[Numbers], int]] = {
    "first": lambda numbers: sum(numbers[:1]),
    "last": lambda numbers: sum(numbers[-1:]),
    "ends": lambda numbers: numbers[0] + numbers[-1] if len(numbers) > 1 else sum(numbers),
    "length": len,
    "sum": sum,
}
# How many numbers each crosses out at the start, and at the end.
CROSSINGS = {"first and last": (1, 1), "ends": (1, 1), "first": (1, 0), "last": (0, 1)}


def item(numbers: Numbers, position: int) -> int:
    """The number at a position counted from 1. Past either end it is the number at that end."""
    return numbers[min(max(position, 1), len(numbers)) - 1] if numbers else 0


def appended(numbers: Numbers, number: int) -> Numbers:
    """The list with one more number. A full list adds it to its last, which keeps the sum."""
    if len(numbers) < LONGEST_LIST:
        return (*numbers, number)
    return (*numbers[:-1], bounded(numbers[-1] + number))


def crossed_out(numbers: Numbers, which: str) -> Numbers:
    """The list less what a key of `CROSSINGS` stands for."""
    start, end = CROSSINGS[which]
    return numbers[start : len(numbers) - end]
