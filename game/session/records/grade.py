"""Grades a player's choice of bets by their expected loss as a share of the money staked.

Odds bets are left out of both figures. They cost nothing, so counting them would give a better
grade to whoever risks more.
"""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from game.engine import ids
from game.session.records.tally import BetTotals

# The highest share that earns each letter. Anything above the last is an F.
LIMITS = {"A": Fraction(2, 100), "B": Fraction(4, 100), "C": Fraction(7, 100), "D": Fraction(1, 10)}
LETTERS = (*LIMITS, "F")


class Grade(NamedTuple):
    """A session's grade. It is saved as the share, from which the letter follows."""

    share: Fraction

    @property
    def letter(self) -> str:
        return next((letter for letter, most in LIMITS.items() if self.share <= most), LETTERS[-1])


def is_odds(name: str) -> bool:
    return ids.flat_id(name) != name


def grade_of(bets: Mapping[str, BetTotals]) -> Grade | None:
    """Return the grade of these decided bets, or None if there is nothing to grade."""
    counted = [line for name, line in bets.items() if not is_odds(name)]
    staked = sum(line.staked for line in counted)
    return Grade(Fraction(-sum(line.expected for line in counted), staked)) if staked else None
