"""The strategy lab: write a strategy, see why it does what it does, and get its figures."""

from pathlib import Path

from game.session.files.strategies import Entry
from game.window.context import Context
from game.window.screens.lab.library import Library
from game.window.screens.lab.screen import Lab
from game.window.screens.lab.state import lab_state


def open_screen(context: Context) -> None:
    context.dialogs.open(Lab(context, lab_state(context)))


def open_list(context: Context) -> None:
    """Open the list of strategies. The one that is chosen opens in the lab."""
    state = lab_state(context)

    def choose(entry: Entry) -> None:
        context.dialogs.open(screen := Lab(context, state))
        screen.open_entry(entry)

    context.dialogs.open(Library(state, state.draft.name, choose))


def open_dropped(context: Context, path: Path) -> None:
    """Open a strategy or a file of rolls in the lab, over whatever is showing."""
    dialogs = context.dialogs
    screen = next((each for each in dialogs.stack if isinstance(each, Lab)), None)
    if screen is None:
        dialogs.open(screen := Lab(context, lab_state(context)))
    while dialogs.top and dialogs.top is not screen:
        dialogs.top.close()
    screen.open_file(path)
