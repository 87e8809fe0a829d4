"""The few ways in which a bet can be decided.

A shape is a pure step from a bet's own progress and a throw to `Stands`, or to the ratio at
which it settles: -1 loses, 0 pushes. Play takes one step a roll, and exact odds solve the same
steps, so the rules exist once.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Generic, NamedTuple, TypeVar

from game.engine.hand import PUCK_OFF, Hand, Puck, Throw

LOSE, PUSH, EVEN = Fraction(-1), Fraction(0), Fraction(1)

P = TypeVar("P")


class Stands(NamedTuple):
    progress: Any = None


Step = Stands | Fraction
STANDS = Stands()


class Shape(ABC, Generic[P]):
    @abstractmethod
    def progress(self, hand: Hand) -> P:
        """The part of the table that this bet's fate depends on."""

    @abstractmethod
    def step(self, progress: P, throw: Throw) -> Step: ...


class Memoryless(Shape[None]):
    def progress(self, hand: Hand) -> None:
        return None


@dataclass(frozen=True)
class OneRoll(Memoryless):
    """Pays by the throw, faces in rising order; any other throw loses."""

    prizes: tuple[tuple[Throw, Fraction], ...]

    def step(self, progress: None, throw: Throw) -> Fraction:
        faces = tuple(sorted(throw))
        return next((ratio for winner, ratio in self.prizes if winner == faces), LOSE)


@dataclass(frozen=True)
class Split(Memoryless):
    """One-roll bets in equal parts: the winning part less the losing ones."""

    parts: tuple[OneRoll, ...]

    def step(self, progress: None, throw: Throw) -> Fraction:
        return sum((part.step(None, throw) for part in self.parts), PUSH) / len(self.parts)


@dataclass(frozen=True)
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


@dataclass(frozen=True)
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


@dataclass(frozen=True)
class Come(Round):
    """A line bet with a come-out of its own, whatever the puck says."""

    line: "AnyLine"

    def progress(self, hand: Hand) -> Puck:
        return PUCK_OFF

    def step(self, progress: Puck, throw: Throw) -> Step:
        return self.line.step(progress, throw)


@dataclass(frozen=True)
class NoPoint(Round):
    """A line bet that lasts one roll."""

    prizes: tuple[tuple[int, int], ...]

    def step(self, progress: Puck, throw: Throw) -> Step:
        return Fraction(dict(self.prizes).get(sum(throw), LOSE))


@dataclass(frozen=True)
class HighPoint(Round):
    """The roll after the point must beat it."""

    def step(self, progress: Puck, throw: Throw) -> Step:
        total = sum(throw)
        if progress.point is not None:
            return EVEN if total > progress.point else LOSE
        return EVEN if total >= 11 else Stands(PUCK_OFF if total <= 3 else Puck(total))


@dataclass(frozen=True)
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


@dataclass(frozen=True)
class Collection(Shape[frozenset[int]]):
    """Wins when all of its totals have rolled before any 7."""

    totals: frozenset[int]
    ratio: Fraction

    def progress(self, hand: Hand) -> frozenset[int]:
        return hand.marks & self.totals

    def step(self, progress: frozenset[int], throw: Throw) -> Step:
        if sum(throw) == 7:
            return LOSE
        marked = (progress | {sum(throw)}) & self.totals
        return self.ratio if marked == self.totals else Stands(marked)


@dataclass(frozen=True)
class Fire(Shape[Hand]):
    """Paid at the seven-out by the number of distinct points made."""

    line: Round
    prizes: tuple[tuple[int, int], ...]

    def progress(self, hand: Hand) -> Hand:
        return Hand(hand.puck, points=hand.points)

    def step(self, progress: Hand, throw: Throw) -> Step:
        after = advance(self.line, progress, throw)
        if after.rolls:
            return Stands(self.progress(after))
        return Fraction(dict(self.prizes).get(len(progress.points), LOSE))


# Match over these and end with `assert_never`, so that mypy names each place a new shape needs.
AnyLine = Line | NoPoint | HighPoint | DieRich
AnyShape = AnyLine | Come | OneRoll | Split | Race | Collection | Fire


def advance(line: Round, hand: Hand, throw: Throw) -> Hand:
    """The hand after a throw. It has no rolls if the dice passed to the next shooter."""
    step = line.step(hand.puck, throw)
    marks = frozenset() if sum(throw) == 7 else hand.marks | {sum(throw)}
    if isinstance(step, Stands):
        return Hand(step.progress, hand.rolls + 1, hand.points, marks)
    if step == LOSE and (hand.point is not None or isinstance(line, NoPoint)):
        return Hand()
    made = hand.points if hand.point is None else hand.points | {hand.point}
    return Hand(PUCK_OFF, hand.rolls + 1, made, marks)
