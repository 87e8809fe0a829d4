"""The line on which the player types calls."""

import re
from collections.abc import Callable, Sequence
from functools import partial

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
        pages = self._page_names
        dialogs.open(TableCallLine(self._table, state, pages, self.submit, self.is_refused))

    def submit(self, line: str) -> None:
        """Act on a typed line."""
        if not (line := line.removeprefix("/").strip()):
            return
        if action := self._own_action(line):
            action()
        else:
            self._table.call(line)

    def is_refused(self, line: str) -> bool:
        """Return whether the dealer is sure to refuse a typed line."""
        table, line = self._table, line.removeprefix("/").strip()
        if not line or self._own_action(line) or table.shown.in_the_air or table.has_waiting:
            return False
        return bool(table.preview(line).refusal)

    def _own_action(self, line: str) -> Callable[[], object] | None:
        """Return what the window does in the dealer's place. A bet's name moves the cursor."""
        table = self._table
        try:
            spot = bet_named(line, table.view.rules)
        except Refusal:
            spot = None
        if spot in table.chrome.felt.spots and line.lower() not in ("h", "c", "w"):
            return partial(self._cursor.jump, Target("spot", spot))
        if own := re.fullmatch(r"help +(mouse|keys|controller|speech)", line.lower()):
            return partial(self._screens.help, own[1])
        if (word := line.lower().split()[0]) in ("lesson", "drill"):
            start = self._screens.lesson if word == "lesson" else self._screens.drill
            return partial(start, line[len(word) :].strip())
        if re.match(r"practi[cs]e +\S", line.lower()):
            return partial(table.call, line, self._announce_practice, quiet=True)
        return partial(table.call, "help") if line.lower() == "h" else None

    def _announce_practice(self, reply: Reply) -> None:
        """Give the dealer's answer, with the window's button in place of what to type."""
        self._table.say(reply.say.replace(HOW_TO_TYPE, _HOW_TO_CLICK), refused=not reply.ok)
