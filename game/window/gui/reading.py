"""A scrolling page of paragraphs and tables."""

from bisect import bisect
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.window.gui.figures import style_of
from game.window.gui.look import STRIPE, rounded
from game.window.gui.nodes import Heading, Page, Table, Text
from game.window.gui.text import Columns, columns
from game.window.gui.view import View, clipped
from game.window.theme import text
from game.window.theme.shapes import Box, draw_box
from game.window.theme.values import EDGE, INFO

OPENING_WORDS = 45  # A page stops speaking after the line that reaches this many.


class PageLine(NamedTuple):
    """A paragraph or a table's row."""

    top: int
    height: int
    draw: Callable[..., None]
    words: str  # none for a table's header, since each row names its own columns


def spoken(header: Sequence[str], row: Sequence[str]) -> str:
    """A table's row in words, with column names where it has more than two cells."""
    labels = header[1:] if len(row) > 2 else ()
    cells = [" ".join([*labels[n : n + 1], cell]).strip() for n, cell in enumerate(row[1:]) if cell]
    return ": ".join(filter(None, (*row[:1], ", ".join(cells))))


class PageView(View[Page]):
    """A scrolling page. With speech on, `memory.state` is the index of the line being read."""

    focusable = True

    def prepare(self) -> None:
        self.lines_by_width: dict[int, list[PageLine]] = {}
        first = next(iter(self.node.blocks), "")
        opening = self.label, first.header if isinstance(first, Table) else first
        if opening != self.memory.last_built:
            self.memory.last_built, self.memory.scroll, self.memory.state = opening, 0, None

    def grows(self) -> bool:
        return True

    def width(self) -> int:
        return self.look.px(420)

    def room(self, width: int) -> int:
        return width - self.look.px(48)

    def all_lines(self, width: int) -> list[PageLine]:
        if width not in self.lines_by_width:
            self.lines_by_width[width] = list(self.lay_out_lines(self.room(width)))
        return self.lines_by_width[width]

    def lay_out_lines(self, room: int) -> Iterator[PageLine]:
        look, top = self.look, self.look.gap
        for index, block in enumerate(self.node.blocks):
            if isinstance(block, Table):
                table = columns(block.header, block.rows, look.body, room, block.align)
                for number, row in enumerate([block.header, *block.rows]):
                    head = look.head_height(row, table) if number == 0 else None
                    height = table.height(row) + look.px(10) if head is None else head
                    if height:
                        draw = partial(self.draw_row, list(row), table, number)
                        yield PageLine(
                            top, height, draw, spoken(block.header, row) if number else ""
                        )
                    top += height
            else:
                words = Text(block) if isinstance(block, str) else block
                style, heading = style_of(words, look), isinstance(block, Heading)
                top += look.px(10) if heading and index else 0
                for line in text.paragraphs(words.text):
                    height = text.height(line, style, room)
                    draw = partial(look.write, words=line, style=style)
                    yield PageLine(top, height, draw, text.words_of(line).strip())
                    top += height
                top -= look.px(8) if heading else 0
            top += look.gap

    def draw_row(
        self, cells: list[str], table: Columns, number: int, surface: Surface, rect: Rect
    ) -> None:
        band = rect.inflate(self.look.px(12), 0)
        if number == 0:
            rule = self.look.px(1)
            pygame.draw.rect(surface, EDGE, (band.x, band.bottom - rule, band.w, rule))
        elif number % 2 == 0:
            rounded(surface, STRIPE, band, self.look.px(7))
        self.look.write_cells(surface, cells, table, rect, head=number == 0)

    def length(self, width: int) -> int:
        return sum(last.top + last.height for last in self.all_lines(width)[-1:]) + self.look.gap

    def height(self, width: int, whole: bool = False) -> int:
        needed = self.length(width) + 2 * self.look.px(4)
        return needed if whole else min(needed, self.look.px(170))

    def place(self, rect: Rect) -> None:
        self.rect, self.viewport = rect, rect.inflate(0, -2 * self.look.px(4))
        self.content_height = self.length(rect.w)
        self.scroll_by(0)

    def draw(self, surface: Surface) -> None:
        look, viewport = self.look, self.viewport
        look.panel(surface, "well", self.rect)
        with clipped(surface, viewport):
            for top, height, draw, _ in self.all_lines(viewport.w):
                if -height < (y := top - self.memory.scroll) < viewport.h:
                    left = viewport.x + look.px(20)
                    draw(surface, rect=Rect(left, viewport.y + y, self.room(viewport.w), height))
            self.mark_line(surface)
        self.draw_bar(surface)
        self.draw_focus(surface)

    def lines(self) -> list[PageLine]:
        return [line for line in self.all_lines(self.rect.w) if line.words]

    def mark_line(self, surface: Surface) -> None:
        if self.owner.speaks and self.focused and self.memory.state is not None:
            px, viewport = self.look.px, self.viewport
            for top, height, *_ in self.lines()[self.memory.state :][:1]:
                y = viewport.y + top - self.memory.scroll
                box = Rect(viewport.x + px(10), y, self.room(viewport.w) + px(18), height)
                draw_box(surface, box.inflate(0, px(4)), Box(None, px(7), INFO, px(3)))

    def spoken_text(self) -> str:
        lines = [line.words for line in self.lines()]
        said, count = [f"{self.label}, page."], 0
        for words in lines[lines[:1] == [self.label] :]:
            if count >= OPENING_WORDS:
                said.append(f"{len(lines)} lines in all. Down and Up read them one by one.")
                break
            said.append(words)
            count += len(words.split())
        return "\n".join(said)

    def key(self, event: pygame.Event) -> bool:
        return self.read(event.key) if self.owner.speaks else self.scroll(event.key)

    def read(self, key: int) -> bool:
        """Speak the line that `key` moves to. False past either end."""
        if not (lines := self.lines()):
            return False
        last = len(lines) - 1
        at = -1 if self.memory.state is None else min(self.memory.state, last)
        here, tops = lines[max(at, 0)].top, [line.top for line in lines]
        onward = min(last, max(at + 1, bisect(tops, here + self.viewport.h) - 1))
        to = {
            pygame.K_UP: at - 1,
            pygame.K_DOWN: at + 1,
            pygame.K_PAGEUP: max(0, min(at - 1, bisect(tops, here - self.viewport.h))),
            pygame.K_PAGEDOWN: onward,
            pygame.K_SPACE: onward,
            pygame.K_HOME: 0,
            pygame.K_END: last,
        }.get(key, -1)
        if not 0 <= to <= last:
            return False
        self.memory.state, line, gap = to, lines[to], self.look.gap
        self.show(line.top - gap if to else 0, line.top + line.height + gap)
        self.owner.announce(line.words + "\nEnd of page." * (to == last))
        return True

    def scroll(self, key: int) -> bool:
        line = 2 * self.look.body.leading
        screen = max(line, self.viewport.h - line)
        moves = {
            pygame.K_UP: -line,
            pygame.K_DOWN: line,
            pygame.K_PAGEUP: -screen,
            pygame.K_PAGEDOWN: screen,
            pygame.K_SPACE: screen,
            pygame.K_HOME: -self.content_height,
            pygame.K_END: self.content_height,
        }
        return self.scroll_by(moves.get(key, 0))
