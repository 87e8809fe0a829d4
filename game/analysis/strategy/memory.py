"""What a strategy carries from one roll to the next."""

from enum import Enum
from typing import NamedTuple

PATIENCE = 200  # Rolls with no bet in action, after which a strategy gives up.


class Ending(Enum):
    """Why a strategy stopped playing."""

    BROKE = "broke"
    STOP_LOSS = "stop_loss"
    GOAL = "goal"
    STOPPED = "stopped"
    NEVER_BETS = "never_bets"
    REFUSED = "refused"
    TIME = "time"

    @property
    def words(self) -> str:
        """The ending as a phrase to follow a name: "Iron Cross went broke"."""
        return _WORDS[self]


_WORDS = {
    Ending.BROKE: "went broke",
    Ending.STOP_LOSS: "hit the stop-loss",
    Ending.GOAL: "reached the win goal",
    Ending.STOPPED: "came to a stop line",
    Ending.NEVER_BETS: "never found a bet to make",
    Ending.REFUSED: "had every bet refused",
    Ending.TIME: "played to the end",
}


class Seen(NamedTuple):
    """The last roll, as a strategy may ask about it."""

    total: int = 0
    pair: bool = False
    point_set: bool = False
    point_made: bool = False
    seven_out: bool = False
    results: tuple[tuple[str, int], ...] = ()  # Each bet decided, with what it won or lost.


class Memory(NamedTuple):
    """A strategy's state between turns."""

    counters: tuple[int, ...] = ()
    streaks: tuple[int, ...] = ()  # For each of `Strategy.watched`: wins, or losses below zero.
    start: int = 0  # The player's `standing` when the strategy began.
    seen: Seen = Seen()
    moved: bool = False  # It has had its turn since the last roll.
    idle: int = 0  # Turns in a row that left no bet in action.
    refused: bool = False  # A bet was refused in those turns.
    ending: Ending | None = None
    lists: tuple[tuple[int, ...], ...] = ()
    # These four stay at 0 unless the strategy reads them.
    shooters: int = 0  # Who have given up the dice.
    points_made: int = 0  # By this shooter.
    peak: int = 0  # The highest profit after any roll.
    shooter_start: int = 0  # The profit when this shooter took the dice.

    def retired(self) -> "Memory":
        """The memory once time is up: from its next turn on, the strategy only takes bets down."""
        return self._replace(ending=self.ending or Ending.TIME, moved=False)
