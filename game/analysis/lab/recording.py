"""Rolls that were really thrown, for strategies to be played over once."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from game.engine.bets import Bet
from game.engine.hand import Hand, Throw, is_pair
from game.engine.shapes import Shape

MOST_RECORDED = 10_000_000


@dataclass(frozen=True)
class Recording:
    """Rolls in order. A roll that was noted by its total stands for any throw that fits."""

    name: str  # Where they came from, as words for the player.
    choices: tuple[tuple[Throw, ...], ...] = field(repr=False)  # Equally likely throws.
    rolls: bytes = field(repr=False)  # Each is a place in `choices`.

    def __len__(self) -> int:
        return len(self.rolls)

    @property
    def dice(self) -> int:
        return len(self.choices[0][0])

    @cached_property
    def open_choices(self) -> list[tuple[Throw, ...]]:
        """The choices in use that leave the faces unknown, whatever their order."""
        used = (each for place, each in enumerate(self.choices) if place in self.rolls)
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
