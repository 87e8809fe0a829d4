"""What a winning stake is paid, and the commission on it."""

from fractions import Fraction
from math import ceil, floor
from typing import NamedTuple

from game.engine.bets import THROWS, Bet, true_odds
from game.engine.hand import Hand, ways
from game.engine.house import House
from game.engine.kinds import PLACE

COMMISSION = Fraction(1, 20)


class Payout(NamedTuple):
    """A win, before and after commission."""

    ratio: Fraction
    gross: int
    commission: int = 0
    up_front: bool = False
    as_buy: bool = False

    @property
    def paid(self) -> int:
        """What the dealer hands over."""
        return self.gross if self.up_front else self.net

    @property
    def net(self) -> int:
        return self.gross - self.commission


def share(amount: int, ratio: Fraction) -> int:
    """An amount times a ratio, rounded down to the dollar."""
    return amount * ratio.numerator // ratio.denominator


def _commission(house: House, amount: int) -> int:
    return max(rounded_commission(house, amount), house.commission_min)


def rounded_commission(house: House, amount: int) -> int:
    """The 5% of an amount as the house rounds it, before `commission_min`."""
    if house.commission_rounding == "down":
        return share(amount, COMMISSION)
    due = amount * COMMISSION
    return ceil(due) if house.commission_rounding == "up" else floor(due + Fraction(1, 2))


def is_paid_up_front(house: House, bet: Bet) -> bool:
    """Whether this bet's commission is due when it is made, rather than when it wins."""
    own_rule = bet.wrong and house.lay_commission != "as_buy"
    when = house.lay_commission if own_rule else house.commission
    return bet.commissioned and when == "up_front"


def can_auto_buy(house: House, bet: Bet) -> bool:
    """Whether the house pays this place bet as a buy once it is large enough."""
    outside = bet.kind is PLACE and bet.number is not None and ways(bet.number) <= 3
    return outside and house.auto_buy_from > 0


def is_auto_bought(house: House, bet: Bet, stake: int) -> bool:
    """Whether the house pays this stake on a place bet as a buy."""
    return can_auto_buy(house, bet) and stake >= house.auto_buy_from


def payout(house: House, bet: Bet, stake: int, ratio: Fraction) -> Payout:
    """The win for a bet whose shape settled at `ratio`."""
    if bet.number and is_auto_bought(house, bet, stake):
        ratio = true_odds(bet.number)
        return Payout(ratio, share(stake, ratio), _commission(house, stake), as_buy=True)
    gross = share(stake, ratio)
    if not bet.commissioned:
        return Payout(ratio, gross)
    commission = _commission(house, gross if bet.wrong else stake)
    return Payout(ratio, gross, commission, is_paid_up_front(house, bet))


def up_front(house: House, bet: Bet, stake: int) -> int:
    """The commission that must have been paid for this stake to stand."""
    if not (stake and bet.pays and is_paid_up_front(house, bet)):
        return 0
    return payout(house, bet, stake, bet.pays).commission


def split_ratios(bet: Bet) -> set[Fraction]:
    """Every ratio at which a split bet can settle."""
    steps = (bet.step(Hand(), throw) for throw in THROWS)
    return {step for step in steps if isinstance(step, Fraction)}


def can_win(house: House, bet: Bet, stake: int) -> bool:
    """Whether this stake can win at least a dollar after commission."""
    ratio = max(split_ratios(bet)) if bet.parts else bet.pays
    return ratio is None or payout(house, bet, stake, ratio).net >= 1
