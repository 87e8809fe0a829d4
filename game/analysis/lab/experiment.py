"""What the lab is asked to do."""

from dataclasses import replace
from fractions import Fraction

from game.analysis.odds import rolls_per_shooter
from game.analysis.recording import MOST_RECORDED, Recording
from game.analysis.strategy import Strategy
from game.analysis.strategy.scene import constant
from game.engine.frozen import frozen
from game.engine.refusal import Refusal
from game.engine.rules import Rules
from game.engine.state import BANKROLL, MOST_MONEY

SESSIONS, ROLLS, PACE = 10_000, 200, 100
MOST_SESSIONS, MOST_ROLLS, MOST_STRATEGIES, MOST_WORKERS = 5_000_000, 1_000_000, 50, 60
MOST_SHOOTERS, MOST_PACE = 100_000, 10_000
FAN_SESSIONS = 2_000  # The fan of bankroll paths is drawn from the first so many.
_FAN_STEPS = 20


@frozen
class Experiment:
    """Strategies, a table and the size of a run. A size out of range raises `Refusal`.

    Any one of `shooters`, `hours` and `recording` sets `rolls`: for shooters, to their mean.
    """

    strategies: tuple[Strategy, ...]
    rules: Rules = Rules()
    sessions: int = SESSIONS
    rolls: int = ROLLS
    bankroll: int = BANKROLL
    seed: int = 0
    stop_loss: int | None = None  # These two and `unit`, if given, replace each strategy's own.
    win_goal: int | None = None
    unit: int | None = None
    shooters: int | None = None
    hours: Fraction | float | None = None
    pace: int = PACE  # Rolls an hour.
    recording: Recording | None = None  # Played once, in place of the seed's sessions.

    def __post_init__(self) -> None:
        _check("number of shooters", self.shooters, MOST_SHOOTERS)
        _check("pace", self.pace, MOST_PACE)
        if sum(each is not None for each in (self.shooters, self.hours, self.recording)) > 1:
            raise Refusal("Give a session's length one way: in shooters, hours or recorded rolls.")
        object.__setattr__(self, "rolls", self._length())
        if self.recording is not None:
            object.__setattr__(self, "sessions", 1)
        _check("number of strategies", len(self.strategies), MOST_STRATEGIES)
        _check("number of sessions", self.sessions, MOST_SESSIONS)
        _check("number of rolls", self.rolls, MOST_RECORDED if self.recording else MOST_ROLLS)
        _check("bankroll", self.bankroll, MOST_MONEY)
        _check("stop-loss", self.stop_loss, MOST_MONEY)
        _check("win goal", self.win_goal, MOST_MONEY)
        _check("unit", self.unit, MOST_MONEY)

    def _length(self) -> int:
        if self.recording is not None:
            if self.recording.dice != self.rules.edition.dice:
                thrown = "one die" if self.recording.dice == 1 else "two dice"
                raise Refusal(f"Those rolls are of {thrown}, unlike {self.rules.edition.title}.")
            return len(self.recording)
        if self.hours is not None:
            if not 1 <= self.hours * self.pace <= MOST_ROLLS:
                raise Refusal(
                    f"At {self.pace:,} rolls an hour, that time is not from 1 to {MOST_ROLLS:,} "
                    "rolls. Change the hours or the pace."
                )
            return round(self.hours * self.pace)
        return round(self.shooters * rolls_per_shooter(self.rules)) if self.shooters else self.rolls

    def limited(self, strategy: Strategy) -> Strategy:
        """The strategy with this experiment's stop-loss, win goal and unit in place of its own."""
        return replace(
            strategy,
            stop_loss=constant(self.stop_loss) if self.stop_loss else strategy.stop_loss,
            win_goal=constant(self.win_goal) if self.win_goal else strategy.win_goal,
            unit=constant(self.unit) if self.unit else strategy.unit,
        )

    @property
    def ruin(self) -> int:
        """A session with a result below this went broke: it lost, and cannot bet the minimum."""
        return min(self.rules.house.minimum - self.bankroll, 0)

    @property
    def checkpoints(self) -> tuple[int, ...]:
        """The rolls after which a bankroll path is noted: with `shooters`, on average."""
        if self.shooters:
            return tuple(self.rolls * each // self.shooters for each in self.shooter_checkpoints)
        return _steps(self.rolls)

    @property
    def shooter_checkpoints(self) -> tuple[int, ...]:
        """The shooters after whom a bankroll path is noted."""
        return _steps(self.shooters or 0)


def _steps(length: int) -> tuple[int, ...]:
    return tuple(sorted({length * step // _FAN_STEPS for step in range(_FAN_STEPS + 1)}))


def _check(what: str, amount: int | None, most: int) -> None:
    if amount is not None and not 1 <= amount <= most:
        raise Refusal(f"The {what} must be from 1 to {most:,}, not {amount:,}.")
