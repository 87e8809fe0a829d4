"""A list of any length: only the rows in view are drawn."""

from bisect import bisect_right
from collections.abc import Sequence

import pygame
from pygame import Rect, Surface

from game.window.gui.look import STRIPE, rounded
from game.window.gui.nodes import Listing
from game.window.gui.text import Columns, columns
from game.window.gui.view import ENTER, Point, View, clipped
from game.window.theme.icons import icon
from game.window.theme.shapes import Box, draw_box
from game.window.theme.values import BRASS_LIGHT, CONTROL, LABEL, MUTED, SELECTED

SAMPLE = 500  # rows measured at each end of a long list
TYPING_PAUSE = 1.0  # seconds after which type-ahead starts afresh


class ListingView(View[Listing]):
    focusable = takes_enter = has_parts = True

    def prepare(self) -> None:
        node, memory = self.node, self.memory
        self.count = len(node.rows)
        index = memory.index if node.selected is None else node.selected
        index = max(0, min(index, self.count - 1))
        self.follow = (index, self.count, self.look.unit) != memory.last_built
        memory.index, memory.last_built = index, (index, self.count, self.look.unit)
        self.measured: dict[int, tuple[Columns, int]] = {}
        self.pressed_selected_row = False
        self.starts = sorted(node.sections)
        self.titles = {start + n: node.sections[start] for n, start in enumerate(self.starts)}
        self.indent = self.look.px(36) if node.icons else 0

    def line_of(self, index: int) -> int:
        """The line that a row is on. A section's title takes a line too."""
        return index + bisect_right(self.starts, index)

    def row_on(self, line: int) -> int | None:
        index = line - bisect_right(list(self.titles), line)
        return None if line in self.titles or index >= self.count else index

    def show_row(self, index: int) -> None:
        line = self.line_of(index)
        self.show((line - (index in self.node.sections)) * self.row, (line + 1) * self.row)

    def cells(self, index: int) -> Sequence[str]:
        row = self.node.rows[index]
        return [row] if isinstance(row, str) else row

    def measure(self, width: int) -> tuple[Columns, int]:
        """The columns, and the one height that suits every row."""
        if width not in self.measured:
            ends = {*range(self.count)[:SAMPLE], *range(self.count)[-SAMPLE:]}
            rows = sorted(map(self.cells, ends), key=lambda cells: sum(map(len, cells)))
            room = width - self.look.px(48) - self.indent
            table = columns(self.node.header, rows, self.look.body, room)
            tallest = max(map(table.height, rows[-24:]), default=table.style.leading)
            self.measured[width] = table, tallest + self.look.px(16)
        return self.measured[width]

    def grows(self) -> bool:
        return True

    def width(self) -> int:
        return self.look.px(280)

    def height(self, width: int, whole: bool = False) -> int:
        table, row = self.measure(width)
        rows = max(1, min(self.count, 12) if whole else min(self.count, 3)) * row
        return rows + self.look.head_height(self.node.header, table) + 2 * self.look.ring

    def place(self, rect: Rect) -> None:
        self.rect = rect
        self.table, self.row = self.measure(rect.w)
        head = self.look.head_height(self.node.header, self.table)
        self.viewport = rect.inflate(-2 * self.look.ring, -2 * self.look.ring - head)
        self.viewport.bottom = rect.bottom - self.look.ring
        self.content_height = (self.count + len(self.titles)) * self.row
        self.scroll_by(0)
        if self.follow:
            self.follow = False
            self.show_row(self.memory.index)

    def row_rect(self, index: int) -> Rect:
        return self.line_rect(self.line_of(index))

    def line_rect(self, line: int) -> Rect:
        top = self.viewport.y + line * self.row - self.memory.scroll
        width = self.viewport.w - (self.look.px(14) if self.max_scroll else 0)
        return Rect(self.viewport.x, top, max(1, width), self.row)

    def draw(self, surface: Surface) -> None:
        look, viewport, inset = self.look, self.viewport, self.look.px(14)
        look.panel(surface, "well", self.rect)
        if self.node.header:
            head = Rect(viewport.x + inset, self.rect.y, viewport.w, viewport.y - self.rect.y)
            look.write_cells(surface, self.node.header, self.table, head, head=True)
        if not self.count:
            look.write(surface, self.node.empty, look.body.inked(MUTED), viewport, "c")
        first = self.memory.scroll // self.row
        with clipped(surface, viewport):
            for line in range(first, first + viewport.h // self.row + 2):
                if line in self.titles:
                    rect = self.line_rect(line).inflate(-2 * inset, 0).move(0, look.px(5))
                    look.write(surface, self.titles[line], LABEL.scaled(look.unit), rect)
                elif (index := self.row_on(line)) is not None:
                    self.draw_row(surface, index, inset)
        self.draw_bar(surface)
        self.draw_focus(surface)

    def draw_row(self, surface: Surface, index: int, inset: int) -> None:
        look, rect = self.look, self.row_rect(index)
        if index == self.memory.index:
            draw_box(surface, rect, Box(SELECTED, look.px(9), MUTED, look.px(1.2)))
        elif self.state_at(rect) != "rest":
            rounded(surface, CONTROL, rect, look.px(9))
        elif index % 2 and not self.node.icons:
            rounded(surface, STRIPE, rect, look.px(9))
        if self.node.icons:
            mark = icon(self.node.icons[index], look.px(24), BRASS_LIGHT)
            surface.blit(mark, mark.get_rect(midleft=(rect.x + inset, rect.centery)))
        look.write_cells(surface, self.cells(index), self.table, rect.move(inset + self.indent, 0))

    def focus_rect(self) -> Rect:
        return self.row_rect(self.memory.index).clamp(self.rect)

    def spoken_text(self) -> str:
        if not self.count:
            return f"{self.label}, list, {self.node.empty}"
        index = self.memory.index
        return f"{self.label}, list, {', '.join(self.cells(index))}, {index + 1} of {self.count}"

    def spoken_change(self) -> str:
        """The row without the list's name, and the title of any section that it begins."""
        row = self.spoken_text().removeprefix(f"{self.label}, list, ")
        section = self.node.sections.get(self.memory.index)
        return f"{section}: {row}" if section else row

    def select(self, index: int) -> None:
        index = max(0, min(index, self.count - 1))
        self.show_row(index)
        if index != self.memory.index:
            self.memory.index = index
            self.owner.call(self.node.on_select, index)

    def key(self, event: pygame.Event) -> bool:
        screen = max(1, self.viewport.h // self.row - 1)
        moves = {
            pygame.K_UP: -1,
            pygame.K_DOWN: 1,
            pygame.K_PAGEUP: -screen,
            pygame.K_PAGEDOWN: screen,
            pygame.K_HOME: -self.count,
            pygame.K_END: self.count,
        }
        if not self.count:
            return False
        if event.key in moves:
            self.select(self.memory.index + moves[event.key])
        elif event.key in ENTER or (event.key == pygame.K_SPACE and not self.typed()):
            self.activate()
        else:
            return False
        return True

    def activate(self) -> None:
        if self.node.on_activate:
            self.owner.call(self.node.on_activate, self.memory.index)
        else:
            self.owner.submit()

    def typed(self) -> str:
        start, when = self.memory.state or ("", 0)
        return str(start) if self.owner.clock - when < TYPING_PAUSE else ""

    def type(self, text: str) -> None:
        start = (self.typed() + text.casefold()).lstrip()
        self.memory.state = start, self.owner.clock
        # The same letter again moves on to the next row that begins with it.
        for prefix, skip in ((start, len(start) == 1), (start[:1] * (len(set(start)) == 1), True)):
            for step in range(min(self.count, 20_000) if prefix else 0):
                index = (self.memory.index + skip + step) % self.count
                if " ".join(self.cells(index)).casefold().lstrip().startswith(prefix):
                    self.select(index)
                    return

    def press(self, at: Point) -> None:
        index = self.row_on((at[1] - self.viewport.y + self.memory.scroll) // self.row)
        if self.viewport.collidepoint(at) and index is not None:
            self.pressed_selected_row = index == self.memory.index
            self.select(index)

    def click(self, at: Point) -> None:
        if self.pressed_selected_row and self.node.on_activate:
            self.activate()
        self.pressed_selected_row = False
