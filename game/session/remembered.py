"""What a profile remembers besides the table and the settings: mates, progress and amounts.

To remember something new, add a field with a default to `Remembered`. Older saves open with the
default. Read it from `View.remembered`, and change it by sending `Remember` to the queue.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from game.analysis.strategy import Memory, Strategy, read_strategy
from game.engine.commands import Command
from game.engine.frozen import frozen
from game.engine.state import BANKROLL

MATE_COLOURS = ("Pink", "Teal", "Brown", "Lime", "Grey")
_LONGEST_ANSWER = 120  # Seconds. Anything longer was a break, and would swamp the average.

_read_strategy = lru_cache(maxsize=2 * len(MATE_COLOURS))(read_strategy)


class Mate(NamedTuple):
    """A computer player at the table."""

    seat: int
    name: str
    title: str
    source: str  # The strategy's own text, so that editing its file cannot change a saved game.
    memory: Memory

    @property
    def colour(self) -> str:
        return MATE_COLOURS[self.seat - 1]

    @property
    def strategy(self) -> Strategy:
        return _read_strategy(self.source, self.name)


class Score(NamedTuple):
    """How the player has done at a number of drill questions."""

    asked: int = 0
    right: int = 0
    milliseconds: int = 0  # Spent on the right answers.

    @property
    def accuracy(self) -> float | None:
        return self.right / self.asked if self.asked else None

    @property
    def seconds(self) -> float | None:
        """The average time taken over a right answer."""
        return self.milliseconds / self.right / 1000 if self.right else None

    def plus(self, right: bool, seconds: float) -> "Score":
        """Return the score after one more answer."""
        spent = round(1000 * min(max(seconds, 0), _LONGEST_ANSWER)) if right else 0
        return Score(self.asked + 1, self.right + right, self.milliseconds + spent)

    @property
    def words(self) -> str:
        speed = "" if self.seconds is None else f", {self.seconds:.1f} seconds each"
        return f"{self.right:,} of {self.asked:,} right{speed}" if self.asked else "not tried yet"


class Miss(NamedTuple):
    """A kind of drill question that was missed, and is to be asked again."""

    kind: str
    group: str  # Of bets. Empty if it was not about one bet.
    due: int  # The day, as `date.toordinal` counts them.
    passed: int = 0  # The days on which it has since been answered rightly.


class SchoolChoices(NamedTuple):
    """The bets, size of action and pace last chosen at dealer school."""

    groups: frozenset[str] = frozenset()  # Empty for every bet.
    size: str = "red"
    pace: str = "untimed"


class CallAmounts(NamedTuple):
    """The amounts and choices last used in the window's Calls and Cashier dialogs."""

    tab: int = 0
    units: int = 1
    except_point: bool = False
    each: int = 1
    high: int = 8
    total: int = 5
    spread: int = 0
    rebuy: int = BANKROLL


class PlannedTrip(NamedTuple):
    """The trip last planned in the window. Strategies are kept by their names."""

    money: int
    minimum: int
    minutes: int
    pace: int
    added: tuple[str, ...] = ()
    chosen: str = ""


class SavedLayout(NamedTuple):
    """Bets that the player has saved under Quick bets."""

    name: str
    stakes: tuple[tuple[str, int], ...]


@frozen
class Remembered:
    """Saved with the profile. Field names are part of the save format, and values are immutable."""

    mates: tuple[Mate, ...] = ()  # In order of seat.
    lesson_offered: bool = False
    lessons_finished: frozenset[str] = frozenset()
    lesson_places: tuple[tuple[str, int], ...] = ()  # The step reached in each unfinished lesson.
    starter_felt: bool | None = None  # None until the player chooses to learn, or rules it out.
    drill_scores: tuple[tuple[str, Score], ...] = ()  # By kind of drill.
    drill_level: str | None = None  # None until the player chooses one.
    drill_misses: tuple[Miss, ...] = ()
    school_choices: SchoolChoices = SchoolChoices()
    audition_bests: tuple[tuple[str, Score], ...] = ()  # By edition and size of action.
    call_amounts: CallAmounts = CallAmounts()
    layouts: tuple[SavedLayout, ...] = ()
    lost_layout: tuple[tuple[str, int], ...] = ()  # The stakes at the last seven-out, for Again.
    dropped_advice: frozenset[str] = frozenset()  # Topics that the coach is not to raise.
    planned_trip: PlannedTrip | None = None


@frozen
class Remember(Command):
    """Change what the profile remembers: `Remember(lambda old: replace(old, field=value))`.

    The session calls `change` with the latest value, so queued changes never undo each other.
    """

    word = "remember"
    change: Callable[[Remembered], Remembered]

    def __str__(self) -> str:
        return self.word
