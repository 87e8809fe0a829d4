"""The parsed form of a strategy."""

from collections.abc import Callable, Iterator
from dataclasses import field
from fractions import Fraction
from typing import NamedTuple

from game.analysis.strategy.facts import MONEY_FACTS
from game.analysis.strategy.scene import Formula
from game.analysis.strategy.terms import Subject
from game.engine.commands import Command
from game.engine.frozen import frozen


class Say(NamedTuple):
    """A command of the game, passed to the dealer as it stands."""

    line: int
    command: Command


class Stake(NamedTuple):
    """A `bet` or `set` line."""

    line: int
    targets: tuple[str, ...]
    amount: Formula | int  # A plain number is bet as written; anything else is made proper.
    resizes: bool  # `set` does; `bet` leaves a bet that stands alone.
    except_point: bool = False


class Count(NamedTuple):
    """A line that sets a counter."""

    line: int
    counter: int
    value: Formula


class ChangeList(NamedTuple):
    """A line that changes a list."""

    line: int
    list: int
    change: str  # "reset", "append", or a key of `CROSSINGS`.
    value: Formula  # What is appended.


class OddsTimes(NamedTuple):
    """A line that keeps odds at a multiple of their flat bets, up to the table's limit."""

    line: int
    multiple: Formula | tuple[Fraction, ...]  # Or one each for the 4, the 5 and the 6.
    flat: str | None  # "come" takes in every come bet, and None every flat bet.


class Filled(NamedTuple):
    """A command with blanks, such as `press place roll`, that are filled in on each turn."""

    line: int
    blanks: tuple[Formula, ...]
    meant: Callable[[tuple[int, ...]], tuple["Statement", ...]]  # Nothing, if there is no such bet.
    example: tuple["Statement", ...]  # What it means for some likely values.


class Halt(NamedTuple):
    """A `stop` line."""

    line: int


class Choice(NamedTuple):
    """An `if` with its `else if` and `else` lines. The first branch that holds is taken."""

    line: int
    branches: tuple[tuple[Formula | None, tuple["Statement", ...]], ...]
    lines: tuple[int, ...]  # Where each branch starts.


Statement = Say | Stake | Count | ChangeList | OddsTimes | Filled | Halt | Choice


def statements_in(block: tuple[Statement, ...]) -> Iterator[Statement]:
    """Every statement of a block, with those under its choices, from the top."""
    for statement in block:
        yield statement
        if isinstance(statement, Choice):
            for _, branch in statement.branches:
                yield from statements_in(branch)
        elif isinstance(statement, Filled):
            yield from statement.example


@frozen
class Strategy:
    """A parsed strategy. Two with the same name and text are equal."""

    name: str
    source: str = field(repr=False)
    title: str = field(compare=False)
    description: str = field(compare=False, repr=False)
    body: tuple[Statement, ...] = field(compare=False, repr=False)
    unit: Formula | None = field(compare=False, repr=False)
    stop_loss: Formula | None = field(compare=False, repr=False)
    win_goal: Formula | None = field(compare=False, repr=False)
    counters: tuple[Formula, ...] = field(compare=False, repr=False)  # Their first values.
    watched: tuple[Subject, ...] = field(compare=False, repr=False)  # Their streaks are kept.
    counts_rolls: bool = field(compare=False, repr=False)  # It reads `shooter rolls`.
    sees_totals: bool = field(compare=False, repr=False)  # It reads `roll`.
    sees_pairs: bool = field(compare=False, repr=False)  # It reads `roll is hard`.
    counter_names: tuple[str, ...] = field(default=(), compare=False, repr=False)
    # Each list's name and first numbers.
    lists: tuple[tuple[str, tuple[Formula, ...]], ...] = field(
        default=(), compare=False, repr=False
    )
    settings: tuple[str, ...] = field(default=(), compare=False, repr=False)  # A run can vary them.
    reads: frozenset[str] = field(default=frozenset(), compare=False, repr=False)  # Of the facts.

    @property
    def reads_money(self) -> bool:
        return not self.reads.isdisjoint(MONEY_FACTS)

    @property
    def acting_lines(self) -> list[int]:
        """The numbers of the lines that can fire: all but settings, comments and blank ones."""
        found = (s.lines if isinstance(s, Choice) else (s.line,) for s in statements_in(self.body))
        return sorted({line for lines in found for line in lines})
