"""What the lab is asked to do."""

from dataclasses import dataclass, replace

from game.analysis.strategy import Strategy
from game.analysis.strategy.scene import constant
from game.engine.refusal import Refusal
from game.engine.rules import Rules
from game.engine.state import BANKROLL, MOST_MONEY

SESSIONS, ROLLS = 10_000, 200
MOST_SESSIONS, MOST_ROLLS, MOST_STRATEGIES, MOST_WORKERS = 5_000_000, 1_000_000, 50, 60
FAN_SESSIONS = 2_000  # The fan of bankroll paths is drawn from the first so many.
_FAN_STEPS = 20


@dataclass(frozen=True)
class Experiment:
    """Strategies, a table and the size of a run. A size out of range raises `Refusal`."""

    strategies: tuple[Strategy, ...]
    rules: Rules = Rules()
    sessions: int = SESSIONS
    rolls: int = ROLLS
    bankroll: int = BANKROLL
    seed: int = 0
    stop_loss: int | None = None  # These two, if given, replace each strategy's own.
    win_goal: int | None = None

    def __post_init__(self) -> None:
        for what, amount, most in (
            ("number of strategies", len(self.strategies), MOST_STRATEGIES),
            ("number of sessions", self.sessions, MOST_SESSIONS),
            ("number of rolls", self.rolls, MOST_ROLLS),
            ("bankroll", self.bankroll, MOST_MONEY),
            ("stop-loss", self.stop_loss, MOST_MONEY),
            ("win goal", self.win_goal, MOST_MONEY),
        ):
            if amount is not None and not 1 <= amount <= most:
                raise Refusal(f"The {what} must be from 1 to {most:,}, not {amount:,}.")

    def limited(self, strategy: Strategy) -> Strategy:
        """The strategy with this experiment's stop-loss and win goal in place of its own."""
        return replace(
            strategy,
            stop_loss=constant(self.stop_loss) if self.stop_loss else strategy.stop_loss,
            win_goal=constant(self.win_goal) if self.win_goal else strategy.win_goal,
        )

    @property
    def checkpoints(self) -> tuple[int, ...]:
        """The rolls after which a bankroll path is noted."""
        return tuple(sorted({self.rolls * step // _FAN_STEPS for step in range(_FAN_STEPS + 1)}))
