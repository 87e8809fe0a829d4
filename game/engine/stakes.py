"""How much may stand on a bet: limits, proper stakes and units."""

from fractions import Fraction
from math import ceil, floor
from typing import NamedTuple

from game.engine.bets import Bet, true_odds
from game.engine.commands import OddsSize
from game.engine.hand import ways
from game.engine.house import House
from game.engine.kinds import PLACE
from game.engine.payouts import (
    COMMISSION,
    can_win,
    is_paid_up_front,
    payout,
    share,
    split_ratios,
    up_front,
)
from game.engine.refusal import Refusal
from game.engine.state import PressSize
from game.engine.words import dollars, listed, sentence

OUT_OF_MONEY = "Take a bet down or rebuy."


def unit(bet: Bet) -> int:
    """The dollars that a press of one unit adds to this bet."""
    return next((own for number, own in bet.kind.unit_on if number == bet.number), bet.kind.unit)


def pressed(bet: Bet, stake: int, size: PressSize) -> int:
    """The stake after a press of this size."""
    step = unit(bet)
    return stake + {"full": stake, "half": max(stake // 2 // step, 1) * step, "unit": step}[size]


def odds_of(bet: Bet, flat: int, multiple: int | Fraction) -> int:
    """The proper odds stake for a multiple of a flat bet or, on the don't side, to win as much."""
    assert bet.number is not None
    exact = flat * multiple
    amount = floor(exact)
    if ways(bet.number) == 4:
        amount = -(-exact // 2) * 2
    elif ways(bet.number) == 5:
        amount = max((2 * exact + 5) // 10 * 5, 5)
    return share(amount, true_odds(bet.number)) if bet.wrong else amount


class Stakes(NamedTuple):
    """The amounts that one bet takes at one house. `flat` is the stake that odds stand behind."""

    house: House
    bet: Bet
    flat: int = 0

    @property
    def multiple(self) -> int:
        """A proper stake, which is paid without rounding, is a multiple of this."""
        bet = self.bet
        if bet.pays is None:
            return len(bet.parts) or 1
        if is_paid_up_front(self.house, bet):
            return int(1 / COMMISSION / (bet.pays if bet.wrong else 1))
        return bet.pays.denominator

    @property
    def minimum(self) -> int:
        return self.house.minimum if self.bet.kind.table_minimum else 1

    @property
    def limit(self) -> int:
        """The most that may be staked, proper or not."""
        house, bet = self.house, self.bet
        if bet.flat is None:
            return house.maximum_on(bet.kind)
        if bet.number is None or not self.flat:
            return 0
        if bet.wrong and house.lay_odds != "match":
            return self.flat * house.lay_odds
        return odds_of(bet, self.flat, house.odds_multiple(bet.number))

    def round_up(self, amount: int) -> int:
        return amount + -amount % self.multiple

    def round_down(self, amount: int) -> int:
        """The largest proper stake up to this amount and within the limit."""
        return min(amount, self.limit) // self.multiple * self.multiple

    @property
    def smallest(self) -> int:
        """The smallest proper stake that can win a dollar."""
        stake = self.round_up(self.minimum)
        if self.bet.commissioned and self.bet.pays:
            stake = max(stake, self.round_up(ceil((self.house.commission_min + 1) / self.bet.pays)))
        while not can_win(self.house, self.bet, stake):
            stake += self.multiple
        return stake

    @property
    def largest(self) -> int:
        """The largest proper stake."""
        return self.round_down(self.limit)

    def odds(self, size: OddsSize) -> int:
        if size == "max":
            return self.largest
        return odds_of(self.bet, self.flat, 1 if size == "single" else 2)

    def stepped(self, stake: int, up: bool) -> int:
        """The stake one notch of the wheel up or down. Below the smallest stake it is 0."""
        step = unit(self.bet) if self.bet.kind.steps_by_unit else 1
        snaps = self.bet.kind is PLACE
        if up:
            raised = stake + step - (stake % step if snaps else 0)
            return max(self.round_up(raised), self.smallest)
        lowered = self.round_down(stake - step + (-stake % step if snaps else 0))
        return lowered if lowered >= self.smallest else self.smallest * (stake > self.smallest)

    def accepted(self, amount: int, funds: int | None = None) -> int:
        """The stake that the dealer books when asked for this total.

        A refusal names no stake that would cost more than `funds`.
        """
        house, bet = self.house, self.bet
        name = sentence(bet.title)
        if house.improper_stakes == "round_up":
            amount = self.round_up(amount)
        if amount > self.limit:
            if bet.flat:
                behind = f"behind {dollars(self.flat)} is {dollars(self.limit)}"
                raise Refusal(f"The most for {bet.title} {behind}, not {dollars(amount)}.")
            which = "table maximum" if self.limit == house.maximum else f"most on {bet.kind.plural}"
            most = f"The {which} is {dollars(self.limit)}"
            raise Refusal(f"{most}, and {bet.title} would be {dollars(amount)}.")
        if amount < self.minimum:
            least = f"The table minimum is {dollars(self.minimum)}."
            raise self._refusal(least, f"Make {bet.title} {dollars(self.smallest)} or more.", funds)
        if amount % self.multiple and house.improper_stakes == "refuse":
            multiples = f"{name} takes multiples of {dollars(self.multiple)} here."
            raise self._refusal(multiples, f"Make it {self._nearest(amount, funds)}.", funds)
        if not can_win(house, bet, amount):
            nothing = f"{dollars(amount)} on {bet.title} could not win a dollar."
            raise self._refusal(nothing, f"Make it {dollars(self.smallest)} or more.", funds)
        return amount

    def _is_covered(self, stake: int, funds: int | None) -> bool:
        return funds is None or stake + up_front(self.house, self.bet, stake) <= funds

    def _refusal(self, reason: str, advice: str, funds: int | None) -> Refusal:
        if self.smallest > self.limit:
            advice = f"No stake on {self.bet.title} is within the limits."
        elif not self._is_covered(self.smallest, funds):
            advice = f"You cannot cover {self.bet.title}. {OUT_OF_MONEY}"
        return Refusal(f"{reason} {advice}")

    def hint(self, stake: int, funds: int | None = None) -> str | None:
        """A sentence of advice if this stake's win would be rounded down."""
        bet = self.bet
        if stake % self.multiple == 0:
            return None
        if bet.pays:
            win = payout(self.house, bet, stake, bet.pays)
            if win.gross == stake * win.ratio:
                return None
        elif all(stake * ratio % 1 == 0 for ratio in split_ratios(bet)):
            return None
        if bet.parts:  # Every split bet is costly, so a larger one is never the advice.
            funds = stake
        if not self._is_covered(self.smallest, funds) or self.smallest > self.limit:
            return "Its win is rounded down."
        return f"Its win is rounded down; {self._nearest(stake, funds)} is paid in full."

    def _nearest(self, amount: int, funds: int | None) -> str:
        near = {self.round_down(amount), self.round_up(amount)}
        allowed = sorted(
            stake
            for stake in near
            if self.smallest <= stake <= self.limit and self._is_covered(stake, funds)
        )
        return listed(map(dollars, allowed or [self.smallest]), "or")
