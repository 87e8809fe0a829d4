"""The starter felt: which bets are lit for a player who chose to learn."""

from dataclasses import replace

from game.engine import ids, kinds
from game.session.coach.course import LESSONS
from game.session.remembered import Remember
from game.session.view import View

FIRST_BETS = frozenset({ids.PASS, ids.odds_id(ids.PASS), kinds.PLACE.on(6), kinds.PLACE.on(8)})
SHOW_WHOLE_TABLE = Remember(lambda old: replace(old, starter_felt=False))


def is_on(view: View) -> bool:
    """Whether this game is shown on the starter felt. Other editions and `classic` never are."""
    remembered, rules = view.remembered, view.rules
    return bool(
        remembered.starter_felt
        and not remembered.lessons_finished.issuperset(lesson.name for lesson in LESSONS)
        and FIRST_BETS.issubset(rules.bets)
        and not rules.house.classic_controls
    )


def lit_bets(view: View) -> frozenset[str]:
    """Return the first bets, and those that the finished lessons have taught."""
    done = [lesson for lesson in LESSONS if lesson.name in view.remembered.lessons_finished]
    bets = view.rules.bets.items()
    return FIRST_BETS | {name for name, bet in bets if any(each.teaches(bet) for each in done)}
