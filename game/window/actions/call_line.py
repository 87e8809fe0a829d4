"""The call line: it lies over the rail, and shows what it has understood before Enter."""

from collections.abc import Callable, Sequence

from game.engine.notation import complete
from game.engine.words import dollars, sentence
from game.session import layouts
from game.session.preview import dealers_answer, preview
from game.session.view import View
from game.window import gui
from game.window.play.table import Table
from game.window.state import WindowState
from game.window.theme import values as v

_TRY_AGAIN = "Nothing was done. Say it another way, or press Up to correct it."
_LISTED = 4


def _examples(view: View) -> str:
    """Return some calls that suit the table's minimum."""
    inside = layouts.quick_bets(view, True).get("Inside")
    first = f"{inside[0].total} inside" if inside else f"{view.rules.house.minimum} on the line"
    return f"Say it as you would to a dealer: {first}, press the six, 5 on hard 8."


class TableCallLine(gui.CallLine):
    def __init__(
        self,
        table: Table,
        state: WindowState,
        pages: Sequence[str],
        submit: Callable[[str], object],
        is_refused: Callable[[str], bool],
    ) -> None:
        self._table, self._state = table, state
        self._is_refused, self._was_refused = is_refused, False
        self._game = table.view, table.shown.in_the_air
        super().__init__(
            lambda: table.chrome.bar.union(table.chrome.rack),
            state.typed_calls,
            lambda start: complete(start, table.view.rules, pages),
            submit,
        )

    def stays_open_after(self, line: str) -> bool:
        """Stay after a refusal, or the letters of the next try would be the table's keys."""
        self._was_refused = self._is_refused(line)
        return self._was_refused

    def understood(self) -> gui.Node | None:
        """Say what the line would do, and put its bets on the felt as ghost chips."""
        view, line = self._table.view, self.text.strip().removeprefix("/")
        if self._table.shown.in_the_air:  # What the line would do gives the roll away.
            self._state.ghosts = {}
            return gui.Text("The dealer takes your call after this roll.", v.MUTED, quiet=True)
        seen = self._table.preview(line)
        self._state.ghosts = seen.changes
        if seen.command is None:
            hint = _TRY_AGAIN if self._was_refused else _examples(view)
            return None if self.offers else gui.Text(hint, v.MUTED, quiet=True)
        if seen.refusal:
            return gui.Text(seen.refusal, v.LOSS, icon="warning", quiet=True, min_width=400)
        parts = [
            f"{view.bet(name).title} {dollars(stake) if stake else 'down'}"
            for name, stake in seen.changes.items()
        ]
        whole = preview(view, seen.command).words if len(parts) > 1 else ""
        words = ": ".join(filter(None, (whole, ", ".join(parts) * (len(parts) <= _LISTED))))
        return gui.Text(
            sentence(words or dealers_answer(view, seen.command) or str(seen.command)),
            icon="check",
            icon_colour=v.WIN,
            quiet=True,
            min_width=400,
        )

    def update(self, dt: float) -> None:
        """Read the line again if the game has moved on under it."""
        (view, in_the_air), table = self._game, self._table
        if view is not table.view or in_the_air != table.shown.in_the_air:
            self._game = table.view, table.shown.in_the_air
            self.refresh()

    def on_close(self) -> None:
        self._state.ghosts = {}
