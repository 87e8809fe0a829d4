"""The dealer's keys: short cuts to a payout. Each works out its total without the engine."""

from fractions import Fraction
from typing import NamedTuple

from game.engine import ids, kinds
from game.engine.bets import HORN, Bet, hop_id
from game.engine.events import Decided
from game.engine.hand import Throw
from game.engine.house import House
from game.engine.words import dollars

_USUAL_HOP_PAYS = (30, 15)
_TIMES = {2: "Twice", 3: "Three times", 4: "Four times", 5: "Five times", 7: "Seven times"}
_TIMES |= {9: "Nine times", 11: "Eleven times", 15: "Fifteen times"}
# By the bet's parts and those on the winner: for the 2 or 12, and then for the 3 or 11, so many
# times the whole bet and so many parts more.
_SPLIT_KEYS = {
    (2, 1): ((15, -1), (7, 0)),
    (3, 1): ((9, 1), (4, 1)),
    (4, 1): ((7, -1), (3, 0)),
    (5, 1): ((5, 1), (2, 1)),
    (5, 2): ((11, 2), (5, 2)),
}
_PARTS = {-1: ", less one part", 0: "", 1: ", plus a single part", 2: ", plus the double part"}


class Key(NamedTuple):
    """A dealer's shortcut for a payout, worked through on one stake."""

    words: str
    total: int


def _sum(rule: str, first: int, second: int = 0) -> Key:
    total = first + second
    steps = f"{dollars(first)} {'+' if second > 0 else '−'} {dollars(abs(second))} = "
    return Key(f"{rule}: {steps if second else ''}{dollars(total)}.", total)


def _by_ratio(ratio: Fraction, stake: int) -> Key | None:
    if stake % ratio.denominator:
        return None
    match ratio.numerator, ratio.denominator:
        case 30, 1:
            words = f"{dollars(3 * stake)}, then {dollars(3 * stake * 10)}"
            return Key(f"Triple it and add a zero: {words}.", 3 * stake * 10)
        case 15, 1:
            halves = 3 * stake
            more = dollars(halves // 2) + ".50" * (halves % 2)
            return Key(f"Add half and add a zero: {more}, then {dollars(halves * 5)}.", halves * 5)
        case 9, 1:
            return _sum("Add a zero, less the bet", 10 * stake, -stake)
        case 7, 1:
            return _sum("Five times the bet, and twice more", 5 * stake, 2 * stake)
        case 2, 1:
            return _sum("Match the stack twice", stake, stake)
        case 3, 2:
            return _sum("Match the stack once and a half", stake, stake // 2)
        case 6, 5:
            return _sum("Match it, and add $1 for each $5 (the colour below)", stake, stake // 5)
        case 7, 6:
            return _sum("The bet, and $1 for each $6", stake, stake // 6)
        case 7, 5:
            return _sum("The bet, and $2 for each $5", stake, 2 * (stake // 5))
        case 9, 5:
            return _sum("Double it, less a tenth", 2 * stake, -(2 * stake // 10))
        case 1, 2:
            return _sum("Half the stack", stake // 2)
        case 2, 3:
            return _sum("The stack, less a third", stake, -(stake // 3))
        case 5, 6:
            return _sum("The stack, less $1 for each $6", stake, -(stake // 6))
    return None


def split_key(house: House, parts: tuple[str, ...], whole: int, throw: Throw) -> Key | None:
    """Return the key to the net win, with the bet left up, of equal parts in the centre."""
    if whole % len(parts) or sum(throw) not in HORN:
        return None
    if "craps" in parts and sum(throw) != 11:
        return _sum("Three times the bet", 3 * whole)
    keys = _SPLIT_KEYS.get((len(parts), parts.count(hop_id(*throw))))
    long_shot = sum(throw) in (2, 12)
    if not keys or house.hop_pays[not long_shot] != _USUAL_HOP_PAYS[not long_shot]:
        return None
    times, more = keys[not long_shot]
    extra = ", less a quarter of it" if (len(parts), more) == (4, -1) else _PARTS[more]
    return _sum(f"{_TIMES[times]} the bet{extra}", times * whole, more * whole // len(parts))


def key_for(house: House, bet: Bet, win: Decided, throw: Throw) -> Key | None:
    """Return the key to what a winner is paid, or None if no key fits this house and stake."""
    if bet.parts:
        return split_key(house, bet.parts, win.stake, throw)
    key = None if bet.kind is kinds.SIDE else _by_ratio(win.ratio, win.stake)
    if key and win.commission and not win.up_front:
        left = key.total - win.commission
        return Key(f"{key.words} Less {dollars(win.commission)} commission: {dollars(left)}.", left)
    return key


def full_odds_key(house: House, flat: Bet, number: int, stake: int, odds: int) -> Key | None:
    """Return the key to a flat bet and its odds together, if they are full 3-4-5x odds."""
    ladder = [house.odds_multiple(each) for each in (4, 5, 6)]
    usual = ladder == [3, 4, 5] and number not in HORN and flat.origin in (ids.PASS, ids.COME)
    if not usual or odds != stake * house.odds_multiple(number):
        return None
    return _sum(
        "Full 3-4-5x odds win six times the flat bet, and the flat bet wins too", 6 * stake, stake
    )
