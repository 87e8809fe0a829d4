"""Drills and dealer school in the window."""

from game.engine.refusal import Refusal
from game.session.coach import drills
from game.window.context import Context
from game.window.screens.drills.menus import DrillMenu
from game.window.screens.drills.round import begin
from game.window.screens.drills.school import School
from game.window.screens.reading import Reading


def open_menu(context: Context) -> None:
    context.dialogs.open(DrillMenu(context))


def open_school(context: Context) -> None:
    context.prompts.withdraw_invitation()
    context.dialogs.open(School(context))


def start(context: Context, topic: str) -> None:
    """Open what `drill TOPIC` names. With no topic, that is a mixed round."""
    live, word = context.table.live.view, topic.strip().lower()
    if word in ("score", "scores"):
        context.dialogs.open(Reading(drills.scores_page(live)))
    elif word in ("school", "dealer school"):
        open_school(context)
    else:
        try:
            plan = drills.plan_named(live, topic)
        except Refusal as refusal:
            context.table.say(refusal.reason, refused=True)
            return
        if level := drills.level_named(topic):
            context.table.call_live(drills.keep_level(level))
        context.prompts.withdraw_invitation()
        begin(context, plan)
