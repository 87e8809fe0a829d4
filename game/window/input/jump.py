"""The jump key: it labels the felt's main spots, and the label's keys take the cursor there."""

from collections.abc import Callable

from game.window.input.cursor import Cursor
from game.window.input.destinations import PREFIXES, jump_codes
from game.window.play.table import Table


class Jump:
    def __init__(
        self, table: Table, cursor: Cursor, go: Callable[[str], None], say: Callable[[str], None]
    ) -> None:
        self._table, self._cursor, self._go, self._say = table, cursor, go, say
        self.typed: str | None = None  # The start of a code, or None while no jump is asked for.
        self._listed = False  # Whether the codes have been spoken. The jump key says them again.

    @property
    def codes(self) -> dict[str, str]:
        """The spots that can still be reached, by their codes."""
        every = jump_codes(self._cursor.view, self._cursor.chrome.felt)
        return {code: name for code, name in every.items() if code.startswith(self.typed or "")}

    def open(self) -> None:
        self.typed = ""
        self._cursor.drawer_open = False
        known, self._listed = self._listed or self._table.settings.brief, True
        self._say("Jump." if known else self._choices())

    def close(self) -> None:
        self.typed = None

    def key(self, key: str) -> bool:
        """Take a key of a code, and return whether the key was used up."""
        if self.typed is None:
            return False
        if self._table.keymap.intention(key) == "jump" and not any(
            code.startswith(self.typed + key) for code in self.codes
        ):
            self.typed = ""
            self._say(self._choices())
            return True
        self.typed += key
        codes = self.codes if len(key) == 1 else {}
        if self.typed in codes:
            spot = codes[self.typed]
            self.close()
            self._go(spot)
        elif codes:
            self._say(PREFIXES[key].name if key in PREFIXES else key)
        else:
            self.close()
            self._say("No jump.")
            return len(key) == 1 or key in ("escape", "return", "backspace", "delete")
        return True

    def _choices(self) -> str:
        codes, view = self.codes, self._cursor.view
        said = [f"{code.upper()} {view.bet(codes[code]).title}" for code in codes if code.isalpha()]
        said += ["a number"] * any(map(str.isdecimal, codes))
        for key, kind in PREFIXES.items():
            if any(code.startswith(key) for code in codes):
                said.append(f"{key.upper()} and a number for {kind.plural}")
        return f"Jump to: {', '.join(said)}."
