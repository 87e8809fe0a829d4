"""Lays out and draws an editor's lines, with their numbers, tags and warnings."""

from bisect import bisect_right
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.window.gui.look import Look, rounded
from game.window.gui.nodes import Editor
from game.window.theme import parts
from game.window.theme import text as lettering
from game.window.theme import values as v
from game.window.theme.fonts import caret_offsets
from game.window.theme.text import Span

LINE_HEIGHT, TAG_WIDTH = 36, 84
SELECTION = v.mix(v.WELL, v.INFO, 0.38)
_LONGEST_STRIP = 200  # Letters, however narrow they are.


class Strip(NamedTuple):
    """One row on screen: a whole line, or a piece of a wrapped one."""

    number: int  # Of the line, from 1.
    start: int  # Its offset in the whole text.
    text: str
    column: int  # Where in its line it starts.
    top: int
    is_last: bool

    @property
    def end(self) -> int:
        """The last offset at which the caret is on this strip."""
        return self.start + len(self.text) - (not self.is_last)


def _offsets(text: str, style: v.Style) -> tuple[int, ...]:
    return caret_offsets(text, style.face, style.pixels)


@lru_cache(maxsize=1024)
def _wrapped(line: str, style: v.Style, room: int) -> tuple[str, ...]:
    """Return a line in pieces that fit `room` and that join to make it again."""
    pieces = []
    while len(line) > _LONGEST_STRIP or lettering.width(line, style) > room:
        fitting = max(1, bisect_right(_offsets(line[:_LONGEST_STRIP], style), room) - 1)
        cut = line.rfind(" ", 1, fitting + 1) + 1 or fitting
        pieces.append(line[:cut])
        line = line[cut:]
        if not line:
            return tuple(pieces)
    return (*pieces, line)


class EditorPage:
    """A text laid out at one width. Positions are from the top left of the whole page."""

    def __init__(self, node: Editor, text: str, look: Look, width: int) -> None:
        self.node, self.look, self.width = node, look, width
        self.lines, self.line_height = text.split("\n"), look.px(LINE_HEIGHT)
        self.number_style = look.note._replace(face=v.Face.NARROW)
        self.tag_width = look.px(TAG_WIDTH) * bool(node.margin or node.margin_title)
        digits = lettering.width(f"{len(self.lines):02}", self.number_style)
        self.left = self.tag_width + digits + look.px(28)
        self.room = max(look.px(60), width - self.left - look.px(22))
        self.strips: list[Strip] = []
        self.notes: list[tuple[int, Rect]] = []
        start, top = 0, look.px(34 if node.margin_title else 4)
        for number, line in enumerate(self.lines, 1):
            column = 0
            for piece in _wrapped(line, look.typed, self.room):
                is_last = column + len(piece) == len(line)
                self.strips.append(Strip(number, start + column, piece, column, top, is_last))
                column, top = column + len(piece), top + self.line_height
            if words := node.warnings.get(number):
                tall = lettering.height(words, look.note, self.room - look.px(64)) + look.px(16)
                self.notes.append((number, Rect(self.left, top, self.room, tall)))
                top += tall + look.px(6)
            start += len(line) + 1
        self.height = top + look.px(4)

    def index_of(self, offset: int) -> int:
        """Return the index of the strip that holds an offset into the text."""
        return bisect_right(self.strips, offset, key=lambda strip: strip.start) - 1

    def strip_at(self, y: int) -> Strip:
        return self.strips[max(0, bisect_right(self.strips, y, key=lambda strip: strip.top) - 1)]

    def x_of(self, strip: Strip, offset: int) -> int:
        places = _offsets(strip.text, self.look.typed)
        return self.left + places[max(0, min(offset - strip.start, len(places) - 1))]

    def offset_at(self, strip: Strip, x: int) -> int:
        """Return the offset on a strip that is nearest to an x."""
        return min(range(strip.start, strip.end + 1), key=lambda n: abs(self.x_of(strip, n) - x))

    def extent(self, number: int) -> tuple[int, int]:
        """Return the top and bottom of a line, with its warning."""
        tops = [strip.top for strip in self.strips if strip.number == number] or [0]
        notes = [rect.bottom for line, rect in self.notes if line == number]
        return tops[0] * (number > 1), max([tops[-1] + self.line_height, *notes])

    def draw(self, surface: Surface, at: Rect, span: tuple[int, int], current: int | None) -> None:
        """Draw the page in `at`. `span` is the selection, and `current` the caret's line."""
        look, clip = self.look, surface.get_clip()
        if self.tag_width:
            surface.fill(v.mix(v.WELL, v.CARD, 0.5), Rect(at.x, clip.y, self.tag_width, clip.h))
            title = Rect(at.x, at.y, self.tag_width, look.px(38))
            style = v.SMALL_LABEL.sized(19 * look.unit)
            look.write(surface, self.node.margin_title, style, title, "c")
        for strip in self.strips:
            rect = Rect(at.x, at.y + strip.top, self.width, self.line_height)
            if rect.colliderect(clip):
                self._draw_margin(surface, strip, rect, current)
                self._draw_words(surface, strip, rect, span)
        for number, box in self.notes:
            wrong, rect = number == self.node.marked, box.move(at.topleft)
            look.panel(surface, "loss" if wrong else "warning", rect)
            sign = rect.move_to(w=look.px(54))
            look.sign(surface, "warning", sign, v.LOSS if wrong else v.WARNING)
            inner = Rect(sign.right, rect.y, rect.w - look.px(64), rect.h)
            look.write(surface, self.node.warnings[number], look.note.inked(v.TEXT), inner)

    def _draw_margin(self, surface: Surface, strip: Strip, rect: Rect, current: int | None) -> None:
        look, node, number = self.look, self.node, strip.number
        ink = v.TEXT if number == current else v.MUTED
        if number in (node.marked, node.highlighted, *node.lit):
            wrong = number == node.marked
            ink, ground = (v.LOSS, v.LOSS_GROUND) if wrong else (v.INFO, v.INFO_GROUND)
            strong = wrong or number == node.highlighted
            pygame.draw.rect(surface, ground if strong else v.mix(v.WELL, ground, 0.55), rect)
            pygame.draw.rect(surface, ink, rect.move_to(w=look.px(4)))
        if strip.column:
            return
        margin = rect.move_to(w=self.left - look.px(16))
        look.write(surface, str(number), self.number_style.inked(ink), margin, "r")
        if number in node.margin:
            words, colour = node.margin[number]
            box = Rect(0, 0, look.px(64), look.px(29))
            box.center = rect.x + self.tag_width // 2, rect.centery
            rounded(surface, v.mix(v.WELL, colour, 0.2), box, look.px(8))
            tag = lettering.line(words, self.number_style.inked(colour), box.w)
            surface.blit(tag, tag.get_rect(center=box.center))

    def _draw_words(
        self, surface: Surface, strip: Strip, rect: Rect, span: tuple[int, int]
    ) -> None:
        look, node, style = self.look, self.node, self.look.typed
        if span[0] < span[1] and span[0] <= strip.end and span[1] > strip.start:
            left, right = sorted(rect.x + self.x_of(strip, end) for end in span)
            right += look.px(8) * (span[1] > strip.end and strip.is_last)
            pygame.draw.rect(surface, SELECTION, (left, rect.y, right - left, rect.h))
        top, at = rect.centery - style.leading // 2, strip.start - strip.column
        spans = node.colour(self.lines[strip.number - 1])
        for each in (spans,) if isinstance(spans, str) else spans:
            words, colour = Span(each)[:2] if isinstance(each, str) else each[:2]
            first = max(at, strip.start)
            if part := words[first - at : max(0, strip.start + len(strip.text) - at)]:
                image = lettering.line(part, style.inked(colour or style.colour))
                surface.blit(image, (rect.x + self.x_of(strip, first), top))
            at += len(words)
        end = rect.x + self.x_of(strip, strip.start + len(strip.text))
        if strip.is_last and node.highlight_tag and strip.number == node.highlighted:
            tag_style = v.SMALL_LABEL.sized(19 * look.unit).inked(v.INK)
            tag = parts.pill(node.highlight_tag, tag_style, v.INFO, sign="chevron-left")
            place = tag.get_rect(midright=(rect.right - look.px(22), rect.centery))
            if place.x > end + look.px(8):
                surface.blit(tag, place)
