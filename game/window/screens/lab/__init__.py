"""The Lab: strategies to browse, write and practise, and to test on the same dice."""

from game.window.context import Context
from game.window.screens.lab.home import Lab
from game.window.screens.lab.state import lab_state


def open_screen(context: Context) -> None:
    context.dialogs.open(Lab(context, lab_state(context)))
