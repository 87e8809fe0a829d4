"""Fits the sample commands in messages to a table, so that none shown would be refused."""

import re
from collections.abc import Mapping

from game.engine import kinds
from game.engine.bets import Bet
from game.engine.editions import BOX_NUMBERS
from game.engine.refusal import Refusal
from game.engine.rules import Rules
from game.engine.stakes import Stakes, unit

_OR = ", or "
_COVERS = ("across", "inside", "outside", "center")
_STAKE = re.compile(r"(?:bet|set) (?P<amount>\d+) on (?P<bet>.+)")
_UNITS = re.compile(rf"(?P<lay>lay )?(?:{'|'.join(_COVERS)}) (?P<amount>\d+).*")
_MOST_UNITS = 1000
_KIND_NAMED = {
    **{kind.name: kind for kind in (kinds.PLACE, kinds.LAY, kinds.HARD, kinds.ODDS, kinds.COME)},
    "hardways": kinds.HARD,
}


def fitted(example: str, rules: Rules) -> str:
    """Return a sample command with amounts that this table takes.

    Of several joined by ", or ", those that need a bet it lacks are left out, perhaps all.
    """
    return _OR.join(filter(None, (_fit_one(each, rules) for each in example.split(_OR))))


def _fit_one(example: str, rules: Rules) -> str:
    if any(_KIND_NAMED[word] not in rules.kinds for word in example.split() if word in _KIND_NAMED):
        return ""
    if found := _STAKE.fullmatch(example):
        amount = _stake(rules, found["bet"], int(found["amount"]))
    elif found := _UNITS.fullmatch(example):
        amount = _units(rules, kinds.LAY if found["lay"] else kinds.PLACE, int(found["amount"]))
    else:
        return example
    return example.replace(found["amount"], str(amount), 1) if amount else ""


def _stake(rules: Rules, name: str, wanted: int) -> int:
    """Return the proper stake nearest to the one wanted, or 0 if the table takes none."""
    if (bet := rules.bets.get(name)) is None:
        return 0
    if bet.flat:  # Its limit depends on the flat bet.
        return wanted
    stakes = Stakes(rules.house, bet)
    amount = max(stakes.smallest, stakes.round_down(wanted))
    return amount if amount <= stakes.limit else 0


def _units(rules: Rules, kind: kinds.Kind, wanted: int) -> int:
    """Return the fewest units, from those wanted up, that every number takes, or else 0."""
    bets = [bet for bet in rules.of_kind(kind) if bet.number in BOX_NUMBERS]
    counts = range(wanted, _MOST_UNITS) if bets else ()
    return next((n for n in counts if _takes(rules, {bet: n * unit(bet) for bet in bets})), 0)


def _takes(rules: Rules, amounts: Mapping[Bet, int]) -> bool:
    try:
        return all(Stakes(rules.house, bet).accepted(amount) for bet, amount in amounts.items())
    except Refusal:
        return False
