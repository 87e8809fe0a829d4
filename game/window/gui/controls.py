"""Buttons, tabs, and the controls that show a value beside a label."""

from typing import TypeVar

import pygame
from pygame import Rect, Surface

from game.window.gui.look import CHOSEN, RULE, rounded
from game.window.gui.nodes import Button, Choice, KeyCapture, Node, Row, Stepper, Toggle
from game.window.gui.view import PRESS, Point, View, from_controller
from game.window.theme.values import BRASS, EDGE, INK, MUTED, TEXT

N = TypeVar("N", bound=Node, covariant=True)
SIDEWAYS = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}
STEPS = {pygame.K_MINUS: -1, pygame.K_KP_MINUS: -1}
STEPS |= {pygame.K_PLUS: 1, pygame.K_KP_PLUS: 1, pygame.K_EQUALS: 1}
MODIFIERS = range(pygame.K_LCTRL, pygame.K_RGUI + 1)


class ButtonView(View[Button]):
    def prepare(self) -> None:
        self.focusable = self.node.enabled
        self.cap = self.node.hotkey.title()
        self.small = self.look.bold.scaled(0.8)
        self.cap_width = self.small.width(self.cap) + self.look.px(18) if self.cap else 0
        self.margins = 2 * self.look.pad + (self.cap_width + self.look.gap if self.cap else 0)

    def note_width(self, width: int) -> int:
        note = self.node.note
        return min(self.look.body.width(note) + self.look.gap, width // 2) if note else 0

    def width(self) -> int:
        words = self.look.bold.width(self.label) + self.note_width(self.look.px(1000))
        least = self.look.px(150) if len(self.label) > 1 else 0  # a keypad stays compact
        return max(least, words + self.margins + self.look.gap)

    def height(self, width: int, whole: bool = False) -> int:
        look, note = self.look, self.note_width(width)
        label = look.bold.height(self.label, width - self.margins - note)
        return max(label, look.body.height(self.node.note, note)) + look.control - look.bold.leading

    def draw(self, surface: Surface) -> None:
        look, node = self.look, self.node
        lit = self.focused or self.owner.hover is self
        style, ink, accent = "lit" if lit else "button", TEXT, BRASS
        if node.dim or not node.enabled:
            style, ink, accent = "off", MUTED, MUTED
        elif node.primary:
            style, ink, accent = "bright" if lit else "gold", INK, INK
        look.plate(surface, style, self.rect)
        note = self.note_width(self.rect.w)
        room = Rect(self.rect.x + look.pad, self.rect.y, self.rect.w - self.margins, self.rect.h)
        room.w -= note
        stacked = self.parent is not None and not isinstance(self.parent.node, Row)
        look.write(
            surface, self.label, look.bold.coloured(ink), room, "l" if stacked or note else "c"
        )
        if note:
            beside = Rect(room.right, room.y, note, room.h)
            look.write(surface, node.note, look.body.coloured(accent), beside, "r")
            if node.ticked:
                look.sign(surface, "tick", beside.move_to(w=look.gap).move(-look.gap, 0), accent)
        if self.cap:
            cap = Rect(0, 0, self.cap_width, look.px(32))
            cap.midright = self.rect.right - look.pad, self.rect.centery
            rounded(surface, INK if accent == INK else EDGE, cap, look.px(6), look.px(1))
            look.write(surface, self.cap, self.small.coloured(accent), cap, "c")
        if self.focused:
            look.focus_ring(surface, self.rect, TEXT)

    def spoken_text(self) -> str:
        parts = self.label, "button", self.node.note, self.cap and f"key {self.cap}"
        return ", ".join(filter(None, parts))

    def key(self, event: pygame.Event) -> bool:
        if event.key in PRESS:
            self.click(self.rect.center)
        return event.key in PRESS

    def click(self, at: Point) -> None:
        self.owner.call(self.node.on_press)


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
        tallest = max((look.bold.height(each, room) for each in self.possible_values()), default=0)
        box = Rect(left, 0, width - left, look.control + max(0, tallest - look.bold.leading))
        label = Rect(0, 0, left - look.gap if beside else width, 0)
        label.h = look.body.height(self.label, label.w) if self.labelled else 0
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
            pen = self.look.body.coloured(BRASS if self.focused else TEXT)
            self.look.write(surface, self.label, pen, self.caption)
        self.draw_box(surface)
        if self.focused:
            self.look.focus_ring(surface, self.box, TEXT)

    def draw_box(self, surface: Surface) -> None:
        look = self.look
        look.plate(surface, "typing" if self.owner.hover is self else "field", self.box)
        self.draw_gauge(surface)
        look.write(surface, self.value(), look.bold, self.box.inflate(-2 * look.control, 0), "c")

    def draw_gauge(self, surface: Surface) -> None:
        """Draw the arrows, switch or bar that go with the value."""

    def draw_ends(self, surface: Surface, signs: str) -> None:
        for sign, left in zip(signs, (self.box.x, self.box.right - self.look.control), strict=True):
            self.look.sign(surface, sign, Rect(left, self.box.y, self.look.control, self.box.h))

    def spoken_text(self) -> str:
        return f"{self.label}, {self.role}, {self.value()}"


class ChoiceView(Field[Choice]):
    role = "choice"

    def value(self) -> str:
        return self.node.show(self.node.value)

    def possible_values(self) -> list[str]:
        return [self.value(), *map(self.node.show, self.node.options)]

    def draw_gauge(self, surface: Surface) -> None:
        self.draw_ends(surface, "<>")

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


class TabsView(ChoiceView):
    role = "tab"

    def tabs(self, width: int) -> list[Rect]:
        look, tabs, left, top = self.look, [], 0, 0
        for option in self.node.options:
            own = min(width, look.bold.width(self.node.show(option)) + 3 * look.pad)
            if left + own > width:
                left, top = 0, top + look.control + look.px(8)
            tabs.append(Rect(left, top, own, look.control))
            left += own + look.px(8)
        return tabs

    def height(self, width: int, whole: bool = False) -> int:
        return max((tab.bottom for tab in self.tabs(width)), default=0) + self.look.gap

    def draw(self, surface: Surface) -> None:
        look, rect = self.look, self.rect
        surface.fill(EDGE, (rect.x, rect.bottom - look.px(2), rect.w, look.px(2)))
        for option, tab in zip(self.node.options, self.tabs(rect.w), strict=True):
            tab.move_ip(rect.topleft)
            chosen = option == self.node.value
            look.plate(surface, "gold" if chosen else "button", tab)
            pen = look.bold.coloured(INK if chosen else TEXT)
            look.write(surface, self.node.show(option), pen, tab, "c")
            if chosen and self.focused:
                look.focus_ring(surface, tab, TEXT)

    def click(self, at: Point) -> None:
        for index, tab in enumerate(self.tabs(self.rect.w)):
            if tab.move(self.rect.topleft).collidepoint(at):
                self.choose(index)


class ToggleView(Field[Toggle]):
    role = "switch"

    def value(self) -> str:
        return "On" if self.node.value else "Off"

    def draw_gauge(self, surface: Surface) -> None:
        look, on = self.look, self.node.value
        slot = Rect(0, 0, look.px(60), look.px(32))
        slot.midright = self.box.right - look.gap, self.box.centery
        rounded(surface, BRASS if on else RULE, slot, slot.h)
        knob = Rect(slot.right - slot.h if on else slot.x, slot.y, slot.h, slot.h)
        look.sign(surface, "o", knob, INK if on else MUTED)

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
        rounded(surface, RULE, gauge, self.look.px(5), self.look.px(1))
        gauge.w = round(gauge.w * max(0, min(1, share)))
        rounded(surface, CHOSEN, gauge, self.look.px(5))
        self.draw_ends(surface, "-+")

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
