"""Whether a strategy's bets are on offer at a table."""

from collections.abc import Iterator
from functools import lru_cache

from game.analysis.strategy import Strategy
from game.analysis.strategy.script import Choice, Say, Stake, Statement
from game.engine import commands as c
from game.engine import kinds
from game.engine.refusal import Refusal
from game.engine.rules import Rules
from game.engine.targets import POINT, members
from game.engine.words import listed

_NEEDS = {
    c.Cover: kinds.PLACE,
    c.LayAcross: kinds.LAY,
    c.Hardways: kinds.HARD,
    c.TakeOdds: kinds.ODDS,
}
_MOST_NAMED = 4


def _wanted(block: tuple[Statement, ...]) -> Iterator[tuple[int, str]]:
    """Each bet that a line puts up, with the line's number."""
    for each in block:
        if isinstance(each, Choice):
            for _, inner in each.branches:
                yield from _wanted(inner)
        elif isinstance(each, Stake):
            yield from (
                (each.line, kinds.PLACE.name if bet == POINT else bet) for bet in each.targets
            )
        elif isinstance(each, Say) and type(each.command) in _NEEDS:
            yield each.line, _NEEDS[type(each.command)].name


def _offered(rules: Rules, target: str) -> bool:
    try:
        return bool(members(rules, None, target))
    except Refusal:
        return False


@lru_cache(maxsize=512)
def misfit(strategy: Strategy, rules: Rules) -> str | None:
    """A sentence on the bets that this table would refuse, if there are any."""
    missing = [(line, bet) for line, bet in _wanted(strategy.body) if not _offered(rules, bet)]
    if not missing:
        return None
    bets = listed(list(dict.fromkeys(bet for _, bet in missing))[:_MOST_NAMED], "or")
    return (
        f"This does not suit {rules.title}: there is no {bets} bet (line {missing[0][0]}). "
        "The dealer skips those bets, so it will not play as described."
    )
