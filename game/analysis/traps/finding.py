"""Gathers every kind of warning about a strategy."""

from functools import lru_cache

from game.analysis.strategy import Strategy
from game.analysis.strategy.needs import missing_bets
from game.analysis.traps.amounts import amount_traps
from game.analysis.traps.impossible import impossible_lines
from game.analysis.traps.pressing import face_traps, press_traps
from game.analysis.traps.trap import NEVER_ACTS, NEVER_FIRES, Trap
from game.analysis.traps.trial import trial_traps
from game.engine.rules import Rules


@lru_cache(maxsize=64)
def find_traps(strategy: Strategy, rules: Rules) -> tuple[Trap, ...]:
    """A strategy's warnings at a table, at most one a line. No seed or bankroll alters them."""
    impossible = list(impossible_lines(strategy, rules))
    played = trial_traps(strategy, rules, {trap.line for trap in impossible})
    is_suited = not missing_bets(strategy, rules)
    by_line: dict[int, Trap] = {}
    misread = *amount_traps(strategy, rules), *face_traps(strategy)
    for trap in (*impossible, *misread, *played, *press_traps(strategy)):  # The first is kept.
        # Where bets are missing the table is at fault, and is reported as that.
        if is_suited or trap.heading not in (NEVER_FIRES, NEVER_ACTS):
            by_line.setdefault(trap.line, trap)
    return tuple(sorted(by_line.values()))
