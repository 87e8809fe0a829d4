"""Draws a diagram in its own coordinates, scaled to fit a surface and centred on it."""

from pygame import FRect, Rect, Surface, Vector2

from game.engine.chips import cut_out
from game.window import art, stacks
from game.window.dice.pips import PIPS
from game.window.theme import text
from game.window.theme.shapes import Box, css, draw_box, svg
from game.window.theme.values import INK, Colour, Style

WIDTH = 660
Point = tuple[float, float]
Area = tuple[float, float, float, float]


class Sketch:
    """A drawing `WIDTH` across and `height` down. Text is placed by its middle, chips by a foot."""

    def __init__(self, surface: Surface, height: float, smallest: float = 0) -> None:
        """Words that would be under `smallest` pixels are left out."""
        self._surface, self._smallest = surface, smallest
        self._scale = min(surface.width / WIDTH, surface.height / height)
        self._origin = (Vector2(surface.size) - Vector2(WIDTH, height) * self._scale) / 2

    def _at(self, point: Point) -> Vector2:
        return self._origin + Vector2(point) * self._scale

    def _px(self, length: float) -> int:
        return max(1, round(length * self._scale))

    def _rect(self, area: Area) -> Rect:
        box = FRect(area)
        return Rect(round(self._at(box.topleft)), (self._px(box.w), self._px(box.h)))

    def write(self, words: str, style: Style, at: Point, align: text.Align = "c") -> None:
        if style.pixels * self._scale < self._smallest:
            return
        image = text.line(words, style.scaled(self._scale))
        left = {"l": 0, "c": image.width / 2, "r": image.width}[align]
        self._surface.blit(image, round(self._at(at) - (left, image.height / 2)))

    def box(
        self,
        area: Area,
        fill: Colour | None,
        edge: Colour | None = None,
        radius: float = 10,
        weight: float = 1.5,
    ) -> None:
        look = Box(fill, radius * self._scale, edge, self._px(weight))
        draw_box(self._surface, self._rect(area), look)

    def disc(self, at: Point, radius: float, fill: Colour, edge: Colour | None = None) -> None:
        self.box((at[0] - radius, at[1] - radius, 2 * radius, 2 * radius), fill, edge, radius - 1)

    def arrow(self, start: Point, end: Point, colour: Colour) -> None:
        tail, tip = Vector2(start), Vector2(end)
        room = FRect(tail, tip - tail)
        room.normalize()
        room.inflate_ip(24, 24)
        back = (tail - tip).normalize() * 12
        points = (tail, tip, tip + back.rotate(35), tip, tip + back.rotate(-35))
        path = " ".join(f"{x - room.x:.1f},{y - room.y:.1f}" for x, y in points)
        line = (
            f'<polyline points="{path}" fill="none" stroke="{css(colour)}" stroke-width="3" '
            'stroke-linecap="round" stroke-linejoin="round"/>'
        )
        rect = self._rect((room.x, room.y, room.w, room.h))
        self._surface.blit(svg(rect.size, line, (round(room.w), round(room.h))), rect)

    def die(self, face: int, at: Point, side: float, colour: Colour, pip: Colour = INK) -> None:
        pips = "".join(
            f'<circle cx="{50 + 26 * x}" cy="{50 + 26 * y}" r="10.5" fill="{css(pip)}"/>'
            for x, y in PIPS[face]
        )
        body = f'<rect width="100" height="100" rx="20" fill="{css(colour)}"/>{pips}'
        image = svg((self._px(side),) * 2, body, (100, 100))
        self._surface.blit(image, image.get_rect(center=round(self._at(at))))

    def chips(self, amount: int, foot: Point, width: float) -> None:
        self._stand(stacks.bet(cut_out(amount), self._px(width), 4), foot)

    def pile(self, value: int, foot: Point, width: float) -> None:
        self._stand(stacks.pile(value, 4, self._px(width)), foot)

    def ring(self, foot: Point, width: float) -> None:
        self._stand(stacks.outline(self._px(width)), foot)

    def puck(self, on: bool, foot: Point, width: float) -> None:
        self._stand(art.puck(on, self._px(width)), foot)

    def _stand(self, sprite: art.Sprite, foot: Point) -> None:
        piece = sprite.on(self._at(foot))
        self._surface.blit(piece.image, piece.rect)
