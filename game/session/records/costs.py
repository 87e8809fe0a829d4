"""Splits a result into what the bets cost and what luck did, and ranks the bets by cost."""

from collections import defaultdict
from fractions import Fraction
from functools import reduce
from math import floor
from typing import NamedTuple

from game.engine.rules import Rules
from game.engine.words import dollars, sentence
from game.session.records.grade import is_odds
from game.session.records.tally import BetTotals, Tally
from game.session.wording.describe import list_titles

_MOST_NAMED = 3


class BetCost(NamedTuple):
    """One bet, or several of a family with the same edge, such as place 6 and 8."""

    bets: tuple[str, ...]
    totals: BetTotals
    cost: int = 0  # Rounded so that the rows add up to `Outcome.cost`.

    @property
    def title(self) -> str:
        return sentence(self.totals.title)

    @property
    def edge(self) -> Fraction:
        return -self.totals.expected / self.totals.staked

    @property
    def luck(self) -> int:
        return self.totals.net + self.cost


class Outcome(NamedTuple):
    """A stretch of play in whole dollars: `result` is exactly `luck` less `cost`."""

    opening: int
    bought: int
    bankroll: int
    result: int
    cost: int
    by_bet: tuple[BetCost, ...]  # The costliest first.

    @property
    def luck(self) -> int:
        return self.result + self.cost

    @property
    def origin(self) -> str:
        """Where the money came from: "from $300 and $200 in rebuys"."""
        rebuys = f" and {dollars(self.bought)} in rebuys" if self.bought else " at the start"
        return f"from {dollars(self.opening)}{rebuys}"

    @property
    def cost_title(self) -> str:
        """What to call the cost, which is a gain where the payouts favour the player."""
        return "Gain from payouts" if self.cost < 0 else "Cost of your bets"

    @property
    def costliest(self) -> str:
        """A sentence on the bet that cost most."""
        if self.cost < 0:
            return "At this table's payouts, your bets win on average."
        if not self.cost:
            return "Your bets have cost less than $1."
        row = self.by_bet[0]
        return f"{row.title} cost you most: {dollars(row.cost)} of {dollars(self.cost)}."

    def ranked(self, most: int) -> list[tuple[str, int]]:
        """Return up to `most` rows of (title, cost) that add up to `cost`."""
        rows = [(row.title, row.cost) for row in self.by_bet]
        rest = ("Other bets", sum(cost for _, cost in rows[most - 1 :]))
        return rows if len(rows) <= most else [*rows[: most - 1], rest]


def _title(lines: dict[str, BetTotals]) -> str:
    titles = [line.title for line in lines.values()]
    if len(titles) > 1 and all(map(is_odds, lines)):
        return "odds"
    if len(titles) > _MOST_NAMED:
        return f"{titles[0]} and {len(titles) - 1} like it"
    return list_titles(titles)


def _grouped(tally: Tally, rules: Rules) -> list[BetCost]:
    groups: dict[object, dict[str, BetTotals]] = defaultdict(dict)
    for name in sorted(tally.bets, key=lambda name: (rules.order.get(name, 0), name)):
        line, family = tally.bets[name], rules.bets[name].family if name in rules.bets else name
        key = "odds" if is_odds(name) else (family, round(line.expected / line.staked, 3))
        groups[key][name] = line
    return [
        BetCost(tuple(lines), reduce(BetTotals.plus, lines.values(), BetTotals(_title(lines))))
        for lines in groups.values()
    ]


def outcome(tally: Tally, rules: Rules) -> Outcome:
    """Return a tally's result, cost and luck. `rules` only says which bets belong together."""
    rows = sorted(_grouped(tally, rules), key=lambda row: row.totals.expected)
    exact = [-row.totals.expected for row in rows]
    cost = floor(sum(exact) + Fraction(1, 2))
    # The dollars left after rounding down go to the rows that lost most by it.
    by_remainder = sorted(range(len(rows)), key=lambda place: -(exact[place] % 1))
    raised = by_remainder[: cost - sum(map(floor, exact))]
    by_bet = (row._replace(cost=floor(exact[n]) + (n in raised)) for n, row in enumerate(rows))
    result = sum(row.totals.net for row in rows)
    return Outcome(tally.opening.amount, tally.bought, tally.bankroll, result, cost, tuple(by_bet))
