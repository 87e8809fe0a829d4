"""The types that the table and the dice animations share."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, Protocol

import pygame

from game.window.canvas import Piece

Point = tuple[float, float]
RESTING_SPAN = 1.55  # The side of the square around a die at rest, in its edges.
KnockKind = Literal["felt", "wall", "die", "slide", "flip"]


@dataclass(frozen=True)
class Arena:
    """In pixels: the felt inside the walls, the clear part for cards, and a die's edge."""

    bounds: pygame.Rect
    rest: pygame.Rect
    size: float


@dataclass(frozen=True)
class Fling:
    """Where the player let go of the dice, and how fast in pixels a second."""

    at: Point
    velocity: Point


@dataclass(frozen=True)
class Knock:
    """A collision's sound: strength runs from 0 to 1, pan from -1 (left) to 1."""

    time: float
    kind: KnockKind
    strength: float
    pan: float


class Toss(Protocol):
    """The animation of one roll that is already decided."""

    @property
    def duration(self) -> float: ...

    @property
    def knocks(self) -> Sequence[Knock]:
        """The collisions' sounds, in order of time."""

    def pieces(self, arena: Arena, time: float) -> list[Piece]:
        """Return the pictures at `time`. After the duration they show the dice at rest."""

    def draw_ahead(self, arena: Arena) -> Iterator[None]:
        """Draw the pictures at rest ahead of need, a little at each step."""

    def rect(self, arena: Arena) -> pygame.Rect:
        """The box around the dice or cards at rest."""

    def hook(self, arena: Arena) -> Point:
        """The centre of the die, or card, that is furthest left."""

    def draw_back(self, home: Point, share: float) -> None:
        """Move dice at rest a `share` of the way to `home`, given as shares of the bounds."""
