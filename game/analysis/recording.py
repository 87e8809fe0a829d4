"""Rolls that were really thrown, for strategies to be played over once."""

from dataclasses import field
from functools import cached_property
from itertools import product
from typing import Any

from game.engine.bets import Bet
from game.engine.frozen import frozen
from game.engine.hand import FACES, Given, Hand, Throw, is_pair, throws_of
from game.engine.shapes import Shape

MOST_RECORDED = 10_000_000

_PAIRS = tuple(product(FACES, repeat=2))


def _fitting(total: int, given: Given) -> tuple[Throw, ...]:
    throws = throws_of(total, given)
    return tuple(each for each in _PAIRS if tuple(sorted(each)) in throws)


_NOTED: tuple[Given, ...] = ("total", "easy")
_KNOWN = [(throw,) for throw in (*_PAIRS, *product(FACES))]
_BY_TOTAL = [_fitting(total, given) for total in range(2, 13) for given in _NOTED]
# A roll's code is its place here, among the sets of equally likely throws that it can stand for.
CHOICES = tuple(dict.fromkeys(each for each in (*_KNOWN, *_BY_TOTAL) if each))
_CODES = {throws: code for code, throws in enumerate(CHOICES)}


def faces_code(throw: Throw) -> int:
    """The code for a roll whose faces were noted."""
    return _CODES[throw,]


def total_code(total: int, given: Given) -> int | None:
    """The code for a roll of two dice that was noted by its total. None if it is impossible."""
    return _CODES.get(_fitting(total, given))


@frozen
class Recording:
    """Rolls in order. One that was noted by its total stands for any throw that fits."""

    name: str  # Where they came from, as words for the player.
    rolls: bytes = field(repr=False)  # Their codes.

    def __reduce__(self) -> tuple[object, tuple[str, bytes]]:
        """Pickle without the cached choices, which another thread may be adding."""
        return Recording, (self.name, self.rolls)

    def __len__(self) -> int:
        return len(self.rolls)

    @property
    def dice(self) -> int:
        return len(CHOICES[self.rolls[0]][0]) if self.rolls else 2

    @cached_property
    def open_choices(self) -> list[tuple[Throw, ...]]:
        """The choices in use that leave the faces unknown, whatever their order."""
        used = (each for code, each in enumerate(CHOICES) if code in self.rolls)
        return [each for each in used if len({tuple(sorted(throw)) for throw in each}) > 1]

    @property
    def hides_pairs(self) -> bool:
        """Whether it leaves open if some roll came the hard way."""
        return any(len(set(map(is_pair, throws))) > 1 for throws in self.open_choices)

    def needs_faces(self, bet: Bet) -> bool:
        """Whether faces that were not noted could change how this bet is decided."""
        shape: Shape[Any] = bet.shape
        return any(
            len({shape.reads(t) if shape.follows else bet.step(Hand(), t) for t in throws}) > 1
            for throws in self.open_choices
        )
