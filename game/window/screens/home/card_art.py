"""The pictures on Home's cards. Each is drawn on a canvas of `SIZE`, centred on its cloth."""

from collections.abc import Callable
from itertools import accumulate
from math import sqrt
from random import Random

import pygame
from pygame import Surface

from game.engine.chips import cut_out
from game.window import stacks
from game.window.art import Sprite
from game.window.dice.icons import face_icon
from game.window.theme import parts, shapes, text
from game.window.theme import values as v
from game.window.theme.icons import icon
from game.window.theme.shapes import css

SIZE = 424, 184
Drawing = Callable[["Sketch"], None]
_CHALK = f'stroke="{css(v.TEXT)}" stroke-opacity=".6" stroke-width="1.6" fill="none"'
_RED = (196, 30, 44)


class Sketch:
    """Draws in design pixels on the middle of a surface."""

    def __init__(self, surface: Surface, size: tuple[int, int] = SIZE) -> None:
        self.surface, self.size = surface, size
        self.unit = min(surface.width / size[0], surface.height / size[1])
        self.origin = (pygame.Vector2(surface.size) - pygame.Vector2(size) * self.unit) / 2

    def px(self, length: float) -> int:
        return parts.px(length, self.unit)

    def put(self, image: Surface, x: float, y: float) -> None:
        centre = self.origin + pygame.Vector2(x, y) * self.unit
        self.surface.blit(image, image.get_rect(center=centre))

    def svg(self, body: str) -> None:
        width, height = self.size
        image = shapes.svg((self.px(width), self.px(height)), body, self.size)
        self.put(image, width / 2, height / 2)

    def write(self, words: str, style: v.Style, x: float, y: float) -> None:
        self.put(text.line(words, style.scaled(self.unit)), x, y)

    def stand(self, sprite: Sprite, x: float, y: float) -> None:
        piece = sprite.on(self.origin + pygame.Vector2(x, y) * self.unit)
        self.surface.blit(piece.image, piece.at)

    def pile(self, value: int, count: int, x: float, y: float, width: int = 66) -> None:
        self.stand(stacks.pile(value, count, self.px(width)), x, y)


def paint(drawing: Drawing, cloth: v.Colour, surface: Surface, unit: float) -> None:
    """Paint a card's picture on cloth of a colour."""
    surface.blit(shapes.cloth(surface.size, 0, cloth))
    drawing(Sketch(surface))


def learn(sketch: Sketch) -> None:
    """Four point boxes, and a chip that is being shown the way to the pass line."""
    boxes = "M20 20H404V88H20ZM116 20V88M212 20V88M308 20V88"
    ink = css(v.TEXT)
    sketch.svg(
        f'<path d="{boxes}" {_CHALK}/>'
        f'<rect x="44" y="106" width="336" height="60" rx="14" fill="{ink}" fill-opacity=".1" '
        f'stroke="{ink}" stroke-width="2" stroke-dasharray="7 5"/>'
    )
    for place, word in enumerate(("5", "SIX", "8", "NINE")):
        style = v.HEADING.sized(42 if word.isdigit() else 25).inked(v.BRASS_LIGHT)
        sketch.write(word, style, 68 + 96 * place, 54)
    sketch.write("PASS LINE", v.HEADING.sized(36), 176, 136)
    sketch.pile(5, 2, 334, 137, 54)


def plan(sketch: Sketch) -> None:
    """A pocket card for a trip, beside its bankroll."""
    size = 240, 132
    card = Sketch(Surface((sketch.px(2 * size[0]), sketch.px(2 * size[1])), pygame.SRCALPHA), size)
    card.svg(
        f'<rect x="1" y="1" width="238" height="130" rx="11" fill="{css(v.TEXT)}"/>'
        f'<path d="M1 38V12Q1 1 12 1H228Q239 1 239 12V38Z" fill="{css(_RED)}"/>'
    )
    card.write("Pocket card", v.LABEL.inked(v.WHITE), 80, 20)
    card.write("$300", v.FIGURE.sized(48).inked(v.INK), 82, 70)
    card.write("2 HOURS · $15 TABLE", v.CAPTION.inked(v.CONTROL), 100, 110)
    card.put(icon("clock", card.px(44), v.INK), 198, 70)
    tilted = pygame.transform.rotozoom(card.surface, 6, 1)
    shadow = pygame.transform.smoothscale_by(tilted, 0.5)
    shadow.fill((0, 0, 0, 80), special_flags=pygame.BLEND_RGBA_MULT)
    sketch.put(shadow, 150, 99)
    sketch.put(pygame.transform.smoothscale_by(tilted, 0.5), 148, 93)
    sketch.pile(25, 8, 368, 112)
    sketch.pile(5, 4, 320, 142)


def lab(sketch: Sketch) -> None:
    """Sessions fanning out from one throw. As in the game, more of them end down than up."""
    left, step, count, level = 72, 8, 40, 82
    body = ""
    for spread in (11, 5.5):
        edges = [
            f"{left + step * n},{level + 0.4 * n + side * spread * sqrt(n):.1f}"
            for side in (-1, 1)
            for n in range(count + 1)[::-side]
        ]
        body += f'<polygon points="{" ".join(edges)}" fill="{css(v.VIOLET)}" fill-opacity=".13"/>'
    body += f'<path d="M{left} {level}H392" {_CHALK} stroke-dasharray="4 5"/>'
    for seed, end in enumerate((-48, -16, 22, 46, 70)):
        rng, ink = Random(seed), css(v.net_colour(-end))
        walk = [0, *accumulate(rng.uniform(-9, 9) for _ in range(count))]
        points = " ".join(
            f"{left + step * n},{level + y + (end - walk[-1]) * n / count:.1f}"
            for n, y in enumerate(walk)
        )
        body += (
            f'<polyline points="{points}" fill="none" stroke="{ink}" stroke-width="2.2" '
            f'stroke-linejoin="round"/><circle cx="392" cy="{level + end}" r="5" fill="{ink}"/>'
        )
    sketch.svg(body)
    sketch.put(pygame.transform.rotozoom(face_icon(4, sketch.px(48), dark=True), 12, 1), 50, level)


def school(sketch: Sketch) -> None:
    """A winning place bet, and the question that a dealer has to answer."""
    ink = css(v.TEXT)
    answers = "".join(
        f'<rect x="{206 + 66 * n}" y="124" width="60" height="40" rx="9" {_CHALK}/>' for n in (0, 2)
    )
    sketch.svg(
        f'<rect x="206" y="22" width="192" height="78" rx="13" fill="{ink}"/>'
        f'<path d="M224 98L212 116L250 98Z" fill="{ink}"/>{answers}'
        f'<rect x="272" y="124" width="60" height="40" rx="9" fill="{ink}"/>'
    )
    sketch.write("Place 6 wins", v.LABEL.inked(v.CONTROL), 302, 44)
    sketch.write("Pay what?", v.HEADING.inked(v.INK), 302, 75)
    for place, words in enumerate(("$18", "$21", "$25")):
        style = v.CAPTION.sized(25).inked(v.INK if place == 1 else v.TEXT)
        sketch.write(words, style, 236 + 66 * place, 144)
    sketch.stand(stacks.bet(cut_out(18), sketch.px(76)), 66, 108)
    sketch.stand(stacks.outline(sketch.px(62)), 152, 108)
    sketch.write("?", v.SMALL_FIGURE, 152, 110)
    sketch.write("The bet", v.SMALL_LABEL.inked(v.TEXT), 66, 160)
    sketch.write("Its win", v.SMALL_LABEL.inked(v.TEXT), 152, 160)


def more_tables(surface: Surface, unit: float) -> None:
    """Paint a fan of table placards."""
    surface.blit(shapes.cloth(surface.size, 0, v.HOVER))
    sketch = Sketch(surface, (132, 150))
    for turn, colour in ((-12, (14, 110, 112)), (-1, (150, 92, 28)), (10, (62, 74, 92))):
        sketch.svg(
            f'<g transform="rotate({turn} 64 170)"><rect x="32" y="28" width="68" height="96" '
            f'rx="8" fill="{css(colour)}"/><rect x="37" y="33" width="58" height="86" rx="5" '
            f"{_CHALK}/></g>"
        )
    sketch.put(pygame.transform.rotozoom(face_icon(5, sketch.px(34), dark=True), -12, 1), 82, 78)
