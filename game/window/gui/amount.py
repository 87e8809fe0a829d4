"""An amount that a controller can step and a keyboard can type."""

from collections.abc import Sequence

import pygame
from pygame import Rect, Surface

from game.window.gui.controls import SIDEWAYS, STEPS, Field
from game.window.gui.figures import draw_figure
from game.window.gui.nodes import Amount
from game.window.gui.view import Point
from game.window.theme.buttons import ButtonFace, draw_button
from game.window.theme.text import height
from game.window.theme.values import Style

TYPING_PAUSE = 2.0  # seconds after which a digit starts a new number
_ROUND = (10, 15, 20, 25, 30, 40, 50, 75)


def ladder(low: int, high: int, *also: int) -> Sequence[int]:
    """An `Amount`'s stops from `low` to `high`: each number up to ten, then round numbers."""
    rounds = (each * 10**power for power in range(len(str(high))) for each in _ROUND)
    return sorted(n for n in {low, high, *range(10), *rounds, *also} if low <= n <= high)


class AmountView(Field[Amount]):
    role = "number"

    def value(self) -> str:
        return self.node.show(self.node.value)

    def draw_gauge(self, surface: Surface) -> None:
        self.draw_ends(surface, "minus", "plus")

    def set(self, value: int, typed: bool = False) -> None:
        # What was typed is kept apart from the value: a first digit may be below the least.
        stops = self.node.stops
        self.memory.state = (min(value, stops[-1]), self.owner.clock) if typed else None
        self.owner.call(self.node.on_change, max(stops[0], min(value, stops[-1])))

    def step(self, by: int) -> None:
        value = self.node.value
        self.set(next((n for n in self.node.stops[::by] if (n - value) * by > 0), value))

    def typed(self) -> int | None:
        number, when = self.memory.state or (None, 0)
        return number if self.owner.clock - when < TYPING_PAUSE else None

    def type(self, text: str) -> None:
        for digit in filter(str.isdecimal, text):
            self.set((self.typed() or 0) * 10 + int(digit), typed=True)

    def key(self, event: pygame.Event) -> bool:
        if by := (SIDEWAYS | STEPS).get(event.key):
            self.step(by)
        elif event.key == pygame.K_BACKSPACE:
            self.set((self.typed() or self.node.value) // 10, typed=True)
        elif event.key in (pygame.K_HOME, pygame.K_DELETE):
            self.set(self.node.stops[0])
        else:
            return False
        return True

    def press(self, at: Point) -> None:
        # A click in the middle only takes the focus, ready for typing.
        if self.box.collidepoint(at) and abs(at[0] - self.box.centerx) > self.box.w // 6:
            self.step(1 if at[0] > self.box.centerx else -1)


class LargeAmountView(AmountView):
    """An amount as a large figure between two buttons, under its label."""

    has_parts = True

    def prepare(self) -> None:
        self.style: Style = (self.node.style or self.look.bold).scaled(self.look.unit)

    def width(self) -> int:
        return self.look.px(300)

    def split(self, width: int) -> tuple[Rect, Rect]:
        label = Rect(0, 0, width, height(self.label, self.look.label, width))
        tall = max(self.look.control, self.style.pixels)
        return label, Rect(0, label.h + self.look.px(10), width, tall)

    def draw(self, surface: Surface) -> None:
        look, box, node = self.look, self.box, self.node
        look.write(surface, self.label, look.label, self.caption)
        square = Rect(0, 0, look.control, look.control)
        less, more = square.move_to(midleft=box.midleft), square.move_to(midright=box.midright)
        for face, rect, last in (
            (ButtonFace(icon="minus"), less, node.stops[0]),
            (ButtonFace(icon="plus"), more, node.stops[-1]),
        ):
            state = self.state_at(rect) if node.value != last else "disabled"
            draw_button(surface, rect, face, look.unit, state)
        between = box.inflate(-2 * (look.control + look.px(8)), 0)
        draw_figure(surface, self.value(), self.style, between, "c")
        self.draw_focus(surface, box)

    def press(self, at: Point) -> None:
        if abs(at[0] - self.box.centerx) >= self.box.w // 2 - self.look.control:
            super().press(at)
