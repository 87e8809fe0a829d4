"""The strategy lab: write a strategy, see why it does what it does, and get its figures."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from game.engine.words import counted
from game.session.files.strategies import Entry
from game.window.context import Context
from game.window.screens.lab.library import Library
from game.window.screens.lab.opening import NotOpened, Opened, Reading, read_dropped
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


def open_dropped(context: Context, paths: Sequence[Path]) -> None:
    """Open a strategy, rolls or both in the lab. A refusal leaves the player where they were."""
    dialogs = context.dialogs

    def use(files: list[Opened]) -> None:
        screen = next((each for each in dialogs.stack if isinstance(each, Lab)), None)
        if screen is None:
            dialogs.open(screen := Lab(context, lab_state(context)))
        while dialogs.top and dialogs.top is not screen:
            dialogs.top.close()
        screen.state.files_folder = paths[0].parent
        for opened in files:
            screen.take(opened)

    if isinstance(dialogs.top, Reading | NotOpened):  # It is about an earlier file.
        dialogs.top.close()
    what = paths[0].name if len(paths) == 1 else counted(len(paths), "file")
    dice = context.table.live.view.rules.edition.dice
    dialogs.open(Reading(what, partial(read_dropped, paths, dice), use))
