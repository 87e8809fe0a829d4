"""Whether a strategy can be played at a table."""

from collections.abc import Iterator
from functools import lru_cache

from game.analysis.strategy import Ending, Strategy, after_roll, begin, next_turn
from game.analysis.strategy.script import OddsTimes, Say, Stake, Statement, statements_in
from game.engine import commands as c
from game.engine import kinds
from game.engine.apply import apply
from game.engine.refusal import Refusal
from game.engine.rules import Rules
from game.engine.state import new_game
from game.engine.talk.requests import CoverNumbers, Odds, OnPoint, Talk
from game.engine.targets import POINT, members
from game.engine.words import dollars, listed
from game.session.dice import Dice

_NEEDS = {
    c.Cover: kinds.PLACE,
    c.LayAcross: kinds.LAY,
    c.Hardways: kinds.HARD,
    c.TakeOdds: kinds.ODDS,
    CoverNumbers: kinds.PLACE,
    OnPoint: kinds.PLACE,
    Odds: kinds.ODDS,
}
_MOST_NAMED = 4
_MOST_ROLLS = 200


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
                elif type(request) in _NEEDS:
                    yield each.line, _NEEDS[type(request)].name


def _offered(rules: Rules, target: str) -> bool:
    try:
        return bool(members(rules, None, target))
    except Refusal:
        return False


@lru_cache(maxsize=512)
def missing_bets_warning(strategy: Strategy, rules: Rules) -> str | None:
    """Return a warning if the strategy makes bets that this table does not offer."""
    missing = [(line, bet) for line, bet in _wanted(strategy.body) if not _offered(rules, bet)]
    if not missing:
        return None
    bets = listed(list(dict.fromkeys(bet for _, bet in missing))[:_MOST_NAMED], "or")
    return (
        f"This does not suit {rules.title}: there is no {bets} bet (line {missing[0][0]}). "
        "The dealer skips those bets, so it will not play as described."
    )


def why_unplayable(strategy: Strategy, rules: Rules, bankroll: int) -> str | None:
    """Return why the strategy gets no bet down in a trial at an empty table, or None.

    One that only waits, and is refused nothing, counts as playable.
    """
    state, dice, refusal = new_game(rules, bankroll), Dice(seed=0), ""
    memory = begin(strategy, state)
    for _ in range(_MOST_ROLLS):
        move = next_turn(strategy, memory, state)
        if move.layout.wagers:
            return None
        if move.memory.ending is Ending.BROKE:
            return f"{dollars(bankroll)} is too little for {strategy.title} at this table."
        refusal = refusal or next((skipped.reason for skipped in move.skipped), "")
        rolled = apply(state, c.Roll(dice.throw(rules.edition.dice)))
        if move.finished or isinstance(rolled, Refusal):
            break
        state = rolled.state
        memory = after_roll(strategy, move.memory, state, rolled.events)
    return f"{strategy.title} cannot play at this table. {refusal}" if refusal else None
