"""The Calls screen: a button for every call that the dealer understands."""

from game.window.context import Context
from game.window.screens.calls.cashier import Rebuy
from game.window.screens.calls.change import ChangeChips
from game.window.screens.calls.dialog import Calls


def open_screen(context: Context) -> None:
    context.dialogs.open(Calls(context))


def open_rebuy(context: Context) -> None:
    context.dialogs.open(Rebuy(context))


def open_change(context: Context) -> None:
    context.dialogs.open(ChangeChips(context))
