"""The question that a plan answers."""

from dataclasses import replace
from fractions import Fraction

from game.analysis.lab.experiment import PACE
from game.engine.frozen import frozen
from game.engine.refusal import Refusal
from game.engine.rules import Rules
from game.engine.state import MOST_MONEY
from game.engine.words import counted, dollars

FULL_TABLE, STEADY_TABLE, LONE_PLAYER = PACE, 150, 250  # Rolls an hour.
USUAL_HOURS = Fraction(2)
MOST_HOURS, MOST_PACE = 24, 400


@frozen
class Trip:
    """Money, a table and a time. A figure out of range raises `Refusal`."""

    money: int
    rules: Rules
    hours: Fraction = USUAL_HOURS
    pace: int = FULL_TABLE
    seed: int = 0  # Fixed unless given, so that one question always gets one answer.

    def __post_init__(self) -> None:
        if not 0 <= self.money <= MOST_MONEY:
            raise Refusal(f"A plan is for at most {dollars(MOST_MONEY)}.")
        if not 0 <= self.hours <= MOST_HOURS:
            raise Refusal(f"A plan is for at most {MOST_HOURS} hours. Plan one day at a time.")
        if not 1 <= self.pace <= MOST_PACE:
            raise Refusal(f"The pace must be from 1 to {MOST_PACE} rolls an hour.")

    @property
    def minimum(self) -> int:
        return self.rules.house.minimum

    @property
    def rolls(self) -> int:
        return round(self.hours * self.pace)

    @property
    def duration(self) -> str:
        """The time in words."""
        return duration(round(60 * self.hours))

    def at_minimum(self, minimum: int) -> "Trip":
        """Return the same trip at a table with another minimum."""
        most = self.rules.house.maximum
        if not 1 <= minimum <= most:
            raise Refusal(f"The table minimum must be from $1 to the maximum, {dollars(most)}.")
        house = replace(self.rules.chosen_house, minimum=minimum)
        return replace(self, rules=replace(self.rules, chosen_house=house))


def duration(minutes: int) -> str:
    """Return a time in words: "45 minutes", "1.5 hours", "1 hour 15 minutes"."""
    hours, rest = divmod(minutes, 60)
    if not hours:
        return counted(rest, "minute")
    if rest == 30:
        return f"{hours}.5 hours"
    return counted(hours, "hour") + (f" {counted(rest, 'minute')}" if rest else "")
