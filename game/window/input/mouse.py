"""Clicks, drags and the wheel."""

from collections import deque
from functools import partial
from typing import NamedTuple

import pygame
from pygame import Vector2

from game.engine import commands as c
from game.engine.events import RACK
from game.window.audio import Audio, Effect
from game.window.dice import Fling
from game.window.felt import DRAWER
from game.window.input.cursor import Cursor, Target
from game.window.input.gestures import Gestures
from game.window.input.protocols import Actions
from game.window.keys import wheel_notches
from game.window.play.table import Table
from game.window.state import WindowState

DRAG = 12  # Units that the mouse must move before a press is a drag.
DOUBLE_CLICK = 0.5  # Seconds.
FLING_SECONDS = 0.09  # The dice leave at the speed of the hand over this long.


class _Press(NamedTuple):
    at: Vector2
    target: Target | None
    on_dice: bool


class Mouse:
    def __init__(
        self,
        table: Table,
        cursor: Cursor,
        gestures: Gestures,
        actions: Actions,
        audio: Audio,
        state: WindowState,
    ) -> None:
        self._table, self._cursor, self._gestures = table, cursor, gestures
        self._actions, self._audio, self._state = actions, audio, state
        self._press: _Press | None = None
        self._dragging = False
        self._trail: deque[tuple[float, Vector2]] = deque(maxlen=64)
        self._dialog_click = -DOUBLE_CLICK, Vector2()  # When and where a dialog last took one.
        self.holds_dice = False

    @property
    def pressed(self) -> Target | None:
        return self._press.target if self._press and not self._dragging else None

    def handle(self, event: pygame.Event) -> None:
        cursor = self._cursor
        if event.type == pygame.MOUSEWHEEL:
            self._wheel(wheel_notches(event))
            return
        if self.is_untouched(event):
            return
        cursor.point(event.pos)
        if event.type == pygame.MOUSEMOTION:
            self._move()
        elif event.button == pygame.BUTTON_LEFT:
            (self._down if event.type == pygame.MOUSEBUTTONDOWN else self._up)()
        elif event.button == pygame.BUTTON_RIGHT and event.type == pygame.MOUSEBUTTONDOWN:
            self._right_click()

    def is_untouched(self, event: pygame.Event) -> bool:
        """Whether the event only says that the window has opened under a resting mouse."""
        return event.type == pygame.MOUSEMOTION and event.rel == (0, 0) and not self._trail

    def let_go(self) -> None:
        """Cancel the current press or drag, and put back any dragged chips."""
        if self._dragging:
            self._gestures.put_back()
        self._press, self._dragging, self.holds_dice = None, False, False

    def note_dialog_click(self) -> None:
        """Record a click that a dialog took, so that a double click does not reach the table."""
        self._dialog_click = self._state.clock, self._cursor.pos

    def _down(self) -> None:
        self.let_go()
        when, where = self._dialog_click
        unmoved = where.distance_to(self._cursor.pos) < DRAG * self._table.chrome.unit
        if unmoved and self._state.clock - when < DOUBLE_CLICK:
            return
        target, gestures, toss = self._cursor.target, self._gestures, self._table.shown.toss
        free = toss and not (
            gestures.hand or self._table.rolling or self._table.view.rules.edition.cards
        )
        on_dice = bool(
            toss and free and toss.rect(self._table.chrome.arena).collidepoint(self._cursor.pos)
        )
        on_dice &= not self._on_a_card()
        self._press = _Press(self._cursor.pos, target, on_dice)
        if on_dice or (target and target.kind in ("button", "answer", "throw")):
            return
        if target and target.kind == "pile":
            self._take(int(target.name))
        elif gestures.hand:
            self._press = None
            gestures.drop(target)

    def _on_a_card(self) -> bool:
        return any(panel.collidepoint(self._cursor.pos) for panel in self._cursor.panels)

    def _take(self, kind: int) -> None:
        self._gestures.take(kind, swap=not pygame.key.get_mods() & pygame.KMOD_SHIFT)

    def _move(self) -> None:
        press = self._press
        self._trail.append((self._state.clock, self._cursor.pos))
        if self._dragging and self._cursor.target == Target("spot", DRAWER) and self._gestures.hand:
            self._cursor.drawer_open = True
        if (
            not press
            or self._dragging
            or press.at.distance_to(self._cursor.pos) < DRAG * self._table.chrome.unit
        ):
            return
        if press.on_dice:
            self._dragging = self.holds_dice = True
            self._audio.play(Effect.SHAKE)
        elif press.target and press.target.kind in ("spot", "pile"):
            self._dragging = True
            if press.target.kind == "spot":
                self._gestures.lift(press.target.name)

    def _up(self) -> None:
        press, dragged, dice = self._press, self._dragging, self.holds_dice
        self._press, self._dragging, self.holds_dice = None, False, False
        target = self._cursor.target
        if press is None:
            return
        if dice:
            self._throw()
        elif dragged and target == press.target and target and target.kind == "spot":
            if self._gestures.hand:
                self._gestures.put_back()
            else:  # There was nothing to lift, so it was a click by a moving hand.
                self._gestures.click(target.name)
        elif dragged:
            self._gestures.drop(target)
        elif press.target and press.target.kind == "spot":
            self._gestures.click(press.target.name)
        elif target and target == press.target and target.kind != "pile":
            self._actions.activate(target)

    def _throw(self) -> None:
        if not self._table.chrome.felt.area.collidepoint(at := self._cursor.pos):
            self._table.say("The dice stay on the table. Let go over the felt to throw them.")
            return
        recent = [(t, pos) for t, pos in self._trail if t >= self._state.clock - FLING_SECONDS]
        began, start = recent[0] if recent else (self._state.clock, at)
        speed = (at - start) / max(self._state.clock - began, 1 / 60)
        self._table.call(c.Roll(), fling=Fling((at.x, at.y), (speed.x, speed.y)))

    def _right_click(self) -> None:
        target, gestures = self._cursor.target, self._gestures
        if self._dragging and (self.holds_dice or gestures.source != RACK):
            self.let_go()
        elif target and target.kind == "pile":
            gestures.give_back(int(target.name))
        elif spot := self._cursor.spot:
            self._table.when_ready(partial(self._actions.do, "bet_info", spot))
        elif gestures.hand:
            gestures.give_back()
        elif target is None and not self._on_a_card() and self._right_click_rolls():
            self._actions.do("roll")

    def _right_click_rolls(self) -> bool:
        setting = self._table.settings.right_click_rolls
        classic = self._table.view.rules.house.classic_controls
        return classic if setting == "house" else setting == "on"

    def _wheel(self, notches: int) -> None:
        target = self._cursor.target
        for _ in range(min(abs(notches), 5)):
            if target and target.kind == "pile":
                (self._take if notches > 0 else self._gestures.give_back)(int(target.name))
            elif spot := self._cursor.spot:
                self._gestures.step(spot, notches > 0)
