"""The bets that a strategy needs a table to offer."""

from collections.abc import Iterator

from game.analysis.strategy.script import OddsTimes, Say, Stake, Statement, Strategy, statements_in
from game.engine import commands as c
from game.engine import kinds
from game.engine.refusal import Refusal
from game.engine.rules import Rules
from game.engine.talk.requests import CoverNumbers, Odds, OnPoint, Talk
from game.engine.targets import POINT, members

_NEEDS = {
    c.Cover: kinds.PLACE,
    c.LayAcross: kinds.LAY,
    c.Hardways: kinds.HARD,
    c.TakeOdds: kinds.ODDS,
    CoverNumbers: kinds.PLACE,
    Odds: kinds.ODDS,
}


def missing_bets(strategy: Strategy, rules: Rules) -> list[tuple[int, str]]:
    """Each bet that the strategy makes and this table does not offer, with its line."""
    return [(line, bet) for line, bet in _wanted(strategy.body) if not _offered(rules, bet)]


def _wanted(block: tuple[Statement, ...]) -> Iterator[tuple[int, str]]:
    """Yield each bet that the statements make, with its line number."""
    for each in statements_in(block):
        if isinstance(each, OddsTimes):
            yield each.line, kinds.ODDS.name
        elif isinstance(each, Stake):
            yield from (
                (each.line, kinds.PLACE.name if bet == POINT else bet) for bet in each.targets
            )
        elif isinstance(each, Say) and type(each.command) in _NEEDS:
            yield each.line, _NEEDS[type(each.command)].name
        elif isinstance(each, Say) and isinstance(each.command, Talk):
            for request in each.command.requests:
                if isinstance(request, c.AddTo):
                    yield each.line, request.bet
                elif isinstance(request, OnPoint):
                    yield each.line, request.kind
                elif type(request) in _NEEDS:
                    yield each.line, _NEEDS[type(request)].name


def _offered(rules: Rules, target: str) -> bool:
    try:
        return bool(members(rules, None, target))
    except Refusal:
        return False
