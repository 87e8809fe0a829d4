"""Running counts that the table keeps for side bets."""

from abc import ABC, abstractmethod
from fractions import Fraction
from typing import ClassVar, NamedTuple

from game.engine.frozen import frozen
from game.engine.hand import Count, Throw


class Toss(NamedTuple):
    """One throw, with what it meant for the pass line."""

    throw: Throw  # Faces in rising order.
    point: int | None  # Before the throw.
    line: Fraction | None  # The ratio at which the pass line settled, if it did.
    dice_pass: bool  # The shooter's turn is over.

    @property
    def total(self) -> int:
        return sum(self.throw)

    @property
    def line_won(self) -> bool:
        return self.line is not None and self.line > 0


@frozen
class Tracker(ABC):
    """A count that starts empty for each shooter, and is kept in `Hand.counts`.

    It must stop growing at some point, since exact odds visit every value that it can take.
    """

    name: str  # Permanent: saved games use it.
    until_seven: ClassVar[bool] = False  # Any 7 empties it, and not only a seven-out.

    @abstractmethod
    def counted(self, count: Count, toss: Toss) -> Count:
        """The count with this throw taken in. Emptying it is done elsewhere."""
