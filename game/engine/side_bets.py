"""The shapes and trackers of the side bets that a house may add with `extra_bets`."""

from abc import abstractmethod
from fractions import Fraction
from typing import ClassVar

from game.engine.editions import BOX_NUMBERS
from game.engine.frozen import frozen
from game.engine.hand import FACES, Count, Hand, Throw, is_pair, ways
from game.engine.shapes import LOSE, SideBet, Stands, Step, Tracked
from game.engine.trackers import Toss, Tracker
from game.engine.words import counted, listed

REPEAT_NUMBERS = (2, 3, *BOX_NUMBERS, 11, 12)
FEWEST_PAID = 3  # Pairs, points or wins: each pay table starts here.


def _times(count: int) -> str:
    return ("once", "twice", "three times", "four times", "five times", "six times")[count - 1]


@frozen
class Counter(Tracker):
    """Counts one sort of throw, up to `most`."""

    most: int

    @abstractmethod
    def counts(self, toss: Toss) -> bool:
        """Whether this throw adds one."""

    def counted(self, count: Count, toss: Toss) -> Count:
        return (min(sum(count) + 1, self.most),) if self.counts(toss) else count


@frozen
class Repeats(Counter):
    """How often one total has rolled since the last 7."""

    total: int
    until_seven = True

    def counts(self, toss: Toss) -> bool:
        return toss.total == self.total


class PointsMade(Counter):
    """The shooter's points, repeats included."""

    def counts(self, toss: Toss) -> bool:
        return toss.line_won and toss.point is not None


class LineWins(Counter):
    """The shooter's pass line wins, naturals included."""

    def counts(self, toss: Toss) -> bool:
        return toss.line_won


class PairsRolled(Tracker):
    """The faces that have rolled as a pair since the last 7."""

    until_seven = True

    def counted(self, count: Count, toss: Toss) -> Count:
        return tuple(sorted({*count, toss.throw[0]})) if is_pair(toss.throw) else count


REPEATS = {n: Repeats(f"repeat {n}", ways(n) + 1, n) for n in REPEAT_NUMBERS}


@frozen
class Repeat(Tracked):
    """Wins as soon as its total has rolled often enough before any 7."""

    tracker: Repeats
    ratio: Fraction

    def reads(self, throw: Throw) -> int:
        return sum(throw)

    def settles(self, count: Count, toss: Toss) -> Fraction | None:
        if toss.total == 7:
            return LOSE
        return self.ratio if sum(count) == self.tracker.most else None

    def tally(self, hand: Hand) -> tuple[int, int]:
        return sum(self.count(hand)), self.tracker.most

    def winning_counts(self) -> list[Count]:
        return [(self.tracker.most - 1,)]

    def how_it_wins(self) -> str:
        return f"Wins if the {self.tracker.total} rolls {_times(self.tracker.most)} before any 7."

    def needs(self, hand: Hand) -> str:
        rolled, goal = self.tally(hand)
        more = " more" if rolled else ""
        return f"needs the {self.tracker.total} to roll {_times(max(goal - rolled, 1))}{more}"

    def why(self, before: Hand, throw: Throw, ratio: Fraction) -> str:
        rolled, goal = self.tally(before)
        if ratio > 0:
            return f"The {self.tracker.total} has now rolled {_times(goal)} with no 7."
        if not rolled:
            return f"A 7 rolled before any {self.tracker.total}."
        return f"A 7 rolled when the {self.tracker.total} had come {_times(rolled)}."

    def so_far(self, hand: Hand) -> str | None:
        counts = ((each, sum(hand.counted(each.name))) for each in REPEATS.values())
        rolled = listed(
            f"the {each.total} {'at least ' * (count == each.most)}{_times(count)}"
            for each, count in counts
            if count
        )
        return f"Rolled, for Repeat: {rolled}." if rolled else None


@frozen
class PaidByCount(Tracked):
    """Paid by how far its tracker got, on the 7 that empties it."""

    prizes: tuple[int, ...]  # From `FEWEST_PAID` up.
    noun: ClassVar[str]  # What is counted.
    open_ended: ClassVar[bool] = True  # The last prize is also for any higher count.

    def size(self, count: Count) -> int:
        return sum(count)

    def settles(self, count: Count, toss: Toss) -> Fraction | None:
        if not (toss.total == 7 if self.until_seven else toss.dice_pass):
            return None
        size = self.size(count)
        return Fraction(self.prizes[size - FEWEST_PAID]) if size >= FEWEST_PAID else LOSE

    @property
    def top(self) -> int:
        """The count that earns the last prize."""
        return FEWEST_PAID + len(self.prizes) - 1

    def tally(self, hand: Hand) -> tuple[int, int]:
        return self.size(self.count(hand)), self.top

    def winning_counts(self) -> list[Count]:
        return [(size,) for size in range(FEWEST_PAID, self.top + 1)]

    def _figure(self, size: int) -> str:
        return f"{size} or more" if size == self.top and self.open_ended else str(size)

    def _made(self, hand: Hand) -> str:
        size = self.size(self.count(hand))
        return f"{self._figure(size)} {self.noun}{'s' * (size != 1)}"

    def needs(self, hand: Hand) -> str:
        size = self.size(self.count(hand))
        if size < FEWEST_PAID:
            return f"needs {counted(FEWEST_PAID - size, f'more {self.noun}')}"
        return f"has {self._made(hand)}, worth {self.prizes[size - FEWEST_PAID]:,} to 1 so far"

    def why(self, before: Hand, throw: Throw, ratio: Fraction) -> str:
        end = "A 7 rolled" if self.until_seven else "The shooter sevened out"
        return f"{end} after {self._made(before)}." + f" It takes {FEWEST_PAID}." * (ratio < 0)

    def pay_table(self) -> str:
        prizes = enumerate(self.prizes, FEWEST_PAID)
        rows = (f"{pays:,} to 1 for {self._figure(size)}" for size, pays in prizes)
        return f"Pays {listed(rows)} {self.noun}s."


class Doubles(PaidByCount):
    """Paid at any 7 by the number of different pairs rolled."""

    noun = "different pair"
    open_ended = False

    def size(self, count: Count) -> int:
        return len(count)

    def winning_counts(self) -> list[Count]:
        return [tuple(FACES[:size]) for size in range(FEWEST_PAID, self.top + 1)]

    def how_it_wins(self) -> str:
        return f"Wins if {FEWEST_PAID} or more different pairs roll before any 7, which settles it."

    def so_far(self, hand: Hand) -> str | None:
        pairs = listed(f"{face}-{face}" for face in self.count(hand))
        return f"Pairs rolled, for Doubles: {pairs}." if pairs else None


class Points(PaidByCount):
    """Paid at the seven-out by the number of points made."""

    noun = "point"

    def reads(self, throw: Throw) -> int:
        return sum(throw)

    def how_it_wins(self) -> str:
        return f"Wins if the shooter makes {FEWEST_PAID} or more points, repeats included."

    def so_far(self, hand: Hand) -> str | None:
        return f"Made, for the Points bet: {self._made(hand)}." if self.count(hand) else None


class Streak(PaidByCount):
    """Paid at the seven-out by the number of pass line wins."""

    noun = "pass line win"

    def reads(self, throw: Throw) -> int:
        return sum(throw)

    def how_it_wins(self) -> str:
        return (
            f"Wins if the pass line wins {FEWEST_PAID} or more times before the seven-out. "
            "A come-out 7 or 11 counts, and craps changes nothing."
        )

    def so_far(self, hand: Hand) -> str | None:
        return f"So far, for Streak: {self._made(hand)}." if self.count(hand) else None


@frozen
class Corner(SideBet[bool]):
    """Wins on a come-out 7, or on a 7 straight after the point. Its progress is having a point."""

    at_once: int
    after_point: int

    def reads(self, throw: Throw) -> int:
        return sum(throw)

    def progress(self, hand: Hand) -> bool:
        return hand.point is not None

    def step(self, progress: bool, throw: Throw) -> Step:
        if sum(throw) == 7:
            return Fraction(self.after_point if progress else self.at_once)
        return Stands(True) if sum(throw) in BOX_NUMBERS and not progress else LOSE

    def how_it_wins(self) -> str:
        return "Wins on a come-out 7, or on a point and then a 7 at once. All else loses."

    def needs(self, hand: Hand) -> str:
        return "needs a 7 on the next roll" if hand.point else "needs a 7, or a point and then a 7"

    def why(self, before: Hand, throw: Throw, ratio: Fraction) -> str:
        if before.point:
            return f"The roll after the point was {sum(throw)}, and only a 7 wins there."
        neither = "" if ratio > 0 else ", neither a 7 nor a point"
        return f"The come-out roll was {sum(throw)}{neither}."

    def pay_table(self) -> str:
        return (
            f"Pays {self.at_once:,} to 1 on a come-out 7, or {self.after_point:,} to 1 on a 7 "
            "straight after the point."
        )
