"""Solves a Markov chain of throws exactly: how it ends, and after how many rolls."""

from collections import Counter
from collections.abc import Callable, Hashable, Mapping
from fractions import Fraction
from functools import cache
from itertools import product
from math import gcd, lcm
from typing import Any, NamedTuple

from game.engine.hand import FACES, Throw
from game.engine.shapes import Stands, Step

_ROLLS, _START = 0, 1  # The numbers of the first two terms.


class _Sum(NamedTuple):
    """A sum of endings, of rolls and of positions that are still being solved."""

    shares: dict[int, int]  # Each term's numerator, by its number.
    denominator: int


class Fate(NamedTuple):
    """How a bet can end, and how long that takes."""

    endings: tuple[tuple[Fraction, Fraction], ...]  # Each ratio with its chance.
    rolls: Fraction  # On average.


@cache
def throws(dice: int) -> Mapping[Throw, int]:
    """Each throw, with its faces in rising order, and the number of ways to roll it."""
    return Counter(tuple(sorted(faces)) for faces in product(FACES, repeat=dice))


def solve(
    step: Callable[[Any, Throw], Step],
    start: Any,
    dice: int,
    reads: Callable[[Throw], Hashable] = tuple,
    simplest: Callable[[Any], Any] = lambda progress: progress,
) -> Fate:
    """The chance of each ending from `start`, and the mean rolls. It must be able to end.

    Throws that `reads` cannot tell apart are stepped once, and positions that `simplest` makes the
    same are solved once.
    """
    all_ways, unlike = len(FACES) ** dice, Counter[Throw]()
    examples: dict[Hashable, Throw] = {}
    for throw, count in throws(dice).items():
        unlike[examples.setdefault(reads(throw), throw)] += count
    terms: list[Step | None] = [None, Stands(start)]  # Numbered, since fractions are slow to hash.
    numbers = {term: number for number, term in enumerate(terms)}
    solved: dict[int, _Sum] = {}
    unfinished: set[int] = set()

    def numbered(term: Step) -> int:
        if (number := numbers.get(term)) is None:
            same = Stands(simplest(term.progress)) if isinstance(term, Stands) else term
            number = numbers[term] = numbers.setdefault(same, len(terms))
            if number == len(terms):
                terms.append(same)
        return number

    def mixed(weights: Mapping[int, int], denominator: int) -> _Sum:
        values = list(map(value, weights))
        common = lcm(*[each.denominator for each in values])
        total: dict[int, int] = {}
        for (shares, own), weight in zip(values, weights.values(), strict=True):
            scale = weight * common // own
            for part, share in shares.items():
                total[part] = total.get(part, 0) + share * scale
        return _Sum(total, common * denominator)

    def value(number: int) -> _Sum:
        if known := solved.get(number):
            if any(part in solved for part in known.shares):
                known = solved[number] = _reduced(*mixed(*known))
            return known
        if not isinstance(term := terms[number], Stands) or number in unfinished:
            return _Sum({number: 1}, 1)
        unfinished.add(number)
        ways = {_ROLLS: all_ways}
        for throw, count in unlike.items():
            following = numbered(step(term.progress, throw))
            ways[following] = ways.get(following, 0) + count
        shares, denominator = mixed(ways, all_ways)
        leaving = denominator - shares.pop(number, 0)
        unfinished.remove(number)
        known = solved[number] = _reduced(shares, leaving)
        return known

    shares, denominator = value(_START)
    total = {terms[part]: Fraction(share, denominator) for part, share in shares.items()}
    endings = sorted((end, chance) for end, chance in total.items() if isinstance(end, Fraction))
    return Fate(tuple(endings), total[None])


def _reduced(shares: dict[int, int], denominator: int) -> _Sum:
    factor = gcd(denominator, *shares.values())
    return _Sum({part: share // factor for part, share in shares.items()}, denominator // factor)
