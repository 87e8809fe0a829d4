"""The dialogs' sizes, colours and drawing routines."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise, product

import pygame
from pygame import Rect, Surface

from game.window.art import texture
from game.window.gui.text import Columns, Pen
from game.window.theme.fonts import lettering
from game.window.theme.values import BAIZE, BRASS, CONTROL, EDGE, Colour, Face

WELL: Colour = (7, 27, 20)
STRIPE: Colour = (12, 36, 27)
CHOSEN: Colour = (33, 69, 55)
RULE: Colour = (44, 78, 60)
# Each plate's top, bottom and edge.
PLATES: dict[str, tuple[Colour, Colour, Colour]] = {
    "frame": ((18, 68, 48), BAIZE, (158, 124, 66)),
    "well": (WELL, WELL, RULE),
    "field": (WELL, WELL, EDGE),
    "typing": (WELL, WELL, BRASS),
    "title": ((54, 38, 27), CONTROL, CONTROL),
    "button": ((58, 42, 30), CONTROL, EDGE),
    "lit": ((76, 55, 36), (60, 43, 29), BRASS),
    "gold": ((250, 218, 120), (216, 166, 48), (250, 226, 150)),
    "bright": ((255, 234, 160), (236, 190, 76), (255, 244, 200)),
    "off": (BAIZE, BAIZE, RULE),
}
CHEVRON = ((0.65, 0.2), (0.35, 0.5), (0.65, 0.8))
SIGNS = {
    "<": (CHEVRON,),
    ">": (tuple((1 - x, y) for x, y in CHEVRON),),
    "-": (((0.2, 0.5), (0.8, 0.5)),),
    "+": (((0.2, 0.5), (0.8, 0.5)), ((0.5, 0.2), (0.5, 0.8))),
    "x": (((0.22, 0.22), (0.78, 0.78)), ((0.78, 0.22), (0.22, 0.78))),
    "tick": (((0.12, 0.55), (0.38, 0.8), (0.88, 0.2)),),
    "o": (),
}


@lru_cache(maxsize=32)
def _sign(name: str, side: int, colour: Colour) -> Surface:
    big = Surface((160, 160), pygame.SRCALPHA)
    big.fill((*colour, 0))
    for stroke in SIGNS[name]:
        for start, end in pairwise(stroke):
            for step in range(21):
                pygame.draw.circle(big, colour, pygame.Vector2(start).lerp(end, step / 20) * 160, 9)
    if name == "o":
        pygame.draw.circle(big, colour, (80, 80), 78)
    return pygame.transform.smoothscale(big, (side, side))


@lru_cache(maxsize=64)
def _round_box(radius: int, weight: int, colour: Colour) -> Surface:
    """The smallest box with these corners, drawn large because pygame's own curves are jagged."""
    side, finer = 2 * max(radius, weight) + 2, 4
    big = Surface((side * finer, side * finer), pygame.SRCALPHA)
    big.fill((*colour, 0))
    pygame.draw.rect(big, colour, big.get_rect(), weight * finer, radius * finer)
    return pygame.transform.smoothscale(big, (side, side))


@lru_cache(maxsize=4)
def _shade(reach: int) -> Surface:
    side = 2 * reach + 2
    shade = Surface((side, side), pygame.SRCALPHA)
    for ring in range(reach + 1, 0, -1):
        alpha = round(230 * (1 - ring / (reach + 1)) ** 2)
        pygame.draw.circle(shade, (0, 0, 0, alpha), (reach + 1, reach + 1), ring)
    return shade


def _nine_slices(small: Surface, corner: int, rect: Rect) -> list[tuple[Surface, Rect]]:
    """The corners, sides and middle of a picture, and where each goes to stretch it over `rect`."""

    def spans(length: int) -> tuple[tuple[int, int], ...]:
        return (0, corner), (corner, length - 2 * corner), (length - corner, corner)

    return [
        (small.subsurface(x, y, w, h), Rect(rect.x + left, rect.y + top, width, height))
        for (x, w), (left, width) in zip(spans(small.width), spans(rect.w), strict=True)
        for (y, h), (top, height) in zip(spans(small.height), spans(rect.h), strict=True)
    ]


def _border(surface: Surface, small: Surface, rect: Rect) -> Rect:
    """Stretch all but the middle of a square picture over `rect`, and return that middle."""
    parts = _nine_slices(small, small.width // 2 - 1, rect)
    _, middle = parts.pop(4)
    for part, place in parts:
        if place.colliderect(surface.get_clip()):
            surface.blit(pygame.transform.scale(part, place.size), place)
    return middle


def rounded(surface: Surface, colour: Colour, rect: Rect, radius: int, weight: int = 0) -> None:
    """A smooth rounded rectangle: filled, or an outline of this weight."""
    if (most := min(rect.size) // 2) >= max(1, weight):
        middle = _border(surface, _round_box(min(radius, most), weight, colour), rect)
        if not weight:
            surface.fill(colour, middle.clip(surface.get_clip()))


class Look:
    """Sizes, text styles and drawing routines at one scale: `unit` pixels to a design pixel."""

    def __init__(self, unit: float) -> None:
        from game.window.gui.theme import WidgetColours, Widgets  # pygame_gui is slow to import

        self.unit = unit
        self.body = Pen(Face.TEXT, self.px(26))
        self.bold = Pen(Face.BOLD, self.px(26))
        self.heading = Pen(Face.FELT, self.px(29), BRASS)
        self.title = Pen(Face.FELT, self.px(34), BRASS)
        self.gap, self.pad, self.control = self.px(14), self.px(16), self.px(54)
        self.ring = self.px(6)  # the room that the focus ring needs around a control
        colours = WidgetColours(WELL, STRIPE, CHOSEN, PLATES)
        self.widgets = Widgets(self.body.pixels, self.px(9), self.px(1.4), colours)
        self.rows = lru_cache(maxsize=8)(self.widgets.rows)
        self._small = lru_cache(maxsize=32)(self._stretch)
        self._large = lru_cache(maxsize=6)(self._stretch)  # megabytes each
        self.overflowing: set[str] = set()

    def px(self, design: float) -> int:
        return max(1, round(design * self.unit))

    def _stretch(self, style: str, size: tuple[int, int]) -> Surface:
        small, corner = self.widgets.plate(style), self.widgets.corner
        corner = corner if style == "frame" else corner // 2 + 1
        if min(size) <= 2 * corner:
            return pygame.transform.smoothscale(small, size)
        plate = Surface(size, pygame.SRCALPHA)
        for part, place in _nine_slices(small, corner, plate.get_rect()):
            pygame.transform.scale(part, place.size, plate.subsurface(place))
        if style == "frame":
            grain = texture("felt")
            for at in product(range(0, size[0], grain.width), range(0, size[1], grain.height)):
                plate.blit(grain, at, None, pygame.BLEND_RGB_MULT)
        return plate

    def plate(self, surface: Surface, style: str, rect: Rect) -> None:
        """Draw the background of a control or panel, in one of the styles of `PLATES`."""
        if rect.w > 0 and rect.h > 0 and rect.colliderect(surface.get_clip()):
            stretch = self._large if rect.h > 2 * self.control else self._small
            surface.blit(stretch(style, rect.size), rect, None, pygame.BLEND_PREMULTIPLIED)

    def sign(self, surface: Surface, name: str, rect: Rect, colour: Colour = BRASS) -> None:
        """Draw one of `SIGNS` in the middle of `rect`."""
        image = _sign(name, self.px(26), colour)
        surface.blit(image, image.get_rect(center=rect.center))

    def focus_ring(self, surface: Surface, rect: Rect, colour: Colour = BRASS) -> None:
        around = rect.inflate(2 * self.ring, 2 * self.ring)
        rounded(surface, colour, around, self.px(14), self.px(3))

    def shadow(self, surface: Surface, rect: Rect) -> None:
        spread = min(self.px(26), min(rect.size) // 2)
        around = rect.inflate(2 * spread, 2 * spread).move(0, spread // 3)
        _border(surface, _shade(2 * spread), around)

    def write(self, surface: Surface, text: str, pen: Pen, rect: Rect, align: str = "l") -> None:
        """Wrap `text` into the middle of `rect`, in slightly smaller type if it must."""
        for factor in (1, 0.9, 0.8):
            small = pen.scaled(factor)
            if small.height(text, rect.w) <= rect.h:
                break
        else:
            self.overflowing.add(text)
        lines = small.wrap(text, rect.w)[: max(1, rect.h // small.leading)]
        top = rect.centery - len(lines) * small.leading // 2
        clip = surface.get_clip()
        for line in lines:
            width = small.width(line)
            if width > rect.w:
                self.overflowing.add(text)
            if width and clip.top - small.leading < top < clip.bottom:
                image = lettering(line, small.face, small.pixels, small.colour)
                left = rect.x + (rect.w - width) * "lcr".index(align) // 2
                surface.blit(image, (left, top + (small.leading - image.height + 1) // 2))
            top += small.leading

    def write_cells(
        self, surface: Surface, cells: Sequence[str], table: Columns, rect: Rect, head: bool = False
    ) -> None:
        pen = Pen(Face.BOLD, table.pen.pixels, BRASS) if head else table.pen
        left = rect.x
        for cell, width, align in zip(cells, table.widths, table.align, strict=False):
            self.write(surface, cell, pen, Rect(left, rect.y, width, rect.h), align)
            left += width + table.gap

    def head_height(self, header: Sequence[str], table: Columns) -> int:
        bold = table._replace(pen=table.pen._replace(face=Face.BOLD))
        return bold.height(header) + self.px(12) if header else 0
