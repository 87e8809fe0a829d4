"""The line on which the player types calls."""

import re
from collections.abc import Sequence

from game.engine.notation import bet_named
from game.engine.refusal import Refusal
from game.session.following.practice import HOW_TO_TYPE
from game.session.session import Reply
from game.window.actions.call_line import TableCallLine
from game.window.context import Screens
from game.window.gui import Dialogs
from game.window.input.cursor import Cursor, Target
from game.window.play.table import Table
from game.window.state import WindowState

_HOW_TO_CLICK = "“Do it for me” makes a move for you."


class TypedCalls:
    def __init__(
        self, table: Table, cursor: Cursor, screens: Screens, page_names: Sequence[str]
    ) -> None:
        self._table, self._cursor, self._screens = table, cursor, screens
        self._page_names = page_names

    def open_line(self, dialogs: Dialogs, state: WindowState) -> None:
        dialogs.open(TableCallLine(self._table, state, self._page_names, self.submit))

    def submit(self, line: str) -> None:
        """Act on a typed line. A bet's name alone moves the cursor to its spot."""
        table, line = self._table, line.removeprefix("/").strip()
        if not line:
            return
        try:
            spot = bet_named(line, table.view.rules)
        except Refusal:
            spot = None
        if spot in table.chrome.felt.spots and line.lower() not in ("h", "c", "w"):
            self._cursor.jump(Target("spot", spot))
        elif own := re.fullmatch(r"help +(mouse|keys|controller|speech)", line.lower()):
            self._screens.help(own[1])
        elif (word := line.lower().split()[0]) in ("lesson", "drill"):
            start = self._screens.lesson if word == "lesson" else self._screens.drill
            start(line[len(word) :].strip())
        elif re.match(r"practi[cs]e +\S", line.lower()):
            table.call(line, self._announce_practice, quiet=True)
        else:
            table.call("help" if line.lower() == "h" else line)

    def _announce_practice(self, reply: Reply) -> None:
        """Give the dealer's answer, with the window's button in place of what to type."""
        self._table.say(reply.say.replace(HOW_TO_TYPE, _HOW_TO_CLICK), refused=not reply.ok)
