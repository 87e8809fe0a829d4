"""Exact odds, from the very steps that settle the bets.

An edge is the average loss as a share of the money put up, an up-front commission included.
A push counts as a decision.
"""

from collections import defaultdict
from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache
from math import sqrt
from typing import Any, NamedTuple

from game.analysis.chain import Fate, solve, throws
from game.engine.bets import Bet
from game.engine.events import Decided
from game.engine.hand import FACES, PUCK_OFF, Hand, Puck, Throw
from game.engine.ids import DONT_PASS, odds_id
from game.engine.payouts import COMMISSION, is_paid_up_front, payout, up_front
from game.engine.rules import Rules
from game.engine.shapes import PUSH, Shape, Stands, Step, advance

NEW_HAND = Hand()


class Odds(NamedTuple):
    """A bet's exact chances and cost."""

    win: Fraction
    lose: Fraction
    push: Fraction
    edge: Fraction  # Per bet made.
    rolls: Fraction  # To a decision, on average.
    variance: Fraction  # Of one decision, per dollar put up.

    @property
    def edge_per_roll(self) -> Fraction:
        return self.edge / self.rolls

    @property
    def spread(self) -> float:
        """The standard deviation, which is seldom a fraction."""
        return sqrt(self.variance)


@lru_cache(maxsize=4096)
def _solved(shape: Shape[Any], progress: Any, dice: int) -> Fate:
    return solve(shape.step, progress, dice, shape.reads, shape.simplest)


def fate(rules: Rules, bet: Bet, hand: Hand = NEW_HAND) -> Fate:
    """How a working bet ends from this hand on. Line odds with no point yet are averaged."""
    if not (bet.flat and bet.number is None):
        return _solved(bet.shape, bet.shape.progress(hand), rules.edition.dice)
    points = point_chances(rules, bet.flat)
    endings: dict[Fraction, Fraction] = defaultdict(Fraction)
    rolls = Fraction(0)
    for point, chance in points.items():
        behind, weight = fate(rules, rules.bet(bet.id, point)), chance / sum(points.values())
        rolls += weight * behind.rolls
        for ratio, share in behind.endings:
            endings[ratio] += weight * share
    return Fate(tuple(sorted(endings.items())), rolls)


def point_chances(rules: Rules, flat: str) -> dict[int, Fraction]:
    """The chance that a line or come bet's first roll gives it each number."""
    chances: dict[int, Fraction] = defaultdict(Fraction)
    for throw, count in throws(rules.edition.dice).items():
        step = rules.bets[flat].step(NEW_HAND, throw)
        if isinstance(step, Stands) and step.progress.point is not None:
            chances[step.progress.point] += Fraction(count, len(FACES) ** rules.edition.dice)
    return dict(chances)


def began_as(rules: Rules, bet_id: str, point: int | None = None) -> Bet:
    """The bet that was made: `come 6` was a come bet."""
    bet = rules.bet(bet_id, point)
    return rules.bets[bet.origin] if bet.travelled else bet


def _summed_up(ends: Fate, net: Callable[[Fraction], Fraction]) -> Odds:
    """The odds of these endings, where `net` gives a ratio's result per dollar put up."""
    results = [(ratio, net(ratio), chance) for ratio, chance in ends.endings]
    mean = sum((result * chance for _, result, chance in results), PUSH)
    variance = sum((result**2 * chance for _, result, chance in results), PUSH) - mean**2
    win = sum((chance for ratio, _, chance in results if ratio > 0), PUSH)
    lose = sum((chance for ratio, _, chance in results if ratio < 0), PUSH)
    return Odds(win, lose, 1 - win - lose, -mean, ends.rolls, variance)


def odds_for(rules: Rules, bet_id: str, point: int | None = None) -> Odds:
    """A bet's textbook odds: a proper stake, commission exactly 5% and no automatic buy.

    `come 6` is the come bet that it began as, unless the house lets it be put there directly.
    """
    bet = rules.bet(bet_id, point)
    if not rules.can_put(bet):
        bet = began_as(rules, bet_id, point)
    fee = COMMISSION * (bet.pays if bet.wrong and bet.pays else 1) if bet.commissioned else PUSH
    first = fee if is_paid_up_front(rules.house, bet) else PUSH

    def net(ratio: Fraction) -> Fraction:
        return (ratio - fee if ratio > 0 else -1 - first if ratio < 0 else PUSH) / (1 + first)

    return _summed_up(fate(rules, bet), net)


@lru_cache(maxsize=16)
def table_odds(rules: Rules) -> dict[str, Odds]:
    """`odds_for` every bet of a table. The result is shared: do not change it."""
    return {bet_id: odds_for(rules, bet_id) for bet_id in rules.bets}


def net_of(rules: Rules, bet: Bet, stake: int, ratio: Fraction) -> int:
    """The dollars won or lost when a stake settles at a ratio, after rounding and commission."""
    if ratio > 0:
        return payout(rules.house, bet, stake, ratio).net
    return -stake - up_front(rules.house, bet, stake) if ratio else 0


def average_net(rules: Rules, bet: Bet, stake: int, hand: Hand = NEW_HAND) -> Fraction:
    """The average result in dollars of this very stake, from this hand to its decision."""
    endings = fate(rules, bet, hand).endings
    return sum((net_of(rules, bet, stake, ratio) * chance for ratio, chance in endings), PUSH)


def _edge(rules: Rules, bet: Bet, stake: int, hand: Hand) -> Fraction:
    if bet.flat and bet.number is None:  # With no point, no rounding is known yet.
        return odds_for(rules, bet.id).edge
    return -average_net(rules, bet, stake, hand) / (stake + up_front(rules.house, bet, stake))


@lru_cache(maxsize=512)
def edge_of(rules: Rules, hand: Hand, bet_id: str, stake: int) -> Fraction:
    """The edge of this very stake as a fresh bet: rounding, commission and automatic buy count.

    A bet that has reached a number, or a side bet under way, keeps the edge it was made at
    (see `edge_from_here`). Where chips may be put on the number, it is the edge of doing that.
    With no stake it is the book's figure.
    """
    bet = rules.bet(bet_id, hand.point)
    if rules.can_put(bet):
        return edge_from_here(rules, hand, bet_id, stake or 1)
    if not stake:
        return odds_for(rules, bet_id, hand.point).edge
    return _edge(rules, began_as(rules, bet_id, hand.point), stake, NEW_HAND)


def edge_from_here(rules: Rules, hand: Hand, bet_id: str, stake: int) -> Fraction:
    """The edge left on a stake as the hand stands. Below zero, the player is the favourite."""
    return _edge(rules, rules.bet(bet_id, hand.point), stake, hand)


def expected(rules: Rules, decided: Decided, point_before: int | None) -> Fraction:
    """The average net, in dollars, of the bet that has just been decided, as it was made.

    Summed over every decision, pushes too, it is the edge paid, and the rest is luck. A decision
    does not tell a put bet from one that came out, so a put bet counts as the latter.
    """
    return average_net(rules, began_as(rules, decided.bet, point_before), decided.stake)


def edge_with_odds(rules: Rules, flat: str = "pass", multiple: int | None = None) -> Fraction:
    """The loss as a share of all money staked, with that many times odds or else the most."""
    house, staked = rules.house, Fraction(1)
    for point, chance in point_chances(rules, flat).items():
        times = Fraction(house.odds_multiple(point) if multiple is None else multiple)
        if rules.bets[flat].wrong:
            pays = rules.bet(odds_id(DONT_PASS), point).pays or 1
            fixed = house.lay_odds != "match" and multiple is None
            times = Fraction(house.lay_odds) if fixed else times / pays
        staked += chance * times
    return odds_for(rules, flat).edge / staked


def rolls_per_shooter(rules: Rules) -> Fraction:
    """The mean number of rolls in one shooter's turn."""

    def step(puck: Puck, throw: Throw) -> Step:
        after = advance(rules.edition.line, Hand(puck), throw)
        return Stands(after.puck) if after.rolls else PUSH

    return solve(step, PUCK_OFF, rules.edition.dice).rolls
