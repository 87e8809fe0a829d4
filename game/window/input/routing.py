"""Sends each key or mouse event to the open dialog, or else to the table."""

from dataclasses import dataclass
from functools import partial

import pygame

from game.engine import commands as c
from game.window.gui import CallLine, Dialogs
from game.window.gui.host import MOUSE
from game.window.input.cursor import Cursor
from game.window.input.gestures import Gestures
from game.window.input.keyboard import Keyboard
from game.window.input.mouse import Mouse
from game.window.input.protocols import Actions
from game.window.input.sequences import Sequences
from game.window.keys import INTENTIONS, READ_OUTS, chord
from game.window.play.table import Table

_OVER_DIALOGS = ("speech", "full_screen", *READ_OUTS)


@dataclass
class Router:
    _table: Table
    _cursor: Cursor
    _gestures: Gestures
    _actions: Actions
    _dialogs: Dialogs
    _mouse: Mouse
    _keyboard: Keyboard
    _sequences: Sequences

    def handle(self, event: pygame.Event) -> None:
        pressed = event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN)
        name = self._over_dialogs(event) if event.type == pygame.KEYDOWN else None
        if name in READ_OUTS:  # It waits for a roll, so as not to give the result away.
            self._table.when_ready(partial(self._actions.do, name), any_table=True)
        elif name:
            self._actions.do(name)
        elif self._taken_by_dialog(event):
            if hasattr(event, "pos") and not self._mouse.is_untouched(event):
                self._cursor.point(event.pos)
            if event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
                self._mouse.note_dialog_click()
        elif pressed and self._table.view.autorolling:
            self._table.when_ready(self._stop_autoroll)
        elif event.type in MOUSE:
            if pressed:
                self._sequences.cancel()
            self._mouse.handle(event)
        elif event.type in (pygame.KEYDOWN, pygame.KEYUP):
            self._keyboard.handle(event)

    def let_go(self, keep_hand: bool = False) -> None:
        """Forget held keys and buttons, since the table will not see them released."""
        self._keyboard.let_go()
        self._mouse.let_go()
        self._sequences.cancel()
        if not keep_hand:  # Saying so would cut short what a dialog says as it opens.
            self._gestures.put_back(aloud=not self._dialogs.top)

    def _taken_by_dialog(self, event: pygame.Event) -> bool:
        """Offer an event to the dialogs, and return whether one took it."""
        if modal := self._dialogs.top:
            if event.type == pygame.MOUSEBUTTONDOWN and modal.passes_click(event.pos):
                modal.close()
                return False
            in_click = event.type == pygame.MOUSEBUTTONDOWN or self._mouse.pressed
            if in_click and hasattr(event, "pos") and modal.shares_click(event.pos):
                return False
            # Letting go comes first, since the dialog may close and begin a jump or an amount.
            # A typed bet's name carries the chips in hand to its spot, so they stay in hand.
            self.let_go(keep_hand=isinstance(modal, CallLine))
        taken = self._dialogs.handle(event)
        if taken and not modal:
            self.let_go()
        return taken

    def _over_dialogs(self, event: pygame.Event) -> str | None:
        """Return the key's intention if it works in a dialog and the dialog has no use for it."""
        key, dialogs = chord(event), self._dialogs
        name = self._table.keymap.intention(key)
        typing = getattr(event, "unicode", "").strip() or dialogs.awaits_key
        if not (dialogs.top and name in _OVER_DIALOGS and name) or typing:
            return None
        return name if dialogs.control_with(key) in (None, INTENTIONS[name].label) else None

    def _stop_autoroll(self) -> None:
        if self._table.view.autorolling:  # Otherwise `Stop` means to leave the game.
            self._table.call(c.Stop())
