"""Views of what is only read: text, figures, meters, badges and dividers."""

from pygame import Rect, Surface

from game.window.gui.look import Look
from game.window.gui.nodes import Badge, Divider, Figure, Meter, Row, Spacer, Text
from game.window.gui.view import View
from game.window.theme import parts, text
from game.window.theme.icons import icon
from game.window.theme.text import Align, Rich
from game.window.theme.values import RULE, SMALLEST_TYPE, Face, Style

WIDEST_UNWRAPPED = 360  # longer text wraps rather than make its row wrap
FIGURE_HEIGHT = 1.14  # of its type size: figures have no tails to leave room for


def style_of(node: Text, look: Look) -> Style:
    pixels = max(SMALLEST_TYPE, node.style.pixels * node.size)
    style = node.style.sized(pixels * look.unit).inked(node.colour or node.style.colour)
    return style._replace(face=Face.BOLD) if node.bold and style.face is Face.TEXT else style


def draw_figure(surface: Surface, value: Rich, style: Style, rect: Rect, align: Align) -> None:
    """Draw a large figure on one line, smaller if it is too wide for `rect`."""
    while style.pixels > 8 and (width := text.width(value, style)) > rect.w:
        style = style.sized(min(style.pixels - 1, style.pixels * rect.w / width))
    image = text.line(value, style)
    left = rect.x + (rect.w - image.width) * "lcr".index(align) // 2
    surface.blit(image, (left, rect.centery - image.height // 2))


class TextView(View[Text]):
    def prepare(self) -> None:
        self.style = style_of(self.node, self.look)
        self.icon_side = round(self.style.pixels * 1.15)
        gap = self.style.pixels * 2 // 5 if self.node.text else 0
        self.indent = self.icon_side + gap if self.node.icon else 0

    def width(self) -> int:
        whole = text.width(self.node.text, self.style) + self.indent
        return min(whole, self.look.px(WIDEST_UNWRAPPED)) if self.node.weight else whole

    def height(self, width: int, whole: bool = False) -> int:
        if self.node.one_line:
            return self.style.leading
        return text.height(self.node.text, self.style, width - self.indent)

    def draw(self, surface: Surface) -> None:
        node, style = self.node, self.style
        room = Rect(self.rect.x + self.indent, self.rect.y, self.rect.w - self.indent, self.rect.h)
        words = text.shortened(node.text, style, room.w) if node.one_line else node.text
        self.look.write(surface, words, style, room, node.align)
        if node.icon:
            unused = max(0, room.w - text.width(words, style))
            left = self.rect.x + unused * "lcr".index(node.align) // 2
            image = icon(node.icon, self.icon_side, node.icon_colour or style.colour, 2.1)
            surface.blit(image, image.get_rect(midleft=(left, room.centery)))

    def words(self) -> str:
        return text.words_of(self.node.text)


class FigureView(View[Figure]):
    def prepare(self) -> None:
        self.style = self.node.style.scaled(self.look.unit).inked(self.node.colour)

    def width(self) -> int:
        look, node = self.look, self.node
        note = text.width(node.note, look.note)
        note = min(note, look.px(140)) if node.weight else note
        return max(text.width(node.value, self.style), text.width(node.label, look.label), note)

    def heights(self, width: int) -> tuple[int, int, int]:
        """Return the heights of the label, the figure and the note."""
        look, node = self.look, self.node
        return (
            text.height(node.label, look.label, width) if node.label else 0,
            round(self.style.pixels * FIGURE_HEIGHT),
            text.height(node.note, look.note, width) if node.note else 0,
        )

    def height(self, width: int, whole: bool = False) -> int:
        return sum(self.heights(width))

    def draw(self, surface: Surface) -> None:
        look, node, rect = self.look, self.node, self.rect
        label, figure, note = self.heights(rect.w)
        top = rect.centery - (label + figure + note) // 2
        look.write(surface, node.label, look.label, rect.move_to(y=top, h=label), node.align)
        middle = rect.move_to(y=top + label, h=figure)
        draw_figure(surface, node.value, self.style, middle, node.align)
        look.write(surface, node.note, look.note, rect.move_to(y=middle.bottom, h=note), node.align)

    def words(self) -> str:
        node = self.node
        return ", ".join(filter(None, map(text.words_of, (node.label, node.value, node.note))))


class MeterView(View[Meter]):
    def width(self) -> int:
        return self.look.px(100)

    def height(self, width: int, whole: bool = False) -> int:
        return self.look.px(self.node.thickness)

    def draw(self, surface: Surface) -> None:
        node, size = self.node, (max(1, self.rect.w), self.height(0))
        image = parts.meter(size, node.share, node.colour, node.steps)
        surface.blit(image, image.get_rect(center=self.rect.center))

    def words(self) -> str:
        return self.node.alt


class BadgeView(View[Badge]):
    def prepare(self) -> None:
        self.image = parts.badge(self.node.text, self.look.unit, self.node.colour, self.node.icon)

    def width(self) -> int:
        return self.image.width

    def height(self, width: int, whole: bool = False) -> int:
        return self.image.height

    def draw(self, surface: Surface) -> None:
        surface.blit(self.image, self.image.get_rect(midleft=self.rect.midleft))

    def words(self) -> str:
        return self.node.text


class SpacerView(View[Spacer]):
    @property
    def in_row(self) -> bool:
        return bool(self.parent and isinstance(self.parent.node, Row))

    def grows(self) -> bool:
        return not self.in_row

    def width(self) -> int:
        return 0

    def height(self, width: int, whole: bool = False) -> int:
        return 0


class DividerView(View[Divider]):
    def width(self) -> int:
        return 0

    def height(self, width: int, whole: bool = False) -> int:
        return self.look.px(1.2)

    def draw(self, surface: Surface) -> None:
        line = self.rect.move_to(h=self.height(0)).move_to(centery=self.rect.centery)
        surface.fill(RULE, line.clip(surface.get_clip()))
