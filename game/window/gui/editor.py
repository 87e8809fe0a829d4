"""A multi-line editor: numbered lines, with an entry on the one under the caret."""

import pygame
from pygame import Rect, Surface

from game.window.gui.entries import LineBuffer, copy, pasted, shortcut
from game.window.gui.nodes import Editor
from game.window.gui.text import LONGEST_LINE, plain
from game.window.gui.view import COMMAND, ENTER, Point, View, clipped, held
from game.window.theme.values import BRASS, LOSS, MUTED, TEXT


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
    takes_text = True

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
        self.gutter = look.body.width(f"{len(self.document.lines):02}") + 2 * look.gap
        self.room = rect.w - self.gutter - look.px(24)
        self.tops = [0]
        for line in self.document.lines:
            self.tops.append(self.tops[-1] + look.body.height(line, self.room) + look.px(6))
        self.content_height = self.tops[-1]
        self.scroll_by(0)
        if rect.h != self.memory.index:  # A message below may have taken the caret's room.
            self.memory.index = rect.h
            self.show(self.tops[self.document.row], self.tops[self.document.row + 1])

    def draw(self, surface: Surface) -> None:
        look, viewport, document = self.look, self.viewport, self.document
        look.plate(surface, "field", self.rect)
        with clipped(surface, viewport):
            for row, line in enumerate(document.lines):
                top = viewport.y + self.tops[row] - self.memory.scroll
                height = self.tops[row + 1] - self.tops[row]
                rect = Rect(viewport.x + self.gutter, top, self.room, height)
                if not rect.colliderect(viewport):
                    continue
                current, marked = self.focused and row == document.row, row + 1 == self.node.marked
                first = Rect(rect.x, top, rect.w, look.px(40))
                margin = Rect(viewport.x, top, self.gutter - look.gap, first.h)
                ink = LOSS if marked else BRASS if current else MUTED
                look.write(surface, str(row + 1), look.body.scaled(0.8).coloured(ink), margin, "r")
                if marked:
                    pygame.draw.rect(
                        surface, LOSS, (viewport.x + look.ring, top, look.px(4), height)
                    )
                if current:
                    document.buffer.draw(surface, look, first, self.owner.composition)
                else:
                    look.write(surface, line, look.body.coloured(LOSS if marked else TEXT), rect)
        self.draw_bar(surface)
        if self.focused:
            look.focus_ring(surface, self.rect, TEXT)

    def focus_rect(self) -> Rect:
        top = self.viewport.y + self.tops[self.document.row] - self.memory.scroll
        return Rect(self.rect.x, top, self.rect.w, self.look.px(40)).clamp(self.rect)

    def caret_rect(self) -> Rect:
        line = self.focus_rect().move_to(x=self.viewport.x + self.gutter, w=self.room)
        return self.document.buffer.insertion_rect(self.look, line, self.owner.composition)

    def spoken_text(self) -> str:
        row = self.document.row
        return f"{self.label}, editor, line {row + 1}, {self.document.lines[row] or 'blank'}"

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
        used = buffer.key(event, self.look, self.room)
        if buffer.text != document.lines[document.row]:
            document.replace(document.row, document.row, *buffer.around())
        return used

    def cross_lines(self, event: pygame.Event) -> bool:
        document, buffer, key = self.document, self.document.buffer, event.key
        row, lines = document.row, document.lines
        screen = max(1, self.viewport.h // self.look.px(40) - 1)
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
        buffer = self.document.buffer
        buffer.caret = buffer.widget(self.look, self.room).index_at(
            at[0] - self.rect.x - self.gutter
        )
