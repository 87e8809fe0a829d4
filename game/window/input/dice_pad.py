"""Enters the throws of real dice, by a click on the pad or by a key for each die."""

from collections.abc import Callable

from game.engine import commands as c
from game.engine.hand import Throw
from game.window.input.gestures import Gestures
from game.window.input.pad_layout import CLOSE, throw_named
from game.window.play.table import Table
from game.window.state import WindowState


class DicePad:
    def __init__(
        self, table: Table, gestures: Gestures, state: WindowState, say: Callable[[str], None]
    ) -> None:
        self._table, self._gestures, self._state, self._say = table, gestures, state, say
        self.faces: Throw = ()  # Typed so far.

    def switch(self) -> None:
        """Open the pad, or close it."""
        self._state.shows_pad, self.faces = not self._state.shows_pad, ()
        opened = (
            "Real dice: click each throw, or type its dice. Shift with 1 to 8 takes chips. "
            f"{self._table.keymap.label('real_dice')} ends it."
        )
        self._table.say(opened if self._state.shows_pad else "Real dice: off.")

    def choose(self, name: str) -> None:
        """Act on one of the pad's keys."""
        if name == CLOSE:
            self.switch()
        else:
            self._enter(throw_named(name))

    def key(self, key: str) -> bool:
        """Take a die's key, and return whether it was used up. Any other key forgets a die."""
        if not self._state.shows_pad:
            return False
        faces, self.faces = self.faces, ()
        if key.isdecimal() and 1 <= int(key) <= 6:
            self.faces = (*faces, int(key))
            if len(self.faces) == self._table.view.rules.edition.dice:
                self._enter(self.faces)
            else:
                self._say(f"{key} and")
            return True
        if key in ("7", "8") or (faces and key.isdecimal()):
            self._table.say("A die shows 1 to 6. Type the throw again.", refused=True)
            return True
        if faces:
            self._say("Die forgotten.")
        return bool(faces) and key in ("escape", "backspace", "delete", "return", "space")

    def _enter(self, throw: Throw) -> None:
        self.faces = ()
        self._gestures.put_back()
        self._table.call(c.Roll(throw), real_dice=True)
