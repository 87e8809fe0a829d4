"""Solves a Markov chain of throws exactly: how it ends, and after how many rolls."""

from collections import Counter
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import cache
from itertools import product
from typing import Any, NamedTuple

from game.engine.hand import FACES, Throw
from game.engine.shapes import Stands, Step

# A sum of endings, of rolls (None) and of positions that are still being solved.
_Sum = dict[Step | None, Fraction]


class Fate(NamedTuple):
    """How a bet can end, and how long that takes."""

    endings: tuple[tuple[Fraction, Fraction], ...]  # Each ratio with its chance.
    rolls: Fraction  # On average.


@cache
def throws(dice: int) -> Mapping[Throw, int]:
    """Each throw, faces in rising order, with the number of ways to roll it."""
    return Counter(tuple(sorted(faces)) for faces in product(FACES, repeat=dice))


def solve(step: Callable[[Any, Throw], Step], start: Any, dice: int) -> Fate:
    """The chance of each ending from `start`, and the mean rolls. It must be able to end."""
    solved: dict[Stands, _Sum] = {}
    unfinished: set[Stands] = set()

    def mixed(weights: Mapping[Step | None, Fraction | int]) -> _Sum:
        total: _Sum = {}
        for term, weight in weights.items():
            for part, share in value(term).items():
                total[part] = total[part] + share * weight if part in total else share * weight
        return total

    def value(term: Step | None) -> _Sum:
        if not isinstance(term, Stands) or term in unfinished:
            return {term: Fraction(1)}
        if term not in solved:
            unfinished.add(term)
            ways: Counter[Step | None] = Counter({None: len(FACES) ** dice})
            for throw, count in throws(dice).items():
                ways[step(term.progress, throw)] += count
            total = mixed(ways)
            leaving = len(FACES) ** dice - total.pop(term, 0)
            solved[term] = {part: share / leaving for part, share in total.items()}
            unfinished.remove(term)
        elif any(isinstance(part, Stands) and part not in unfinished for part in solved[term]):
            solved[term] = mixed(solved[term])
        return solved[term]

    total = value(Stands(start))
    endings = sorted((end, chance) for end, chance in total.items() if isinstance(end, Fraction))
    return Fate(tuple(endings), total[None])
