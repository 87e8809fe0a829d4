"""The lab's dice. A session's throws depend on the seed and its number, and on nothing else."""

from hashlib import shake_128
from itertools import product

from game.engine.hand import FACES, Throw


class LabDice:
    """Draws throws in bulk, one byte each: the index in `kinds` of the sorted faces."""

    def __init__(self, seed: int, dice: int) -> None:
        self._key = f"{seed}:".encode()
        self._throws = tuple(product(FACES, repeat=dice))
        self.kinds = tuple(sorted({tuple(sorted(throw)) for throw in self._throws}))
        ways = len(self._throws)
        # The last few byte values are thrown away, so that no throw is favoured.
        self._unfair = bytes(range(256 - 256 % ways, 256))
        self._as_throws = bytes(byte % ways for byte in range(256))
        self._as_kinds = bytes(
            self.kinds.index(tuple(sorted(self._throws[place]))) for place in self._as_throws
        )

    def draw(self, session: int, count: int) -> bytes:
        """At least `count` throws. A longer draw starts with the same ones as a shorter."""
        return self._draw(session, count, self._as_kinds)

    def throws(self, session: int, count: int) -> tuple[Throw, ...]:
        drawn = self._draw(session, count, self._as_throws)[:count]
        return tuple(self._throws[place] for place in drawn)

    def _draw(self, session: int, count: int, table: bytes) -> bytes:
        source, size = shake_128(b"%b%d" % (self._key, session)), count + count // 32 + 8
        while len(drawn := source.digest(size).translate(table, self._unfair)) < count:
            size *= 2
        return drawn
