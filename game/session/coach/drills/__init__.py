"""Drills and dealer school. Questions are made from the player's table, and the engine answers.

A `Plan` says what to ask, and a `Drill` runs it. To add a kind, write a function from a `Picker`
to a `Question`, and list it in `catalogue.DRILL_KINDS`.
"""

from game.session.coach.drills.plans import Plan, level_named, plan_named
from game.session.coach.drills.progress import EVERY_BET, keep_level, level, scores, scores_page
from game.session.coach.drills.rounds import Drill, Verdict

__all__ = [
    "EVERY_BET", "Drill", "Plan", "Verdict", "keep_level", "level", "level_named", "plan_named",
    "scores", "scores_page",
]  # fmt: skip
