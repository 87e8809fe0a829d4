"""The parsed form of a strategy."""

from dataclasses import dataclass, field
from typing import NamedTuple

from game.analysis.strategy.scene import Formula
from game.analysis.strategy.terms import Subject
from game.engine.commands import Command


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


class Halt(NamedTuple):
    """A `stop` line."""

    line: int


class Choice(NamedTuple):
    """An `if` with its `else if` and `else` lines. The first branch that holds is taken."""

    line: int
    branches: tuple[tuple[Formula | None, tuple["Statement", ...]], ...]


Statement = Say | Stake | Count | Halt | Choice


@dataclass(frozen=True)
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
