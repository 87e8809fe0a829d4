"""Text entry. pygame_gui's entry edits the line under the caret."""

import re
import unicodedata
from contextlib import suppress
from typing import TYPE_CHECKING

import pygame
from pygame import Rect, Surface

from game.window.gui.controls import Field
from game.window.gui.look import Look
from game.window.gui.nodes import Entry
from game.window.gui.text import plain
from game.window.gui.view import COMMAND, ENTER, Composition, Point, clipped, held
from game.window.theme.values import BRASS, MUTED, TEXT

if TYPE_CHECKING:
    from game.window.gui.theme import EntryWidget

CARET_KEYS = (pygame.K_LEFT, pygame.K_RIGHT, pygame.K_HOME, pygame.K_END)
ERASERS = (pygame.K_BACKSPACE, pygame.K_DELETE)
BY_WORD = pygame.KMOD_CTRL | pygame.KMOD_ALT


def shortcut(event: pygame.Event, key: int) -> bool:
    """Whether this is Ctrl or Cmd with `key`."""
    return event.key == key and held(event, COMMAND) and not held(event, pygame.KMOD_ALT)


def copy(text: str) -> None:
    if text:
        with suppress(pygame.error):  # there may be no clipboard
            pygame.scrap.put_text(text)


def pasted() -> str:
    with suppress(pygame.error, UnicodeError):
        return pygame.scrap.get_text()
    return ""


class LineBuffer:
    """The text, caret and selection of a line being edited."""

    def __init__(self, text: str) -> None:
        self.cached_widget: tuple[Look, int, EntryWidget] | None = None
        self.set(text)

    def set(self, text: str, caret: int | None = None) -> None:
        self.text = text
        self.caret = self.anchor = len(text) if caret is None else min(caret, len(text))

    def around(self) -> tuple[str, str]:
        """The text before the selection, and after it."""
        low, high = sorted((self.anchor, self.caret))
        return self.text[:low], self.text[high:]

    def at_caret(self, whole_word: bool) -> str:
        """The word or character at the caret, with signs and spaces named for speech."""
        rest = self.text[self.caret :]
        if not rest:
            return "end" if self.text else "blank"
        if whole_word and rest.split():
            return rest.split()[0]
        letter = rest[0]
        return letter if letter.isalnum() else unicodedata.name(letter, letter).lower()

    def widget(self, look: Look, width: int) -> "EntryWidget":
        if self.cached_widget is None or self.cached_widget[:2] != (look, width):
            self.cached_widget = look, width, look.widgets.line((max(40, width), look.px(40)))
        line = self.cached_widget[2]
        # pygame_gui raises on any run of characters that has no width.
        shown = "".join(each if look.body.width(each) else "·" for each in self.text)
        if line.text != shown:
            line.select_range = [0, 0]
            line.set_text(shown)
        selection = [0, 0] if self.anchor == self.caret else [self.anchor, self.caret]
        if line.select_range != selection:
            line.select_range = selection
        line.show_caret(self.caret)
        return line

    def key(self, event: pygame.Event, look: Look, width: int) -> bool:
        if shortcut(event, pygame.K_c) or shortcut(event, pygame.K_x):
            head, tail = self.around()
            copy(self.text[len(head) : len(self.text) - len(tail)])
            if event.key == pygame.K_x:
                self.set(head + tail, len(head))
            return True
        if event.key in ERASERS and held(event, BY_WORD) and self.anchor == self.caret:
            head, tail = self.around()
            if event.key == pygame.K_BACKSPACE:
                head = head.rstrip().removesuffix("".join(head.split()[-1:]))
            else:
                tail = re.sub(r"^\s*\S*", "", tail)
            self.set(head + tail, len(head))
            return True
        if not shortcut(event, pygame.K_a) and event.key not in (*CARET_KEYS, *ERASERS):
            return False
        line = self.widget(look, width)
        line.process_event(pygame.Event(pygame.KEYDOWN, {"mod": 0} | event.dict))
        caret, erased = line.edit_position, len(self.text) - len(line.text)
        self.set(self.text[:caret] + self.text[caret + erased :], caret)
        start, end = line.select_range
        if start != end:
            self.anchor, self.caret = (end, start) if self.caret == start else (start, end)
        return True

    def insertion_rect(self, look: Look, rect: Rect, composition: Composition) -> Rect:
        """Where the composition is drawn in `rect`, or the caret if there is none."""
        if composition.text:
            width = look.body.width(composition.text)
            left = min(look.body.width(self.around()[0]), rect.w - width - look.gap)
        else:
            width, left = look.px(2.6), self.widget(look, rect.w).caret_x()
        return Rect(rect.x + left, 0, width, look.px(34)).move_to(centery=rect.centery)

    def draw(self, surface: Surface, look: Look, rect: Rect, composition: Composition) -> None:
        """Draw the line and its caret, with any composition underlined where it will go."""
        place = self.insertion_rect(look, rect, composition)
        if composition.text:
            with clipped(surface, rect):
                self._draw_composing(surface, look, place, composition.text)
            place.x += look.body.width(composition.text[: composition.caret])
        elif shape := self.widget(look, rect.w).drawable_shape:
            image = shape.get_active_state_surface()
            surface.blit(image, image.get_rect(midleft=rect.midleft))
        # pygame_gui's own caret is a hairline at every size.
        pygame.draw.rect(surface, BRASS, (place.topleft, (look.px(2.6), place.h)))

    def _draw_composing(self, surface: Surface, look: Look, place: Rect, text: str) -> None:
        head, tail = self.around()
        pen = look.body
        parts = (head, place.x - pen.width(head)), (text, place.x), (tail, place.right)
        for part, left in parts:
            look.write(surface, part, pen, Rect(left, place.y, pen.width(part), pen.leading))
        pygame.draw.rect(surface, BRASS, (place.x, place.bottom - look.px(2), place.w, look.px(2)))


class EntryView(Field[Entry]):
    takes_text = True
    role = "edit"

    def prepare(self) -> None:
        node, memory = self.node, self.memory
        self.labelled = node.labelled
        self.buffer: LineBuffer = memory.state or LineBuffer("")
        text = plain(node.text).replace("\n", " ")[: node.limit]
        if node.text != memory.last_built and text != self.buffer.text:
            self.buffer.set(text)
        memory.state, memory.last_built = self.buffer, node.text

    def value(self) -> str:
        return self.buffer.text or "blank"

    def possible_values(self) -> list[str]:
        return []

    def inner(self) -> Rect:
        return self.box.inflate(-2 * self.look.gap, 0)

    def caret_rect(self) -> Rect:
        return self.buffer.insertion_rect(self.look, self.inner(), self.owner.composition)

    def draw_box(self, surface: Surface) -> None:
        look, inner, text = self.look, self.inner(), self.buffer.text
        look.plate(surface, "field", self.box)
        if self.focused:
            self.buffer.draw(surface, look, inner, self.owner.composition)
        if not self.focused or not (text or self.owner.composition.text):
            inner = inner if text else inner.inflate(-look.px(8), 0)
            lines = look.body.wrap(text or self.node.hint, inner.w - look.body.width("…"))
            shown = lines[0] + "…" * (len(lines) > 1)
            look.write(surface, shown, look.body.coloured(TEXT if text else MUTED), inner)

    def key(self, event: pygame.Event) -> bool:
        before = self.buffer.text
        if event.key in ENTER:
            if self.node.on_submit:
                self.owner.call(self.node.on_submit, before)
            else:
                self.owner.submit()
        elif shortcut(event, pygame.K_v):
            self.type(pasted())
        elif not self.buffer.key(event, self.look, self.inner().w):
            return False
        elif self.buffer.text != before:
            self.owner.call(self.node.on_change, self.buffer.text)
        elif event.key in CARET_KEYS:
            self.owner.announce(self.buffer.at_caret(held(event, BY_WORD)))
        return True

    def type(self, text: str) -> None:
        head, tail = self.buffer.around()
        head += plain(text).replace("\n", " ")[: max(0, self.node.limit - len(head + tail))]
        self.buffer.set(head + tail, len(head))
        self.owner.call(self.node.on_change, self.buffer.text)

    def press(self, at: Point) -> None:
        self.drag(at)
        self.buffer.anchor = self.buffer.caret

    def drag(self, at: Point) -> None:
        inner = self.inner()
        self.buffer.caret = self.buffer.widget(self.look, inner.w).index_at(at[0] - inner.x)
