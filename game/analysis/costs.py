"""What an hour of a strategy costs at a table, and how far its result swings."""

from functools import lru_cache
from typing import NamedTuple

from game.analysis.lab import Experiment, run
from game.analysis.lab.experiment import PACE
from game.analysis.strategy import Strategy
from game.engine.rules import Rules
from game.engine.state import BANKROLL, MOST_MONEY

HOURS = 100
_MINIMUMS = 200
METHOD = (
    f"Estimated from {HOURS} separate hours of {PACE} rolls, with {_MINIMUMS} minimum bets in the "
    "rack. The cost is the average loss. The swing is how far one hour typically lands from it."
)


class Cost(NamedTuple):
    """An hour of play, in dollars."""

    per_hour: float  # The expected loss, from the exact edges of the bets that were made.
    swing: float  # The standard deviation of an hour's result.

    @property
    def words(self) -> tuple[str, str]:
        """The cost and the swing, to the two figures that an estimate deserves."""
        return _rounded(self.per_hour), _rounded(self.swing)


def _rounded(amount: float) -> str:
    amount = float(f"{amount:.2g}")
    return f"${amount:,.2f}" if 0 < amount < 10 else f"${amount:,.0f}"


@lru_cache(maxsize=256)
def cost_of(strategy: Strategy, rules: Rules) -> Cost:
    """A strategy's cost and swing, always from the same dice. Both are 0 if it cannot bet here."""
    bankroll = min(max(BANKROLL, _MINIMUMS * rules.house.minimum), MOST_MONEY)
    (result,) = run(Experiment((strategy,), rules, HOURS, PACE, bankroll), workers=1).results
    return Cost(result.loss_per_hour, result.swing)
