"""Statistics: results, each bet, the fairness of the dice, and the history."""

from game.session.records.fairness import Fairness
from game.session.records.history import History, PastHand
from game.session.records.stats import Confirm, Statistics
from game.session.session import Reply
from game.window.context import Context
from game.window.screens.stats.exporting import export_dialog
from game.window.screens.stats.screen import DICE, HISTORY, StatsScreen


def open_screen(context: Context) -> None:
    screen = StatsScreen(context)
    screen.load()
    context.dialogs.open(screen)


def open_page(context: Context, reply: Reply) -> None:
    """Open the tab for a typed command. It shows the player's own figures, even in a lesson."""
    if reply.page is None:
        return
    screen, figures = StatsScreen(context), reply.page.data
    match figures:
        case Statistics(scope):
            screen.scope = scope
        case Fairness(scope):
            screen.tab, screen.dice_scope = DICE, scope
        case History() | PastHand():
            screen.tab = HISTORY
            if not context.table.visiting:
                screen.history.turn_to(figures)
        case Confirm():
            pass
        case _:
            context.dialogs.open(export_dialog(reply.page))
            return
    screen.load()
    context.dialogs.open(screen)
    if isinstance(figures, Confirm):
        screen.ask_to_clear()
