"""The few ways in which a bet can be decided.

A shape is a pure step from a bet's own progress and a throw to `Stands`, or to the ratio at
which it settles: -1 loses, 0 pushes. Play takes one step a roll, and exact odds solve the same
steps, so the rules exist once.
"""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable
from fractions import Fraction
from typing import Any, Generic, NamedTuple, TypeVar

from game.engine.frozen import frozen
from game.engine.hand import PUCK_OFF, Count, Hand, Puck, Throw
from game.engine.trackers import Toss, Tracker
from game.engine.words import counted, listed

LOSE, PUSH, EVEN = Fraction(-1), Fraction(0), Fraction(1)

P = TypeVar("P")


class Stands(NamedTuple):
    """The bet is still undecided."""

    progress: Any = None


Step = Stands | Fraction
STANDS = Stands()


class Threshold(NamedTuple):
    """How many members one of a `Hand`'s sets needs before it can change what a throw does."""

    field: str
    counted: frozenset[int] | None  # The members that count. None is all.
    least: int


class Shape(ABC, Generic[P]):
    """One way of deciding a bet. `P` is the type of its progress."""

    @property
    def follows(self) -> frozenset[str]:
        """What `progress` reads besides the puck: fields of `Hand`, and names of trackers."""
        return frozenset()

    @property
    def until_seven(self) -> bool:
        """Whether any 7 empties all that it follows."""
        return False

    @property
    def threshold(self) -> Threshold | None:
        """Until it is reached, a throw settles the bet as with empty trackers. None if unknown."""
        return None

    def reads(self, throw: Throw) -> Hashable:
        """As much of a throw as can matter to it, now or through what it follows."""
        return tuple(sorted(throw))

    def simplest(self, progress: P) -> P:
        """One progress to stand for all that have the same chances, so that fewer are solved."""
        return progress

    @abstractmethod
    def progress(self, hand: Hand) -> P:
        """The part of the table that this bet's fate depends on."""

    @abstractmethod
    def step(self, progress: P, throw: Throw) -> Step:
        """`Stands` with the new progress, or the ratio at which the bet settles."""


class Memoryless(Shape[None]):
    """A shape that depends on the throw alone."""

    def progress(self, hand: Hand) -> None:
        return None


@frozen
class OneRoll(Memoryless):
    """Pays by the throw, faces in rising order; any other throw loses."""

    prizes: tuple[tuple[Throw, Fraction], ...]

    def step(self, progress: None, throw: Throw) -> Fraction:
        faces = tuple(sorted(throw))
        return next((ratio for winner, ratio in self.prizes if winner == faces), LOSE)


@frozen
class Split(Memoryless):
    """One-roll bets in equal parts: the winning part less the losing ones."""

    parts: tuple[OneRoll, ...]

    def step(self, progress: None, throw: Throw) -> Fraction:
        return sum((part.step(None, throw) for part in self.parts), PUSH) / len(self.parts)


@frozen
class Race(Memoryless):
    """Stands until a throw from one of two sets comes, faces in rising order."""

    wins: frozenset[Throw]
    loses: frozenset[Throw]
    ratio: Fraction

    def step(self, progress: None, throw: Throw) -> Step:
        faces = tuple(sorted(throw))
        return self.ratio if faces in self.wins else LOSE if faces in self.loses else STANDS


class Round(Shape[Puck]):
    """A bet that follows the puck. The edition's pass line is what moves the puck."""

    def progress(self, hand: Hand) -> Puck:
        return hand.puck


@frozen
class Line(Round):
    """Decided at once by some totals; any other is a point that races the 7."""

    wins: frozenset[int]
    loses: frozenset[int] = frozenset()
    barred: frozenset[int] = frozenset()
    wrong: bool = False

    def step(self, progress: Puck, throw: Throw) -> Step:
        total = sum(throw)
        if progress.point is not None:
            if total not in (7, progress.point):
                return Stands(progress)
            return EVEN if (total == 7) == self.wrong else LOSE
        if total in self.wins:
            return EVEN
        if total in self.loses:
            return LOSE
        return PUSH if total in self.barred else Stands(Puck(total))


@frozen
class Come(Round):
    """A line bet with a come-out of its own, whatever the puck says."""

    line: "AnyLine"

    def progress(self, hand: Hand) -> Puck:
        return PUCK_OFF

    def step(self, progress: Puck, throw: Throw) -> Step:
        return self.line.step(progress, throw)


@frozen
class NoPoint(Round):
    """A line bet that lasts one roll."""

    prizes: tuple[tuple[int, int], ...]

    def step(self, progress: Puck, throw: Throw) -> Step:
        return Fraction(dict(self.prizes).get(sum(throw), LOSE))


@frozen
class HighPoint(Round):
    """The roll after the point must beat it."""

    def step(self, progress: Puck, throw: Throw) -> Step:
        total = sum(throw)
        if progress.point is not None:
            return EVEN if total > progress.point else LOSE
        return EVEN if total >= 11 else Stands(PUCK_OFF if total <= 3 else Puck(total))


@frozen
class DieRich(Round):
    """One die, and a prize for each of a few tries at the point."""

    tries: tuple[int, ...] = (2, 1, 2)

    def step(self, progress: Puck, throw: Throw) -> Step:
        face = sum(throw)
        if face == 1:
            return LOSE
        if progress.point is None:
            return EVEN if face == 6 else Stands(Puck(face))
        if face == progress.point:
            return Fraction(self.tries[progress.misses])
        misses = progress.misses + 1
        return LOSE if misses == len(self.tries) else Stands(Puck(progress.point, misses))


class SideBet(Shape[P]):
    """A bet on a run of rolls. It words itself, so a new one needs no case outside the engine."""

    @abstractmethod
    def how_it_wins(self) -> str:
        """A sentence with its rule."""

    @abstractmethod
    def needs(self, hand: Hand) -> str:
        """What it is waiting for, to follow its stake: "needs 3 and 5"."""

    @abstractmethod
    def why(self, before: Hand, throw: Throw, ratio: Fraction) -> str:
        """A sentence on how this throw came to settle it."""

    def pay_table(self) -> str | None:
        """A sentence with its prizes, or None if it pays the one ratio in `Bet.pays`."""
        return None

    def so_far(self, hand: Hand) -> str | None:
        """A sentence on its tracker for everyone at the table, or None if there is no news."""
        return None

    def tally(self, hand: Hand) -> tuple[int, int] | None:
        """Its count so far and the count for its top prize, if one number tells how it stands."""
        return None


def _sister(total: int) -> int:
    """The total that two dice roll as often as this one."""
    return 14 - total


def _swapped(totals: frozenset[int], these: set[int]) -> frozenset[int]:
    """The totals, with its sister in place of any of `these`."""
    return frozenset([_sister(n) if n in these else n for n in totals])


@frozen
class Collection(SideBet[frozenset[int]]):
    """Wins when all of its totals have rolled before any 7."""

    totals: frozenset[int]
    ratio: Fraction

    @property
    def follows(self) -> frozenset[str]:
        return frozenset({"marks"})

    @property
    def until_seven(self) -> bool:
        return True

    @property
    def threshold(self) -> Threshold:
        return Threshold("marks", self.totals, len(self.totals) - 1)

    def reads(self, throw: Throw) -> int:
        return sum(throw)

    def simplest(self, progress: frozenset[int]) -> frozenset[int]:
        needed = self.totals - progress
        return _swapped(progress, {n for n in progress if n > 7 and _sister(n) in needed})

    def progress(self, hand: Hand) -> frozenset[int]:
        return hand.marks & self.totals

    def step(self, progress: frozenset[int], throw: Throw) -> Step:
        if sum(throw) == 7:
            return LOSE
        marked = (progress | {sum(throw)}) & self.totals
        return self.ratio if marked == self.totals else Stands(marked)

    def how_it_wins(self) -> str:
        return f"Wins when {listed(sorted(self.totals))} have all rolled before a 7."

    def needs(self, hand: Hand) -> str:
        return f"needs {listed(sorted(self.totals - hand.marks))}"

    def why(self, before: Hand, throw: Throw, ratio: Fraction) -> str:
        if ratio < 0:
            return f"A 7 rolled with {listed(sorted(self.totals - before.marks))} to go."
        return f"The {sum(throw)} was the last number that it needed."

    def so_far(self, hand: Hand) -> str | None:
        marked = listed(sorted(hand.marks))
        return f"Marked for Small, Tall and All: {marked}." if marked else None


@frozen
class Fire(SideBet[Hand]):
    """Paid at the seven-out by the number of distinct points made."""

    line: Round
    prizes: tuple[tuple[int, int], ...]

    @property
    def follows(self) -> frozenset[str]:
        return frozenset({"points"})

    @property
    def threshold(self) -> Threshold:
        return Threshold("points", None, min(points for points, _ in self.prizes))

    def reads(self, throw: Throw) -> int:
        return sum(throw)

    def simplest(self, progress: Hand) -> Hand:
        point, made = progress.point, progress.points
        high = {n for n in made if n > 7 and _sister(n) not in made and _sister(n) != point}
        if point is None or point < 7:
            return Hand(progress.puck, points=_swapped(made, high))
        return Hand(Puck(_sister(point)), points=_swapped(made, high | {point, _sister(point)}))

    def progress(self, hand: Hand) -> Hand:
        return Hand(hand.puck, points=hand.points)

    def step(self, progress: Hand, throw: Throw) -> Step:
        after = advance(self.line, progress, throw)
        if after.rolls:
            return Stands(self.progress(after))
        return Fraction(dict(self.prizes).get(len(progress.points), LOSE))

    def how_it_wins(self) -> str:
        return f"Wins if the shooter makes {self.prizes[0][0]} or more different points."

    def needs(self, hand: Hand) -> str:
        points = (n for n in range(2, 13) if isinstance(self.line.step(PUCK_OFF, (n,)), Stands))
        made, left = len(hand.points), listed((n for n in points if n not in hand.points), "or")
        if (short := self.prizes[0][0] - made) > 0:
            return f"needs {counted(short, 'more point')} of {left}"
        return f"has {made} points" + (f", and needs {left} for more" if left else "")

    def why(self, before: Hand, throw: Throw, ratio: Fraction) -> str:
        made = counted(len(before.points), "different point")
        return f"The shooter sevened out after making {made}. {self.how_it_wins()}"

    def pay_table(self) -> str:
        return f"Pays {listed((f'{pays:,} to 1 for {n}' for n, pays in self.prizes), 'or')} points."

    def so_far(self, hand: Hand) -> str | None:
        return f"Points made, for Fire: {listed(sorted(hand.points))}." if hand.points else None


@frozen
class Tracked(SideBet[Hand]):
    """A side bet decided by a `Tracker`, which any table that offers the bet then keeps."""

    line: Round
    tracker: Tracker

    @abstractmethod
    def settles(self, count: Count, toss: Toss) -> Fraction | None:
        """The ratio at which this throw settles it, if it does. `count` includes the throw."""

    @property
    def follows(self) -> frozenset[str]:
        return frozenset({self.tracker.name})

    @property
    def until_seven(self) -> bool:
        return self.tracker.until_seven

    def winning_counts(self) -> list[Count]:
        """A count for each prize, from which one more throw can win it. Drills ask about these."""
        return []

    def count(self, hand: Hand) -> Count:
        """What its tracker has counted in this hand."""
        return hand.counted(self.tracker.name)

    def progress(self, hand: Hand) -> Hand:
        own = tuple(each for each in hand.counts if each[0] == self.tracker.name)
        return Hand(hand.puck, counts=own)

    def step(self, progress: Hand, throw: Throw) -> Step:
        toss = _toss(self.line, progress, throw)
        ratio = self.settles(self.tracker.counted(self.count(progress), toss), toss)
        if ratio is not None:
            return ratio
        return Stands(self.progress(advance(self.line, progress, throw, [self.tracker])))


# Match over these and end with `assert_never`, so that mypy names each place a new shape needs.
AnyLine = Line | NoPoint | HighPoint | DieRich
AnyShape = AnyLine | Come | OneRoll | Split | Race | SideBet[Any]


def advance(line: Round, hand: Hand, throw: Throw, trackers: Iterable[Tracker] = ()) -> Hand:
    """The hand after a throw. It has no rolls if the dice passed to the next shooter."""
    step, total = line.step(hand.puck, throw), sum(throw)
    if _ends_hand(line, hand, step):
        return Hand()
    marks = frozenset() if total == 7 else hand.marks | {total}
    counts = []
    for tracker in trackers:
        count = tracker.counted(hand.counted(tracker.name), _toss(line, hand, throw))
        if count and not (total == 7 and tracker.until_seven):
            counts.append((tracker.name, count))
    if isinstance(step, Stands):
        return Hand(step.progress, hand.rolls + 1, hand.points, marks, tuple(counts))
    made = hand.points if hand.point is None else hand.points | {hand.point}
    return Hand(PUCK_OFF, hand.rolls + 1, made, marks, tuple(counts))


def _ends_hand(line: Round, hand: Hand, step: Step) -> bool:
    lost = not isinstance(step, Stands) and step == LOSE
    return lost and (hand.point is not None or isinstance(line, NoPoint))


def _toss(line: Round, hand: Hand, throw: Throw) -> Toss:
    step = line.step(hand.puck, throw)
    ratio = None if isinstance(step, Stands) else step
    return Toss(tuple(sorted(throw)), hand.point, ratio, _ends_hand(line, hand, step))
