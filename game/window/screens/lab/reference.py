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
    "Ctrl+Space suggests what can come next, and Tab takes a suggestion or else leaves the text. "
    "Ctrl+S saves, Ctrl+Z undoes, Ctrl+Y redoes, and F8 goes to a mistake or a warning.",
    "Outside the text, Space steps a roll on and B a roll back, N goes to the next shooter and "
    "Shift+B to the last, and P plays. L lists the strategies, and F5 runs with new dice.",
)


class Reference(gui.Dialog):
    title = "The strategy language"
    size = (1240, 1000)
    outside_click_closes = True

    def build(self) -> gui.Node:
        return gui.Page("Language reference", REFERENCE)
