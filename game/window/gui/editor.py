"""A multi-line editor: numbered lines, with an entry on the one under the caret."""

import pygame
from pygame import Rect, Surface

from game.window.gui.entries import LineBuffer, copy, pasted, shortcut
from game.window.gui.look import rounded
from game.window.gui.nodes import Editor
from game.window.gui.text import plain
from game.window.gui.view import COMMAND, ENTER, Point, View, clipped, held
from game.window.theme import text as lettering
from game.window.theme import values as v
from game.window.theme.parts import pill
from game.window.theme.text import LONGEST_LINE, Rich, Span

LINE_HEIGHT, TAG_WIDTH = 40, 84


class Document:
    """An editor's lines and undo history. The line under the caret is in `buffer`."""

    def __init__(self, text: str) -> None:
        self.lines = plain(text).split("\n")
        self.row = 0
        self.buffer = LineBuffer("")
        self.buffer.set(self.lines[0], 0)
        self.undo_stack: list[tuple[list[str], int, int]] = []

    @property
    def text(self) -> str:
        return "\n".join(self.lines)

    def go(self, row: int, caret: int) -> None:
        self.row = max(0, min(row, len(self.lines) - 1))
        self.buffer.set(self.lines[self.row], caret)

    def replace(self, first: int, last: int, head: str, tail: str) -> None:
        """Put `head` and `tail` in place of these lines, with the caret between them."""
        self.undo_stack = [*self.undo_stack[-199:], (self.lines, self.row, self.buffer.caret)]
        self.lines = [*self.lines[:first], *(head + tail).split("\n"), *self.lines[last + 1 :]]
        self.go(first + head.count("\n"), len(head.rpartition("\n")[2]))

    def undo(self) -> None:
        if self.undo_stack:
            self.lines, row, caret = self.undo_stack.pop()
            self.go(row, caret)


class EditorView(View[Editor]):
    focusable = True
    takes_text = takes_enter = True

    def prepare(self) -> None:
        node, memory = self.node, self.memory
        if not memory.state or node.text not in (memory.last_built, memory.state.text):
            memory.state, memory.scroll = Document(node.text), 0
        memory.last_built = node.text
        self.document: Document = memory.state

    def grows(self) -> bool:
        return True

    def height(self, width: int, whole: bool = False) -> int:
        return self.look.px(480 if whole else 170)

    def place(self, rect: Rect) -> None:
        look = self.look
        self.rect, self.viewport = rect, rect.inflate(0, -2 * look.ring)
        self.numbers = look.note._replace(face=v.Face.NARROW)
        digits = lettering.width(f"{len(self.document.lines):02}", self.numbers)
        self.gutter = digits + 2 * look.gap + look.px(TAG_WIDTH * bool(self.node.margin))
        self.room = rect.w - self.gutter - look.px(24)
        self.tops = [0]
        for row in range(len(self.document.lines)):
            self.tops.append(self.tops[-1] + self.line_height(row) + self.warning_height(row))
        self.content_height = self.tops[-1]
        self.scroll_by(0)
        if rect.h != self.memory.index:  # A message below may have taken the caret's room.
            self.memory.index = rect.h
            self.show(self.tops[self.document.row], self.tops[self.document.row + 1])

    def coloured(self, line: str) -> Rich:
        """A line in its colours alone, since another weight would move the letters."""
        spans = self.node.colour(line)
        if isinstance(spans, str):
            return spans
        return tuple(each if isinstance(each, str) else Span(*each[:2]) for each in spans)

    def line_height(self, row: int) -> int:
        style, line = self.look.typed, self.coloured(self.document.lines[row])
        return lettering.height(line, style, self.room) + self.look.px(LINE_HEIGHT) - style.leading

    def warning_height(self, row: int) -> int:
        look, words = self.look, self.node.warnings.get(row + 1)
        room = self.room - look.control - look.gap
        return lettering.height(words, look.note, room) + look.pad if words else 0

    def draw(self, surface: Surface) -> None:
        viewport = self.viewport
        self.look.field(surface, self.rect)
        with clipped(surface, viewport):
            for row in range(len(self.document.lines)):
                top, bottom = (
                    viewport.y + y - self.memory.scroll for y in self.tops[row : row + 2]
                )
                if top < viewport.bottom and bottom > viewport.top:
                    rect = Rect(viewport.x + self.gutter, top, self.room, self.line_height(row))
                    self.draw_margin(surface, row, rect)
                    self.draw_line(surface, row, rect)
        self.draw_bar(surface)
        self.draw_focus(surface)

    def draw_margin(self, surface: Surface, row: int, rect: Rect) -> None:
        """Draw a line's band of colour, its tag and its number."""
        look, node, left = self.look, self.node, self.viewport.x
        ink = v.TEXT if self.focused and row == self.document.row else v.MUTED
        if row + 1 in (node.marked, node.highlighted):
            wrong = row + 1 == node.marked
            ink, ground = (v.LOSS, v.LOSS_GROUND) if wrong else (v.INFO, v.INFO_GROUND)
            band = Rect(left + look.ring, rect.y, self.viewport.w - 2 * look.ring, rect.h)
            rounded(surface, ground, band, look.px(4))
            rounded(surface, ink, band.move_to(w=look.px(4)), look.px(2))
        margin = Rect(left, rect.y, self.gutter - look.gap, look.px(LINE_HEIGHT))
        look.write(surface, str(row + 1), self.numbers.inked(ink), margin, "r")
        if row + 1 in node.margin:
            words, colour = node.margin[row + 1]
            style, ground = self.numbers.inked(colour), v.mix(v.WELL, colour, 0.16)
            tag = pill(words, style, ground, room=look.px(TAG_WIDTH))
            centre = left + look.px(TAG_WIDTH // 2 + 10), margin.centery
            surface.blit(tag, tag.get_rect(center=centre))

    def draw_line(self, surface: Surface, row: int, rect: Rect) -> None:
        look, document = self.look, self.document
        if self.focused and row == document.row:
            first = rect.move_to(h=look.px(LINE_HEIGHT))
            document.buffer.draw(surface, look, first, self.owner.composition, self.coloured)
        else:
            look.write(surface, self.coloured(document.lines[row]), look.typed, rect)
        if words := self.node.warnings.get(row + 1):
            box = Rect(rect.x, rect.bottom, rect.w, self.warning_height(row) - look.px(6))
            look.panel(surface, "warning", box)
            look.sign(surface, "warning", box.move_to(w=look.control), v.WARNING)
            inner = Rect(box.x + look.control, box.y, box.w - look.control - look.gap, box.h)
            look.write(surface, words, look.note.inked(v.TEXT), inner)

    def focus_rect(self) -> Rect:
        top = self.viewport.y + self.tops[self.document.row] - self.memory.scroll
        return Rect(self.rect.x, top, self.rect.w, self.look.px(LINE_HEIGHT)).clamp(self.rect)

    def caret_rect(self) -> Rect:
        line = self.focus_rect().move_to(x=self.viewport.x + self.gutter, w=self.room)
        return self.document.buffer.insertion_rect(self.look, line, self.owner.composition)

    def edited_line(self) -> str:
        return self.document.lines[self.document.row]

    def spoken_text(self) -> str:
        row = self.document.row
        tag, _ = self.node.margin.get(row + 1, ("", None))
        line = self.document.lines[row] or "blank"
        parts = self.label, "editor", f"line {row + 1}", line, tag, self.node.warnings.get(row + 1)
        return ", ".join(filter(None, parts))

    def after_edit(self, before: list[str]) -> None:
        self.place(self.rect)
        self.show(self.tops[self.document.row], self.tops[self.document.row + 1])
        if self.document.lines != before:
            self.owner.call(self.node.on_change, self.document.text)

    def type(self, text: str) -> None:
        document, before = self.document, self.document.lines
        head, tail = document.buffer.around()
        head += plain(text)
        longest = max(map(len, (head + tail).split("\n")))
        if len(document.text) + len(text) > self.node.limit or longest > LONGEST_LINE:
            self.owner.say(f"At most {self.node.limit:,} characters fit, {LONGEST_LINE} to a line.")
            return
        document.replace(document.row, document.row, head, tail)
        self.after_edit(before)

    def key(self, event: pygame.Event) -> bool:
        document, before = self.document, self.document.lines
        if event.key in ENTER:
            if held(event, COMMAND):
                self.owner.submit()
            else:
                self.type("\n")
        elif shortcut(event, pygame.K_v):
            self.type(pasted())
        elif shortcut(event, pygame.K_c) and document.buffer.anchor == document.buffer.caret:
            copy(document.text)
        elif self.cross_lines(event) or self.edit_line(event):
            self.after_edit(before)
        else:
            return False
        return True

    def edit_line(self, event: pygame.Event) -> bool:
        document, buffer = self.document, self.document.buffer
        used = buffer.key(event)
        if buffer.text != document.lines[document.row]:
            document.replace(document.row, document.row, *buffer.around())
        return used

    def cross_lines(self, event: pygame.Event) -> bool:
        document, buffer, key = self.document, self.document.buffer, event.key
        row, lines = document.row, document.lines
        screen = max(1, self.viewport.h // self.look.px(LINE_HEIGHT) - 1)
        moves = {pygame.K_UP: -1, pygame.K_DOWN: 1}
        moves |= {pygame.K_PAGEUP: -screen, pygame.K_PAGEDOWN: screen}
        at_start = row > 0 and buffer.caret == buffer.anchor == 0
        at_end = row < len(lines) - 1 and buffer.caret == buffer.anchor == len(buffer.text)
        if key in moves:
            document.go(row + moves[key], buffer.caret)
        elif key == pygame.K_F8 and self.node.marked:
            document.go(self.node.marked - 1, LONGEST_LINE)
        elif shortcut(event, pygame.K_z):
            document.undo()
        elif shortcut(event, pygame.K_HOME):
            document.go(0, 0)
        elif shortcut(event, pygame.K_END):
            document.go(len(lines), len(lines[-1]))
        elif key == pygame.K_LEFT and at_start:
            document.go(row - 1, len(lines[row - 1]))
        elif key == pygame.K_RIGHT and at_end:
            document.go(row + 1, 0)
        elif key == pygame.K_BACKSPACE and at_start:
            document.replace(row - 1, row, lines[row - 1], lines[row])
        elif key == pygame.K_DELETE and at_end:
            document.replace(row, row + 1, lines[row], lines[row + 1])
        else:
            return False
        return True

    def press(self, at: Point) -> None:
        y = at[1] - self.viewport.y + self.memory.scroll
        self.document.go(sum(top <= y for top in self.tops) - 1, 0)
        self.drag(at)
        self.document.buffer.anchor = self.document.buffer.caret

    def drag(self, at: Point) -> None:
        line = self.rect.move_to(x=self.rect.x + self.gutter, w=self.room)
        self.document.buffer.caret = self.document.buffer.index_at(self.look, line, at[0])
