"""Dealer school as a course: its steps in order, and the one to take next."""

from typing import NamedTuple

from game.engine.rules import Rules
from game.session.coach.drills import plans, progress
from game.session.coach.drills.scope import Scope
from game.session.remembered import Score
from game.session.view import View

# Each part of the course, with its kinds of drill from the easiest.
PARTS = {
    "Pay the bet": ("pays", "flat", "commission", "centre"),
    "Handle the chips": ("stack", "cut", "across", "change"),
    "Run the table": ("call", "book", "offon", "order"),
}
AIMS = {
    "pays": "A bet has won: say what it is paid.",
    "flat": "Pay a line or come bet and its odds as one sum.",
    "commission": "Work out the commission on buy and lay bets.",
    "centre": "Pay the props, with the bet still up or down.",
    "stack": "Tell what a stack is worth from its colours.",
    "cut": "Cut a payout from the bank, chip by chip.",
    "across": "Share one sum over the numbers, and add it up again.",
    "change": "Press a winner to a new total, and give the change.",
    "call": "Choose the stickman's call for a roll.",
    "book": "Hear a bet in table talk, and set it up.",
    "offon": "Pay a come bet that wins as another arrives.",
    "order": "Take, pay and move a whole end's bets in order.",
}
RIGHT_TO_PASS = 8


class NextStep(NamedTuple):
    """The kinds of drill to practise next."""

    kinds: tuple[str, ...]
    is_review: bool = False  # They were missed on an earlier day.


def steps(rules: Rules, size: str) -> tuple[str, ...]:
    """Return the course's kinds of drill that this table has bets for, in order."""
    kinds = tuple(kind for part in PARTS.values() for kind in part)
    return plans.kinds_at(rules, kinds, Scope(size=size))


def is_passed(score: Score) -> bool:
    """Whether a step has had enough right answers for the course to move on."""
    return score.right >= RIGHT_TO_PASS


def next_step(view: View, offered: tuple[str, ...], today: int) -> NextStep | None:
    """Return the misses that are due, or else the first step not passed. None once all are."""
    if missed := {spot.kind for spot in progress.due(view, today)} & set(offered):
        return NextStep(tuple(kind for kind in offered if kind in missed), is_review=True)
    scores = progress.scores(view)
    return next((NextStep((kind,)) for kind in offered if not is_passed(scores[kind])), None)
