"""What the next throw would do to a layout, and what the layout costs as time goes by."""

from collections import defaultdict
from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from game.analysis.chain import throws
from game.analysis.odds import average_net, began_as, fate, net_of
from game.engine.hand import FACES, Hand, Throw, is_pair
from game.engine.rules import Rules
from game.engine.state import Call, Layout, Wager
from game.engine.timing import why_off

ROLLS_PER_HOUR = 100  # The usual reckoning for a busy casino table.


class Outcome(NamedTuple):
    """Throws of one total that all have the same result."""

    label: str  # "7", "hard 6", "easy 6" or, where a hop bet sets throws apart, "7 as 3-4".
    total: int
    throws: tuple[Throw, ...]
    ways: int
    chance: Fraction
    net: int


class WhatIf(NamedTuple):
    outcomes: tuple[Outcome, ...]  # By rising total.
    cost_per_roll: Fraction  # In dollars, on average, with the same bets kept up and working.

    @property
    def cost_per_hour(self) -> Fraction:
        return self.cost_per_roll * ROLLS_PER_HOUR


@lru_cache(maxsize=512)
def nets(rules: Rules, hand: Hand, name: str, stake: int) -> Mapping[Throw, int]:
    """What a working stake wins or loses on each throw that decides it."""
    bet = rules.bet(name, hand.point)
    steps = {throw: bet.step(hand, throw) for throw in throws(rules.edition.dice)}
    return {t: net_of(rules, bet, stake, s) for t, s in steps.items() if isinstance(s, Fraction)}


@lru_cache(maxsize=512)
def roll_cost(rules: Rules, point: int | None, name: str, stake: int) -> Fraction:
    # Spread over the bet's whole life. The next roll alone would make a line bet look too good on
    # the come-out and too bad afterwards.
    bet = began_as(rules, name, point)
    return -average_net(rules, bet, stake) / fate(rules, bet).rolls


def _called_off(rules: Rules, layout: Layout, wager: Wager) -> bool:
    return wager.call is Call.OFF or (layout.odds_off and rules.bets[wager.bet].flat is not None)


def look_ahead(rules: Rules, hand: Hand, layout: Layout) -> WhatIf:
    """What each possible throw would win or lose, and the average cost of a roll."""
    ways = throws(rules.edition.dice)
    totals = dict.fromkeys(ways, 0)
    cost = Fraction(0)
    for wager in layout.wagers:
        if not _called_off(rules, layout, wager):
            cost += roll_cost(rules, hand.point, wager.bet, wager.stake)
        if not why_off(rules, hand, layout, wager):
            for throw, net in nets(rules, hand, wager.bet, wager.stake).items():
                totals[throw] += net

    alike: dict[tuple[int, bool], dict[int, list[Throw]]] = defaultdict(lambda: defaultdict(list))
    for throw, net in totals.items():
        alike[sum(throw), is_pair(throw)][net].append(throw)
    outcomes = []
    for (total, hard), by_net in sorted(alike.items()):
        both = (total, not hard) in alike
        for net, group in by_net.items():
            label = f"{'hard' if hard else 'easy'} {total}" if both else str(total)
            if len(by_net) > 1:
                label = f"{total} as {' or '.join(f'{low}-{high}' for low, high in group)}"
            count = sum(ways[throw] for throw in group)
            chance = Fraction(count, len(FACES) ** rules.edition.dice)
            outcomes.append(Outcome(label, total, tuple(group), count, chance, net))
    return WhatIf(tuple(outcomes), cost)
