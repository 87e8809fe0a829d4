"""Handles the keys at the table."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Vector2

from game.engine.chips import KINDS
from game.window.input.cursor import Cursor, Target
from game.window.input.gestures import Gestures
from game.window.input.mouse import Mouse
from game.window.input.protocols import Actions
from game.window.keys import ARROWS, chord, key_name, keymap
from game.window.play.prompts import Prompts
from game.window.play.table import Table
from game.window.state import WindowState

GLIDE = 420  # Units a second.
TAP = 1 / 40  # Seconds of gliding that the shortest tap is worth.
STRUCK = 0.12
REPEAT_DELAY, REPEAT_EVERY = 0.4, 0.09
# These never wait for a roll: keys typed after them are meant for what they open.
_AT_ONCE = frozenset(
    {"roll", "noise", "speech", "full_screen", "call_line", "help", "menu", "quit"}
)
_PILES = {str(place): kind for place, kind in enumerate(KINDS, 1)}


class Keyboard:
    def __init__(
        self,
        table: Table,
        cursor: Cursor,
        gestures: Gestures,
        actions: Actions,
        prompts: Prompts,
        mouse: Mouse,
        state: WindowState,
        say: Callable[[str], None],
    ) -> None:
        self._table, self._cursor, self._gestures, self._actions = table, cursor, gestures, actions
        self._prompts, self._mouse, self._state, self._say = prompts, mouse, state, say
        self._arrows: set[str] = set()
        self._turbo = False
        self._repeating: pygame.Event | None = None
        self._repeat_in = 0.0
        self._struck: tuple[str | None, float] = None, 0

    @property
    def pressed(self) -> str | None:
        """The button whose key was just struck, which is shown going down."""
        return self._struck[0] if self._state.clock < self._struck[1] else None

    @property
    def active(self) -> bool:
        return bool(self._arrows or self._repeating or self.pressed)

    def let_go(self) -> None:
        self._arrows, self._repeating = set(), None

    def handle(self, event: pygame.Event) -> None:
        mods = getattr(event, "mod", 0)
        self._turbo = bool(mods & pygame.KMOD_SHIFT)
        if event.type == pygame.KEYUP:
            self._arrows.discard(key_name(event))
            if self._repeating and self._repeating.key == event.key:
                self._repeating = None
        elif key_name(event) in ARROWS and not mods & (pygame.KMOD_CTRL | pygame.KMOD_ALT):
            if not self._cursor.wake():
                self.glide(Vector2(ARROWS[key_name(event)]), TAP)
            self._arrows.add(key_name(event))
        elif self._steer(event):
            self._repeating, self._repeat_in = event, REPEAT_DELAY
        else:
            self._press(event)

    def update(self, seconds: float) -> None:
        if way := sum((Vector2(ARROWS[name]) for name in self._arrows), Vector2()):
            self.glide(way.normalize(), seconds)
        if self._repeating:
            self._repeat_in -= seconds
            if self._repeat_in <= 0:
                self._repeat_in = REPEAT_EVERY
                self._steer(self._repeating)

    def glide(self, way: Vector2, seconds: float) -> None:
        speed = GLIDE * self._table.chrome.unit * self._table.settings.cursor_speed / 100
        self._cursor.glide(
            way * speed * (self._table.settings.turbo if self._turbo else 1) * seconds
        )

    def _steer(self, event: pygame.Event) -> bool:
        """Handle a key that repeats while held, and return whether it was one. None rolls."""
        cursor, gestures, name = self._cursor, self._gestures, key_name(event)
        if name == "tab" and not getattr(event, "mod", 0) & pygame.KMOD_ALT:
            cursor.tab(-1 if self._turbo else 1)
        elif name in ARROWS:
            cursor.step(Vector2(ARROWS[name]))
        elif name in ("+", "-"):
            target = cursor.target
            if target and target.kind == "pile" and name == "+":
                gestures.take(int(target.name), lock=False)
            elif target and target.kind == "pile":
                gestures.give_back(int(target.name))
            elif cursor.spot:
                gestures.step(cursor.spot, name == "+")
            else:
                self._table.say("Plus and minus work on a bet or a pile. Tab moves to one.")
        else:
            return False
        return True

    def _press(self, event: pygame.Event) -> None:
        key = chord(event)
        keys = keymap("standard") if getattr(event, "controller", False) else self._table.keymap
        intention = keys.intention(key)
        if intention and not self._bar_wants(key):
            self._struck = intention, self._state.clock + STRUCK
        if key in _PILES:
            self._cursor.wake()
            self._gestures.take(_PILES[key])
        elif key == "return" and not self._bar_wants(key):
            self._enter()
        elif key == "escape" and (self._gestures.hand or self._mouse.holds_dice):
            self._mouse.let_go()
            self._gestures.put_back()
        elif key == "escape" and self._cursor.drawer_open:
            self._gestures.click("drawer")
        elif key in ("delete", "backspace"):
            if self._cursor.spot:
                self._gestures.take_down(self._cursor.spot)
        elif intention in _AT_ONCE and not self._bar_wants(key):
            self._actions.do(intention)
        elif intention or len(key) == 1 or self._bar_wants(key) or key == "escape":
            self._table.when_ready(partial(self._answer_or_do, key, intention, self._cursor.spot))

    def _bar_wants(self, key: str) -> bool:
        target = self._cursor.target
        if key == "return" and self._cursor.by_keys and target and target.kind != "spot":
            return False
        return any(choice.key == key for choice in self._prompts.choices())

    def _answer_or_do(self, key: str, intention: str | None, spot: str | None) -> None:
        """Answer the prompt if it uses this key, or else carry out the key's intention."""
        if self._bar_wants(key):
            self._actions.activate(Target("answer", key))
        elif intention:
            self._actions.do(intention, spot)

    def _enter(self) -> None:
        if self._cursor.wake():
            return
        target, gestures = self._cursor.target, self._gestures
        if target is None:
            if not gestures.hand:
                self._table.say("Nothing here. Tab moves to the nearest spot.")
            gestures.drop(None)
        elif target.kind == "spot":
            gestures.click(target.name)
        elif target.kind != "pile":
            self._actions.activate(target)
        elif not gestures.hand:
            gestures.take(int(target.name))
        elif gestures.locked:
            gestures.drop(target)
        else:
            gestures.locked = True
            self._say("Locked. Move to a spot and press Enter.")
