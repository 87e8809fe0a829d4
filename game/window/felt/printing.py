"""Marks turned into ink. Figures go through SVG, which pygame draws with smooth edges."""

from collections.abc import Iterable
from functools import lru_cache
from io import BytesIO
from math import cos, sin, tau

import pygame
from pygame import Rect, Surface

from game.window.felt.cloths import Cloth
from game.window.felt.marks import DieFace, Figure, Ink, Label, Mark, Patch, Polygon, Ring, Stroke
from game.window.theme.fonts import SMALLEST, font
from game.window.theme.values import WHITE, Colour, Face

KEYLINE = 0.026  # Of the letters' size.
_CORNERS = ((-1, -1), (1, 1), (1, -1), (-1, 1), (-1, 0), (1, 0))


def rasterise(elements: Iterable[str], room: Rect) -> Surface:
    """SVG elements in window coordinates, on a clear surface that covers `room`."""
    document = (
        f'<svg width="{room.w}" height="{room.h}">'
        f'<g transform="translate({-room.x} {-room.y})">{"".join(elements)}</g></svg>'
    )
    drawn = pygame.image.load(BytesIO(document.encode()), "felt.svg")
    return drawn.convert(Surface((1, 1), pygame.SRCALPHA))  # The format that blits fastest.


def _path(points: Polygon, closed: bool, shift: float = 0) -> str:
    steps = "L".join(f"{x + shift:.2f} {y + shift:.2f}" for x, y in points)
    return f'd="M{steps}{"Z" * closed}"'


def filled(points: Polygon, colour: Colour, strength: float = 1) -> str:
    return f'<path {_path(points, True)} fill="rgb{colour}" opacity="{strength}"/>'


def stroked(
    points: Polygon, colour: Colour, weight: int, strength: float = 1, closed: bool = True
) -> str:
    # An odd weight is moved half a pixel, so that straight lines fill whole pixels.
    return (
        f'<path {_path(points, closed, weight % 2 / 2)} fill="none" stroke="rgb{colour}" '
        f'stroke-width="{weight}" opacity="{strength}"/>'
    )


def _die(die: DieFace, cloth: Cloth) -> str:
    (x, y), side = die.room.center, die.room.w
    pips = [*_CORNERS[: die.pips // 2 * 2], *[(0, 0)] * (die.pips % 2)]
    return (
        f'<rect x="{die.room.x}" y="{die.room.y}" width="{side}" height="{side}" '
        f'rx="{side * 0.17:.2f}" fill="rgb{cloth.colour(die.ink)}"/>'
    ) + "".join(
        f'<circle cx="{x + dx * side * 0.255:.2f}" cy="{y - dy * side * 0.265:.2f}" '
        f'r="{side * 0.1:.2f}" fill="rgb{cloth.colour(Ink.SHADE)}"/>'
        for dx, dy in pips
    )


def _element(figure: Figure, cloth: Cloth) -> str:
    colour = cloth.colour(figure.ink)
    match figure:
        case Stroke():
            strength = 1 if cloth.flat else figure.strength
            return stroked(figure.points, colour, figure.weight, strength, figure.closed)
        case Patch():
            return filled(figure.points, colour, figure.strength)
        case Ring((x, y), radius, weight, _, strength):
            strength = 1 if cloth.flat else strength
            return (
                f'<circle cx="{x:.2f}" cy="{y:.2f}" r="{radius:.2f}" fill="none" '
                f'stroke="rgb{colour}" stroke-width="{weight:.2f}" opacity="{strength}"/>'
            )
        case DieFace():
            return _die(figure, cloth)


def _line_of_type(label: Label, size: int, colour: Colour) -> Surface:
    face = font(label.face, size)
    if not label.tracking:
        return face.render(label.text, True, colour)
    letters = [face.render(letter, True, colour) for letter in label.text]
    gap = round(size * label.tracking)
    line = Surface((sum(each.width + gap for each in letters), letters[0].height), pygame.SRCALPHA)
    left = 0
    for letter in letters:
        line.blit(letter, (left, 0))
        left += letter.width + gap
    return line


def _keylined(letters: Surface, outline: Surface, weight: int) -> Surface:
    whole = Surface((letters.width + 2 * weight, letters.height + 2 * weight), pygame.SRCALPHA)
    turns = (tau * step / 16 for step in range(16))
    for offset in {(round(weight * (1 + cos(a))), round(weight * (1 + sin(a)))) for a in turns}:
        whole.blit(outline, offset)
    whole.blit(letters, (weight, weight))
    return whole


@lru_cache(maxsize=128)
def _waist(face: Face, size: int) -> float:
    capital = font(face, size).render("H", True, WHITE).get_bounding_rect()
    return capital.top + capital.h / 2


def set_type(label: Label, cloth: Cloth) -> tuple[Surface, Rect]:
    """A label's letters, cropped to their ink, and where they go in the window."""
    room = label.room.h if label.turn else label.room.w
    keyline = max(1, round(label.size * KEYLINE)) if label.ink is Ink.RED and not cloth.flat else 0
    size = round(label.size)
    while True:
        line = _line_of_type(label, size, cloth.colour(label.ink))
        width = line.get_bounding_rect().w + 2 * keyline
        if width <= room or size <= SMALLEST:
            break
        size = min(size - 1, int(size * room / width) + 1)
    if keyline:
        line = _keylined(line, _line_of_type(label, size, cloth.plain), keyline)
    inked = line.get_bounding_rect()
    letters = line.subsurface(inked)
    if label.turn:
        letters = pygame.transform.rotate(letters, label.turn)
        return letters, letters.get_rect(center=label.room.center)
    # Centred by the height of a capital, so that neighbours share a baseline.
    top = round(label.room.centery - keyline - _waist(label.face, size)) + inked.top
    return letters, letters.get_rect(centerx=round(label.room.centerx), top=top)


def print_marks(surface: Surface, room: Rect, marks: tuple[Mark, ...], cloth: Cloth) -> None:
    """Print on a surface that covers `room` of the window: dyes, then figures, then words."""
    figures = [mark for mark in marks if not isinstance(mark, Label)]
    figures.sort(key=lambda figure: figure.ink is not Ink.SHADE)
    surface.blit(rasterise((_element(figure, cloth) for figure in figures), room))
    for mark in marks:
        if isinstance(mark, Label):
            letters, place = set_type(mark, cloth)
            surface.blit(letters, place.move(-room.x, -room.y))
