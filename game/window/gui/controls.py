"""The controls that show a value beside a label."""

from typing import TypeVar

import pygame
from pygame import Rect, Surface

from game.window.gui.look import rounded
from game.window.gui.nodes import Choice, KeyCapture, Node, Stepper, Toggle
from game.window.gui.view import PRESS, Point, View, from_controller
from game.window.theme import text
from game.window.theme.buttons import ButtonFace, draw_plate
from game.window.theme.icons import Icon
from game.window.theme.values import EDGE, INK, MUTED, SELECTED, TEXT, WELL, WIN, mix

N = TypeVar("N", bound=Node, covariant=True)
C = TypeVar("C", bound=Choice, covariant=True)
SIDEWAYS = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}
STEPS = {pygame.K_MINUS: -1, pygame.K_KP_MINUS: -1}
STEPS |= {pygame.K_PLUS: 1, pygame.K_KP_PLUS: 1, pygame.K_EQUALS: 1}
MODIFIERS = range(pygame.K_LCTRL, pygame.K_RGUI + 1)


class Field(View[N]):
    """A label with a box beside it, or above the box where there is no room beside."""

    focusable = True
    labelled = True
    role = ""

    def value(self) -> str:
        raise NotImplementedError

    def possible_values(self) -> list[str]:
        """Every value that the box must have room for, so that it never changes size."""
        return [self.value()]

    def width(self) -> int:
        return self.look.px(440 if self.labelled else 240)

    def split(self, width: int) -> tuple[Rect, Rect]:
        look = self.look
        beside = self.labelled and width >= look.px(440)
        left = width * 45 // 100 if beside else 0
        room = width - left - 2 * look.control
        heights = (text.height(each, look.bold, room) for each in self.possible_values())
        tallest = max(heights, default=0)
        box = Rect(left, 0, width - left, look.control + max(0, tallest - look.bold.leading))
        label = Rect(0, 0, left - look.gap if beside else width, 0)
        label.h = text.height(self.label, look.body, label.w) if self.labelled else 0
        if beside:
            label.centery = box.centery = max(label.h, box.h) // 2
        elif self.labelled:
            box.y = label.h + look.ring
        return label, box

    def height(self, width: int, whole: bool = False) -> int:
        return max(part.bottom for part in self.split(width))

    def place(self, rect: Rect) -> None:
        self.rect = rect
        self.caption, self.box = (part.move(rect.topleft) for part in self.split(rect.w))

    def draw(self, surface: Surface) -> None:
        if self.labelled:
            self.look.write(surface, self.label, self.look.body, self.caption)
        self.draw_box(surface)
        self.draw_focus(surface, self.box)

    def draw_box(self, surface: Surface) -> None:
        look, lit = self.look, self.owner.hover is self
        draw_plate(surface, self.box, ButtonFace(), look.unit, "hover" if lit else "rest")
        self.draw_gauge(surface)
        look.write(surface, self.value(), look.bold, self.box.inflate(-2 * look.control, 0), "c")

    def draw_gauge(self, surface: Surface) -> None:
        """Draw the arrows, switch or bar that go with the value."""

    def draw_ends(self, surface: Surface, *signs: Icon) -> None:
        for sign, left in zip(signs, (self.box.x, self.box.right - self.look.control), strict=True):
            end = Rect(left, self.box.y, self.look.control, self.box.h)
            self.look.sign(surface, sign, end, MUTED)

    def spoken_text(self) -> str:
        return f"{self.label}, {self.role}, {self.value()}"


class ChoiceView(Field[C]):
    role = "choice"

    def value(self) -> str:
        return self.node.show(self.node.value)

    def possible_values(self) -> list[str]:
        return [self.value(), *map(self.node.show, self.node.options)]

    def draw_gauge(self, surface: Surface) -> None:
        self.draw_ends(surface, "chevron-left", "chevron-right")

    def choose(self, index: int) -> None:
        if options := self.node.options:
            self.owner.call(self.node.on_change, options[index % len(options)])

    def turn(self, by: int) -> None:
        options, value = self.node.options, self.node.value
        self.choose(options.index(value) + by if value in options else 0)

    def key(self, event: pygame.Event) -> bool:
        if event.key in (*SIDEWAYS, *PRESS):
            self.turn(SIDEWAYS.get(event.key, 1))
        elif event.key in (pygame.K_HOME, pygame.K_END):
            self.choose(0 if event.key == pygame.K_HOME else -1)
        else:
            return False
        return True

    def click(self, at: Point) -> None:
        if self.box.collidepoint(at):
            self.turn(-1 if at[0] < self.box.x + self.box.w // 3 else 1)


class ToggleView(Field[Toggle]):
    role = "switch"
    takes_enter = True

    def value(self) -> str:
        return "On" if self.node.value else "Off"

    def draw_gauge(self, surface: Surface) -> None:
        look, on = self.look, self.node.value
        slot = Rect(0, 0, look.px(52), look.px(30))
        slot.midright = self.box.right - look.px(12), self.box.centery
        rounded(surface, WIN if on else EDGE, slot, slot.h)
        knob = Rect(slot.right - slot.h if on else slot.x, slot.y, slot.h, slot.h)
        rounded(surface, INK if on else TEXT, knob.inflate(-look.px(8), -look.px(8)), slot.h)

    def key(self, event: pygame.Event) -> bool:
        if used := event.key in (*PRESS, *SIDEWAYS):
            self.click(self.box.center)
        return used

    def click(self, at: Point) -> None:
        self.owner.call(self.node.on_change, not self.node.value)


class StepperView(Field[Stepper]):
    role = "slider"

    def value(self) -> str:
        return f"{self.node.value:,}{self.node.unit}"

    def gauge(self) -> Rect:
        return self.box.inflate(-2 * self.look.control, -self.look.px(16))

    def draw_gauge(self, surface: Surface) -> None:
        node, gauge = self.node, self.gauge()
        share = (node.value - node.low) / max(1, node.high - node.low)
        rounded(surface, WELL, gauge, self.look.px(8))
        gauge.w = round(gauge.w * max(0, min(1, share)))
        rounded(surface, mix(SELECTED, WIN, 0.14), gauge, self.look.px(8))
        self.draw_ends(surface, "minus", "plus")

    def set(self, value: int) -> None:
        value = max(self.node.low, min(self.node.high, value))
        if value != self.node.value:
            self.owner.call(self.node.on_change, value)

    def step(self, by: int) -> None:
        self.set(self.node.value + by * self.node.step)

    def key(self, event: pygame.Event) -> bool:
        node = self.node
        targets = {key: node.value + by * node.step for key, by in (SIDEWAYS | STEPS).items()}
        targets |= {pygame.K_HOME: node.low, pygame.K_END: node.high}
        self.set(targets.get(event.key, node.value))
        return event.key in targets

    def press(self, at: Point) -> None:
        gauge = self.gauge()
        self.memory.state = gauge.left <= at[0] < gauge.right
        if self.memory.state:
            self.drag(at)
        elif self.box.collidepoint(at):
            self.step(1 if at[0] > gauge.centerx else -1)

    def drag(self, at: Point) -> None:
        node, gauge = self.node, self.gauge()
        if self.memory.state:
            steps = (at[0] - gauge.x) / max(1, gauge.w) * (node.high - node.low) / node.step
            self.set(node.low + round(steps) * node.step)


class KeyCaptureView(Field[KeyCapture]):
    role = "key"
    takes_enter = True

    @property
    def listening(self) -> bool:
        return self.focused and bool(self.memory.state)

    def value(self) -> str:
        return "Press a key" if self.listening else self.node.value

    def possible_values(self) -> list[str]:
        return ["Press a key", self.node.value]

    def key(self, event: pygame.Event) -> bool:
        if not self.listening:
            self.memory.state = event.key in PRESS
            return self.listening
        if event.key not in MODIFIERS:
            self.memory.state = False
            if event.key != pygame.K_ESCAPE and not from_controller(event):
                self.owner.call(self.node.on_change, event)
        return True

    def click(self, at: Point) -> None:
        self.memory.state = not self.memory.state
