"""Whether a strategy can be played at a table."""

from functools import lru_cache

from game.analysis.strategy import Ending, Strategy, after_roll, begin, next_turn
from game.analysis.strategy.needs import missing_bets
from game.engine import commands as c
from game.engine.apply import apply
from game.engine.refusal import Refusal
from game.engine.rules import Rules
from game.engine.state import new_game
from game.engine.words import dollars, listed
from game.session.dice import Dice

_MOST_NAMED = 4
_MOST_ROLLS = 200


@lru_cache(maxsize=512)
def missing_bets_warning(strategy: Strategy, rules: Rules) -> str | None:
    """Return a warning if the strategy makes bets that this table does not offer."""
    missing = missing_bets(strategy, rules)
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
