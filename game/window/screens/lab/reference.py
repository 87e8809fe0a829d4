"""The strategy language on one page. Every example is a line that can be typed as it stands."""

from game.session.manual.language import COMMANDS, CONDITIONS, LISTS, SETTINGS
from game.window import gui


def _table(examples: dict[str, str]) -> gui.Table:
    return gui.Table(("Write", "Meaning"), tuple(examples.items()), "ll")


REFERENCE: tuple[gui.Block, ...] = (
    gui.Heading("How to write one"),
    "Before every roll the lines are read from the top. What the dealer refuses is skipped, so "
    "odds simply wait for a point. A # starts a comment.",
    gui.Heading("Commands"),
    _table(COMMANDS),
    "The table's other calls work too: regress, parlay, always, move, off, on, working, across "
    "and hardways.",
    gui.Heading("Conditions"),
    "Put a command after the colon, or indent several below it:",
    gui.Text(
        "if pass lost: set 2 units on pass\nelse if puck is on:\n    odds max\n"
        "    bet 1 unit on come\nelse: down field",
        bold=True,
    ),
    _table(CONDITIONS),
    "Join conditions with and, or, not and brackets. Amounts take + - * /, min(A, B), max(A, B), "
    "minimum and maximum.",
    gui.Heading("Lists and ladders"),
    _table(LISTS),
    gui.Heading("Settings"),
    _table(SETTINGS),
    gui.Heading("Keys"),
    "Ctrl+S saves, Ctrl+Z undoes, F8 goes to the mistake, and Tab leaves the text.",
)
