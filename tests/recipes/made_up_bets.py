"""Adds made-up bets by the recipe in docs/architecture.md. Load it before the rest of the game."""

from dataclasses import dataclass
from fractions import Fraction

from game.engine import kinds

AGAINST = kinds.register(
    kinds.Kind(
        name="against",
        plural="against bets",
        about="An against bet says that a 7 will roll before one number, with no commission.",
        tab_rank=65,
        can_rest=True,
    )
)

from game.engine import bets, rules  # noqa: E402
from game.engine.bets import Bet, Opens, rolling  # noqa: E402
from game.engine.hand import is_pair  # noqa: E402
from game.engine.shapes import LOSE, Race, Tracked  # noqa: E402
from game.engine.trackers import Tracker  # noqa: E402


class Fours(Tracker):
    until_seven = True

    def counted(self, count, toss):
        return (min(sum(count) + 1, 4),) if toss.total == 4 else count


class Pairs(Tracker):
    until_seven = True

    def counted(self, count, toss):
        return tuple(sorted({*count, toss.throw[0]})) if is_pair(toss.throw) else count


class LineWins(Tracker):
    def counted(self, count, toss):
        return (min(sum(count) + 1, 3),) if toss.line_won else count


@dataclass(frozen=True)
class Reach(Tracked):
    """Wins when its tracker reaches a goal, and loses when the tracker is emptied."""

    goal: int
    ratio: Fraction
    what: str

    def size(self, count):
        return len(count) if isinstance(self.tracker, Pairs) else sum(count)

    def settles(self, count, toss):
        if self.size(count) >= self.goal:
            return self.ratio
        return LOSE if toss.dice_pass or (self.until_seven and toss.total == 7) else None

    def how_it_wins(self):
        return f"Wins with {self.goal} {self.what}."

    def needs(self, hand):
        return f"needs {self.goal - self.size(self.count(hand))} more {self.what}"

    def why(self, before, throw, ratio):
        return f"That made {self.goal} {self.what}." if ratio > 0 else f"Too few {self.what}."

    def so_far(self, hand):
        size = self.size(self.count(hand))
        return f"So far, {self.what}: {size}." if size else None


def catalogue(house, edition):
    added = []
    for name, tracker, goal, pays, opens in (
        ("fours", Fours("fours"), 4, 64, Opens.CLEAN_TRACKER),
        ("pairs", Pairs("pairs"), 2, 2, Opens.CLEAN_TRACKER),
        ("naturals", LineWins("line wins"), 3, 3, Opens.NEW_SHOOTER),
        # This one can be made when its count has begun.
        ("latecomer", Fours("fours"), 4, 5, Opens.PUCK_ON),
    ):
        shape = Reach(edition.line, tracker, goal, Fraction(pays), tracker.name)
        added.append(Bet(name, f"{name} bet", "side", shape, shape.ratio, opens=opens))
    pays, name = Fraction(5, 11), AGAINST.on(4)
    race = Race(rolling(7), rolling(4), pays)
    added.append(Bet(name, name, AGAINST.name, race, pays, 4, wrong=True, rests_as=AGAINST.name))
    offered = {bet.id: bet for bet in added if bet.group in edition.groups}
    return bets.catalogue(house, edition) | offered


rules.catalogue = catalogue
