"""Shows the dice of a roll that the player entered: set down side by side, never thrown."""

from collections.abc import Iterator, Sequence

from pygame import Rect

from game.window.canvas import Piece
from game.window.dice.toss import Arena, Knock, Point, Toss


class SetDown:
    """A toss with no flight and no sound, which lies at `home` from the start."""

    duration = 0.2  # Time to draw the result's pictures a few to a frame.
    knocks: Sequence[Knock] = ()

    def __init__(self, toss: Toss, home: Point) -> None:
        self._toss = toss
        toss.draw_back(home, 1)

    def pieces(self, arena: Arena, time: float) -> list[Piece]:
        return self._toss.pieces(arena, self._toss.duration + time)

    def draw_ahead(self, arena: Arena) -> Iterator[None]:
        return self._toss.draw_ahead(arena)

    def rect(self, arena: Arena) -> Rect:
        return self._toss.rect(arena)

    def hook(self, arena: Arena) -> Point:
        return self._toss.hook(arena)

    def draw_back(self, home: Point, share: float) -> None:
        """Leave them where they are."""
