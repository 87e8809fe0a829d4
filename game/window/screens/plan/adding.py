"""The dialog that adds a strategy to a plan."""

from collections.abc import Callable

from game.analysis.strategy import Strategy
from game.session.files.strategies import Entry
from game.window import gui
from game.window.theme import values as v


class AddStrategy(gui.Dialog):
    """Lists the player's own strategies first. `add` returns a reason if it refuses one."""

    title = "Add a strategy"
    size = (900, 860)

    def __init__(self, entries: list[Entry], add: Callable[[Strategy], str | None]) -> None:
        self._entries, self._add = sorted(entries, key=lambda entry: entry.shipped), add
        self._at = 0
        self._refusal: str | None = None

    def build(self) -> gui.Node:
        entry = self._entries[self._at]
        rows = [(each.title, "" if each.shipped else "Yours") for each in self._entries]
        problem = self._refusal or entry.problem
        about = entry.strategy.description if entry.strategy else ""
        return gui.Column(
            gui.Listing("Strategies", rows, self._at, self._select, self._choose, focus=True),
            gui.Text(problem or about or " ", v.WARNING if problem else v.MUTED, min_height=96),
            gui.Text("Write your own in the Strategy lab.", style=v.NOTE),
            gui.Buttons(
                gui.Button("Cancel", self.close),
                gui.Button("Add it", lambda: self._choose(self._at), primary=True),
            ),
        )

    def _select(self, row: int) -> None:
        self._at, self._refusal = row, None

    def _choose(self, row: int) -> None:
        self._select(row)
        if strategy := self._entries[row].strategy:
            self._refusal = self._add(strategy)
            if not self._refusal:
                self.close()
