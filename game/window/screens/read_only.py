"""A game on the felt that is only to be looked at, as in a replay."""

from collections import deque

from game.engine import commands as c
from game.engine.notation import parse
from game.engine.refusal import Refusal
from game.session.page_registry import PAGES
from game.session.session import Reply
from game.session.view import LinePreview, View
from game.window.play.shown import Shown
from game.window.play.table import Table


class ReadOnlySource:
    """A `Source` that shows pages about its view, and refuses every other command."""

    def __init__(self, table: Table, view: View, refusal: str) -> None:
        self.table, self.view, self.refusal = table, view, refusal
        self.waiting = 0
        self._said: deque[c.Command | str] = deque()

    def put(self, command: c.Command | str) -> None:
        self._said.append(command)
        self.waiting += 1

    def poll(self, wait: float = 0) -> Reply | None:
        if not self._said:
            return None
        self.waiting -= 1
        said = self._said.popleft()
        try:
            return self.answer(
                parse(said, self.view.rules, PAGES) if isinstance(said, str) else said
            )
        except Refusal as refusal:
            return Reply(None, False, refusal.reason, self.view)

    def preview(self, line: str) -> LinePreview:
        return self.view.preview(line, PAGES)

    def close(self) -> None:
        self._said.clear()

    def answer(self, command: c.Command) -> Reply:
        if not isinstance(command, c.Look) or command.page not in PAGES:
            raise Refusal(self.refusal)
        page = PAGES[command.page](self.view, command.topic)
        return Reply(command, True, page.plain(), self.view, page=page)

    def show(self, view: View) -> None:
        """Show another view. Call it only while this is on the felt and the table is ready."""
        self.view, self.table.shown = view, Shown(view)
