"""Every kind of drill, and making a question of one."""

from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from random import Random
from typing import NamedTuple

from game.engine.refusal import Refusal
from game.engine.rules import Rules
from game.session.coach.drills import decisions, order_of_work, payouts, sums, table_work
from game.session.coach.drills.picker import Picker
from game.session.coach.drills.question import Question
from game.session.coach.drills.scope import Scope

_TRIES = 60
_EVERY_BET = Scope()


class DrillKind(NamedTuple):
    """A kind of drill, and the function that makes its questions."""

    title: str
    about: str
    make: Callable[[Picker], Question]
    lesson: str = "pass"  # It is asked of a learner once this is taught.
    follows_bets: bool = True  # Whether a choice of bets narrows it.


# The names are saved with the scores. The first five are also known by their numbers.
DRILL_KINDS = {
    "pays": DrillKind("Payouts", "What does this bet win?", sums.some_payout),
    "proper": DrillKind("Proper stakes", "What is paid with no rounding?", sums.some_stake),
    "odds": DrillKind("Odds", "How much may I take or lay?", sums.some_odds),
    "roll": DrillKind("The net of a roll", "What do I win or lose in all?", sums.some_roll),
    "press": DrillKind("Presses", "What is left from the win?", sums.some_press),
    "open": DrillKind("What is open", "What can be bet now?", decisions.some_opening),
    "decide": DrillKind("Win or lose", "What does this roll do?", decisions.some_decision),
    "cheaper": DrillKind("The cheaper bet", "Which costs less?", decisions.some_comparison),
    "say": DrillKind("Table talk", "What do I tell the dealer?", decisions.some_phrase, "manners"),
    "centre": DrillKind("The centre", "Still up, or down", payouts.some_centre),
    "flat": DrillKind("Flat and odds", "Both as one sum", payouts.some_flat_and_odds),
    "commission": DrillKind("Commission", "On a win and up front", payouts.some_commission),
    "offon": DrillKind("Off and on", "Pay it, move nothing", payouts.some_off_and_on),
    "change": DrillKind("Press it to", "Give the change", payouts.some_press_to),
    "across": DrillKind("Across and inside", "Totals and shares", payouts.some_cover),
    "stack": DrillKind(
        "Read a stack", "No total on top", table_work.some_stack, follows_bets=False
    ),
    "cut": DrillKind("Cut it out", "Pay from the bank", table_work.some_cut),
    "order": DrillKind(
        "Work a roll",
        "Take, pay and move in order",
        order_of_work.some_roll_to_work,
        follows_bets=False,
    ),
    "call": DrillKind("On the stick", "Call the roll", table_work.some_call, follows_bets=False),
    "book": DrillKind("Book a bet", "Set up what is called", table_work.some_booking),
}
PLAYER_KINDS = tuple(DRILL_KINDS)[: list(DRILL_KINDS).index("centre")]
DEALER_KINDS = ("pays", *(kind for kind in DRILL_KINDS if kind not in PLAYER_KINDS))


def random_question(
    rules: Rules, kind: str, chance: Random, scope: Scope = _EVERY_BET
) -> Question | None:
    """Return a question of one kind, or None if this table and scope have no bets for it."""
    if not scope.knows(DRILL_KINDS[kind].lesson):
        return None
    for _ in range(_TRIES):
        with suppress(Refusal):
            return DRILL_KINDS[kind].make(Picker(rules, chance, scope))._replace(kind=kind)
    return None


@lru_cache(maxsize=512)
def sample_question(rules: Rules, kind: str, scope: Scope) -> Question | None:
    """Return the same question each time, or None if this kind cannot be asked."""
    return random_question(rules, kind, Random(0), scope)
