"""What everyone at the table shares: the throw, the puck and the shooter's trackers."""

from typing import Literal, NamedTuple

Throw = tuple[int, ...]
Count = tuple[int, ...]  # What one `Tracker` has counted.
FACES = range(1, 7)
# How much was told of a throw of real dice: its faces, its total, or its total and the way.
Given = Literal["faces", "total", "hard", "easy"]


class Puck(NamedTuple):
    """The point, if there is one."""

    point: int | None = None
    misses: int = 0  # Only an edition that limits the tries counts them.


PUCK_OFF = Puck()


class Hand(NamedTuple):
    """One shooter's turn with the dice."""

    puck: Puck = PUCK_OFF
    rolls: int = 0
    points: frozenset[int] = frozenset()  # Distinct points made, for Fire.
    marks: frozenset[int] = frozenset()  # Totals since the last 7, for Small, Tall and All.
    counts: tuple[tuple[str, Count], ...] = ()  # By the name of each `Tracker` that has any.

    @property
    def point(self) -> int | None:
        return self.puck.point

    def counted(self, tracker: str) -> Count:
        """What the tracker of this name has counted so far."""
        return next((count for name, count in self.counts if name == tracker), ())


def ways(total: int) -> int:
    """How many of the 36 throws of two dice make this total."""
    return 6 - abs(total - 7)


def is_pair(throw: Throw) -> bool:
    return len(throw) == 2 and throw[0] == throw[1]


def throws_of(total: int, given: Given) -> list[Throw]:
    """The throws of two dice that fit a total, hard, easy or either. Any pair comes last."""
    throws = [(low, total - low) for low in FACES if low <= total - low <= max(FACES)]
    return [t for t in throws if given not in ("hard", "easy") or is_pair(t) == (given == "hard")]


def known_faces(throw: Throw, given: Given) -> Throw:
    """The faces of a throw, or none if they were not given and do not follow from what was."""
    return throw if given == "faces" or len(throws_of(sum(throw), given)) == 1 else ()
