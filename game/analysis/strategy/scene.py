"""What a strategy can see, and the formulas that read it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, Protocol

from game.analysis.strategy.memory import Seen
from game.analysis.strategy.terms import Subject, Terms, terms_at
from game.engine.hand import Hand
from game.engine.rules import Rules
from game.engine.state import Call

LARGEST = 10**12  # Products and counters stop here, so that no sum can grow without end.


class Standing(Protocol):
    """What a strategy can read of a wager."""

    @property
    def stake(self) -> int: ...

    @property
    def call(self) -> Call: ...


@dataclass(slots=True)
class Scene:
    """The table as a strategy sees it during one turn."""

    rules: Rules
    hand: Hand
    wagers: Mapping[str, Standing]
    rack: int
    profit: int
    unit: int = 0
    counters: tuple[int, ...] = ()
    streaks: tuple[int, ...] = ()
    seen: Seen = Seen()
    lists: tuple[tuple[int, ...], ...] = ()
    shooters: int = 0
    points_made: int = 0
    peak: int = 0
    shooter_start: int = 0
    terms: Terms = field(init=False)

    def __post_init__(self) -> None:
        self.terms = terms_at(self.rules)

    def stakes(self, subject: Subject) -> list[int]:
        names = self.terms.covered(subject, self.hand.puck.point)
        return [wager.stake for name, wager in self.wagers.items() if name in names]

    def standing(self, subject: Subject) -> int:
        """How many of these bets stand."""
        return len(self.terms.covered(subject, self.hand.puck.point).intersection(self.wagers))

    def result_sign(self, subject: Subject) -> int:
        """1 if these bets won on the last roll, -1 if they lost, or else 0."""
        total = self.result(subject)
        return (total > 0) - (total < 0)

    def result(self, subject: Subject) -> int:
        """What these bets won or lost on the last roll."""
        total = 0
        if results := self.seen.results:
            names = self.terms.covered(subject, self.hand.puck.point)
            for bet, net in results:
                if bet in names:
                    total += net
        return total


class OnTheTable(NamedTuple):
    """A fact that follows from the hand's outline, or from the last roll."""

    where: Literal["hand", "roll"]


class Kept(NamedTuple):
    """A number that each player has: a fact by its phrase, or a counter or streak by its place."""

    name: str
    place: int = 0


class AboutBets(NamedTuple):
    """How many of some bets stand, their stakes, their last result, or its sign."""

    measure: Literal["standing", "stake", "result", "sign"]
    subject: Subject


class FromList(NamedTuple):
    """One of `READINGS` of a list, whether it is empty, or its item at a position."""

    what: str
    place: int
    position: "Formula | None" = None


class ByNumber(NamedTuple):
    """The formula for the number that a fact has, or 0 if there is none."""

    number: "Formula"
    formulas: tuple[tuple[int, "Formula"], ...]


class Formula(NamedTuple):
    """A number or a condition, built from the reader's functions. It is never Python code."""

    value: Callable[[Scene], int]
    is_condition: bool = False
    money: bool = False  # It reads the rack, the profit or the peak.
    fixed: bool = False  # It reads nothing that changes during play.
    parts: tuple[Callable[[int, int], int], Any, Any] | None = None  # An operation on two formulas.
    text: str = ""  # As written. A part that the reader added has none.
    in_dollars: bool = False
    # What `value` reads, if it is neither fixed nor in parts. The lab goes by this.
    reading: OnTheTable | Kept | AboutBets | FromList | ByNumber | None = None


def constant(number: int) -> Formula:
    return Formula(lambda _: number, fixed=True)


def bounded(number: int) -> int:
    """The number, held within `LARGEST` of zero."""
    return number if -LARGEST <= number <= LARGEST else LARGEST if number > 0 else -LARGEST
