"""The theme at one scale, with the drawing that several views share."""

from collections.abc import Sequence

from pygame import Rect, Surface

from game.window.gui.text import Columns
from game.window.theme import parts, text
from game.window.theme import values as v
from game.window.theme.icons import Icon, icon
from game.window.theme.shapes import Box, draw_box
from game.window.theme.text import Rich
from game.window.theme.values import Colour, Face, Style

STRIPE = v.mix(v.WELL, v.CARD, 0.55)


def rounded(surface: Surface, colour: Colour, rect: Rect, radius: int) -> None:
    draw_box(surface, rect, Box(colour, radius))


class Look:
    def __init__(self, unit: float) -> None:
        self.unit = unit
        self.body, self.bold = v.BODY.scaled(unit), v.STRONG.scaled(unit)
        self.note, self.label = v.NOTE.scaled(unit), v.LABEL.scaled(unit)
        self.title = v.HEADING.sized(36 * unit)
        self.typed = self.body._replace(figures=False)  # a caret needs every letter in one face
        self.gap, self.pad = self.px(v.GAP), self.px(v.PADDING)
        self.control = self.px(v.CONTROL_HEIGHT)
        self.ring = parts.ring_reach(unit)
        self.overflowing: set[str] = set()

    def px(self, design: float) -> int:
        return parts.px(design, self.unit) if design else 0

    def panel(self, surface: Surface, tone: parts.Tone, rect: Rect) -> None:
        draw_box(surface, rect, parts.panel_box(tone, self.unit))

    def field(self, surface: Surface, rect: Rect, lit: bool = False) -> None:
        """Draw the sunken ground of something to type in."""
        edge = v.MUTED if lit else v.EDGE
        draw_box(surface, rect, Box(v.WELL, v.CORNER * self.unit, edge, self.px(1.2)))

    def sign(self, surface: Surface, name: Icon, rect: Rect, colour: Colour = v.TEXT) -> None:
        """Draw an icon in the middle of `rect`."""
        image = icon(name, self.px(v.ICON_SIZE), colour)
        surface.blit(image, image.get_rect(center=rect.center))

    def write(
        self, surface: Surface, words: Rich, style: Style, rect: Rect, align: str = "l"
    ) -> None:
        """Wrap `words` into the middle of `rect`, and note them if they do not fit."""
        lines = text.wrap(words, style, rect.w)
        shown = lines[: max(1, rect.h // style.leading)]
        if len(shown) < len(lines) or any(text.width(each, style) > rect.w for each in shown):
            self.overflowing.add(text.words_of(words))
        top, clip = rect.centery - len(shown) * style.leading // 2, surface.get_clip()
        for each in shown:
            if clip.top - style.leading < top < clip.bottom:
                image = text.line(each, style)
                surface.blit(
                    image, (rect.x + (rect.w - image.width) * "lcr".index(align) // 2, top)
                )
            top += style.leading

    def _head(self, table: Columns) -> Columns:
        return table._replace(style=table.style._replace(face=Face.BOLD, colour=v.MUTED))

    def write_cells(
        self, surface: Surface, cells: Sequence[str], table: Columns, rect: Rect, head: bool = False
    ) -> None:
        style, left = (self._head(table) if head else table).style, rect.x
        for cell, width, align in zip(cells, table.widths, table.align, strict=False):
            self.write(surface, cell, style, Rect(left, rect.y, width, rect.h), align)
            left += width + table.gap

    def head_height(self, header: Sequence[str], table: Columns) -> int:
        return self._head(table).height(header) + self.px(12) if header else 0
