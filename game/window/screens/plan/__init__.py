"""Plan a trip: the plan, its pocket card and its rehearsal."""

from game.window.context import Context
from game.window.screens.plan.screen import PlanScreen


def open_screen(context: Context) -> None:
    context.dialogs.open(PlanScreen(context))
