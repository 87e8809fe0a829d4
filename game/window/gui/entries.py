"""Text entry. pygame_gui's entry edits the line under the caret."""

import re
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from itertools import takewhile

import pygame
from pygame import Rect, Surface

from game.window.gui.controls import Field
from game.window.gui.look import Look
from game.window.gui.nodes import Entry
from game.window.gui.text import plain
from game.window.gui.view import COMMAND, ENTER, Composition, Point, clipped, held
from game.window.theme.fonts import caret_offsets
from game.window.theme.text import line
from game.window.theme.values import BRASS, INFO, MUTED, WELL, mix

SELECTION = mix(WELL, INFO, 0.35)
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


@cache
def _line_editor() -> Callable[[pygame.Event, str, int, int], tuple[str, int, int]]:
    from game.window.gui.line_editing import LineEditor  # pygame_gui is slow to import

    return LineEditor().press


def _spelled(text: str) -> str:
    """The text for speech, with a lone sign or space named."""
    return unicodedata.name(text, text).lower() if len(text) == 1 and not text.isalnum() else text


def _shared(first: str, second: str) -> int:
    """How many letters two texts begin with in common."""
    return sum(takewhile(bool, map(str.__eq__, first, second)))


def spoken_edit(before: str | None, after: str | None) -> str:
    """What was typed into a line or erased from it, or "" if either text is unknown."""
    if before is None or after is None:
        return ""
    same = _shared(before, after)
    end = _shared(before[same:][::-1], after[same:][::-1])
    gone, new = before[same : len(before) - end], after[same : len(after) - end]
    return _spelled(new) or (gone and f"{_spelled(gone)} deleted")


class LineBuffer:
    """The text, caret and selection of a line being edited."""

    def __init__(self, text: str) -> None:
        self.scroll = 0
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
        return _spelled(rest[0])

    def key(self, event: pygame.Event) -> bool:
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
        edited = _line_editor()(event, self.text, self.anchor, self.caret)
        self.text, self.anchor, self.caret = edited
        return True

    def _shown(self, composition: Composition) -> tuple[str, int, int]:
        """The text with any composition in its place, and the span that is marked."""
        head, tail = self.around()
        if composition.text:
            return head + composition.text + tail, len(head), len(head + composition.text)
        return self.text, len(head), len(self.text) - len(tail)

    def _places(self, look: Look, rect: Rect, composition: Composition) -> tuple[list[int], int]:
        """The x of each letter, scrolled to show the caret, and the caret's index."""
        shown, start, _ = self._shown(composition)
        offsets = caret_offsets(shown, look.typed.face, look.typed.pixels)
        caret = min(len(shown), start + composition.caret if composition.text else self.caret)
        room = rect.w - look.px(4)
        self.scroll = max(offsets[caret] - room, min(self.scroll, offsets[caret]))
        self.scroll = max(0, min(self.scroll, max(offsets) - room))
        return [rect.x + offset - self.scroll for offset in offsets], caret

    def index_at(self, look: Look, rect: Rect, x: int) -> int:
        places, _ = self._places(look, rect, Composition())
        return min(range(len(places)), key=lambda index: abs(places[index] - x))

    def insertion_rect(self, look: Look, rect: Rect, composition: Composition) -> Rect:
        """Where the composition is drawn in `rect`, or the caret if there is none."""
        places, caret = self._places(look, rect, composition)
        ends = self._shown(composition)[1:] if composition.text else (caret, caret)
        left, right = sorted(places[end] for end in ends)
        width = max(right - left, look.px(2.6))
        return Rect(left, 0, width, look.typed.leading).move_to(centery=rect.centery)

    def draw(self, surface: Surface, look: Look, rect: Rect, composition: Composition) -> None:
        """Draw the line, its selection and its caret, with any composition underlined."""
        shown, start, end = self._shown(composition)
        places, caret = self._places(look, rect, composition)
        band = rect.move_to(h=look.typed.leading).move_to(centery=rect.centery)
        with clipped(surface, rect):
            left, right = min(places[start : end + 1]), max(places[start : end + 1])
            marked = Rect(left, band.y, right - left, band.h)
            if composition.text:
                marked = marked.move_to(y=band.bottom - look.px(2), h=look.px(2))
            pygame.draw.rect(surface, BRASS if composition.text else SELECTION, marked)
            surface.blit(line(shown, look.typed), (rect.x - self.scroll, band.y))
            pygame.draw.rect(surface, BRASS, (places[caret], band.y, look.px(2.6), band.h))


class EntryView(Field[Entry]):
    takes_text = takes_enter = True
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

    def edited_line(self) -> str:
        return self.buffer.text

    def possible_values(self) -> list[str]:
        return []

    def inner(self) -> Rect:
        return self.box.inflate(-2 * self.look.gap, 0)

    def caret_rect(self) -> Rect:
        return self.buffer.insertion_rect(self.look, self.inner(), self.owner.composition)

    def draw_box(self, surface: Surface) -> None:
        look, inner, text = self.look, self.inner(), self.buffer.text
        look.field(surface, self.box, self.owner.hover is self)
        if not self.focused or not (text or self.owner.composition.text):
            style = look.typed if text else look.typed.inked(MUTED)
            indent = 0 if text else look.px(6)
            image = line(text or self.node.hint, style, inner.w - indent)
            surface.blit(image, image.get_rect(midleft=inner.midleft).move(indent, 0))
        if self.focused:
            self.buffer.draw(surface, look, inner, self.owner.composition)

    def key(self, event: pygame.Event) -> bool:
        before = self.buffer.text
        if event.key in ENTER:
            if self.node.on_submit:
                self.owner.call(self.node.on_submit, before)
            else:
                self.owner.submit()
        elif shortcut(event, pygame.K_v):
            self.type(pasted())
        elif not self.buffer.key(event):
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
        self.buffer.caret = self.buffer.index_at(self.look, self.inner(), at[0])
