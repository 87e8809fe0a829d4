"""Intentions that open a screen, or the question before quitting."""

from collections.abc import Callable

from game.window.actions.dispatch import Handlers
from game.window.context import Screens
from game.window.gui import Button, Confirm, Dialogs
from game.window.play.table import Table


def handlers(
    table: Table, dialogs: Dialogs, screens: Screens, quit_game: Callable[[], object]
) -> Handlers:
    def ask_to_quit(_: str | None) -> None:
        live = table.live.view
        if live.profile and not live.unsaved:
            words = "Your game is saved, with every chip where it is."
        else:
            words = "This game is not saved, and ends when you leave."
        recap = Button("See my recap", lambda: screens.recap(leaving=True), "r", icon="medal")
        other = recap if live.state.rolls else None
        dialogs.open(Confirm("Leave the table?", words, quit_game, "Quit", "Stay", other=other))

    return {
        "bet_info": screens.bet_info,
        "calls": lambda _: screens.calls(),
        "change": lambda _: screens.change(),
        "more": screens.more,
        "quick_bets": lambda _: screens.quick_bets(),
        "coach": lambda _: screens.coach(),
        "help": lambda _: screens.help(),
        "lab": lambda _: screens.lab(),
        "menu": lambda _: screens.home(),
        "stats": lambda _: screens.stats(),
        "tables": lambda _: screens.tables(),
        "quit": ask_to_quit,
    }
