"""The source of dice rolls. It never sees the bets."""

import random
from typing import NamedTuple

from game.engine.hand import FACES, Throw

# A seeded sequence starts afresh after this many faces, so a saved place in it is quick to find.
_RUN = 4096


class Drawn(NamedTuple):
    """The last seed that a saved game used, and how many faces it has drawn from it."""

    seed: int | None = None
    faces: int = 0


class Dice:
    """Rolls from the operating system's randomness or, with a seed, a repeatable sequence."""

    def __init__(self, seed: int | None = None, drawn: Drawn | None = None) -> None:
        self.seed, self.drawn = seed, drawn or Drawn()
        self._source: random.Random = random.SystemRandom()
        if seed is not None:
            runs, rest = divmod(self.drawn.faces if self.drawn.seed == seed else 0, _RUN)
            self.drawn = Drawn(seed, runs * _RUN)
            self.throw(rest)

    def throw(self, count: int) -> Throw:
        """Return the faces of this many dice."""
        return tuple(self._face() for _ in range(count))

    def _face(self) -> int:
        if self.seed is not None:
            run, place = divmod(self.drawn.faces, _RUN)
            if not place:  # Seeding with text keeps 5 and -5 apart.
                self._source = random.Random(f"{self.seed}/{run}" if run else str(self.seed))
            self.drawn = Drawn(self.seed, self.drawn.faces + 1)
        # `choice` draws bits and rejects what is out of range, so no face is favoured.
        return self._source.choice(FACES)
