"""Statistics: results, each bet, the fairness of the dice, and the history."""

from game.session.records.fairness import Fairness
from game.session.records.history import History, PastHand
from game.session.records.stats import Confirm, Statistics
from game.session.session import Reply
from game.window.context import Context
from game.window.screens.stats.book import DICE, HISTORY, StatsDialog
from game.window.screens.stats.exporting import export_dialog


def open_screen(context: Context) -> None:
    book = StatsDialog(context)
    book.load()
    context.dialogs.open(book)


def open_page(context: Context, reply: Reply) -> None:
    """Open the tab for a typed command. It shows the player's own figures, even in a lesson."""
    if reply.page is None:
        return
    book, figures = StatsDialog(context), reply.page.data
    match figures:
        case Statistics(scope):
            book.scope = scope
        case Fairness(scope):
            book.tab, book.dice_scope = DICE, scope
        case History() | PastHand():
            book.tab = HISTORY
            if not context.table.visiting:
                book.history.turn_to(figures)
        case Confirm():
            pass
        case _:
            context.dialogs.open(export_dialog(reply.page))
            return
    book.load()
    context.dialogs.open(book)
    if isinstance(figures, Confirm):
        book.ask_to_clear()
