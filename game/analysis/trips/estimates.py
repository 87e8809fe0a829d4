"""Figures from a sample, rounded to the digits that the sample supports."""

from math import sqrt
from typing import NamedTuple

_STEPS = (1, 5, 10)  # Percentage points.


class Chance(NamedTuple):
    """A chance, estimated as a count of trips out of all that were played."""

    hits: int
    trips: int

    @property
    def share(self) -> float:
        return self.hits / self.trips

    @property
    def stderr(self) -> float:
        """The standard error, with two hits and two misses added so that it is never zero."""
        share = (self.hits + 2) / (self.trips + 4)
        return sqrt(share * (1 - share) / self.trips)

    def __str__(self) -> str:
        """The percentage, in steps no finer than its standard error, and never 0 or 100."""
        step = next((each for each in _STEPS if each >= 100 * self.stderr), _STEPS[-1])
        percent = round(100 * self.share / step) * step
        if percent == 100:
            return f"over {100 - step}%"
        return f"{percent}%" if percent else f"under {step}%"


def rounded_up(amount: int) -> int:
    """Return dollars rounded up to two digits."""
    return amount + -amount % _step(amount)


def rounded_inward(amount: int) -> int:
    """Return dollars rounded towards zero, to two digits."""
    return rounded_up(amount) if amount < 0 else amount - amount % _step(amount)


def _step(amount: int) -> int:
    return int(10 ** max(len(str(abs(amount))) - 2, 0))


def rounded_cost(cost: float) -> int:
    """Return an average in whole dollars, with at most two digits that are not zero."""
    return int(float(f"{round(cost):.2g}"))
