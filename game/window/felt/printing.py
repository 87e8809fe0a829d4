"""Marks turned into ink. Figures go through SVG, which pygame draws with smooth edges."""

from collections.abc import Iterable
from functools import lru_cache
from math import ceil

import pygame
from pygame import Rect, Surface

from game.window.felt.cloths import Cloth
from game.window.felt.marks import DieFace, Figure, Ink, Label, Mark, Patch, Polygon, Ring, Stroke
from game.window.theme.fonts import SMALLEST, font
from game.window.theme.shapes import svg
from game.window.theme.values import WHITE, Colour, Face, mix

QUIET_CONTRAST = 6.1  # The nap, thin letters and a spot's light take it down towards 4.5.
SMALL_TYPE = 17
_LEAST_INK = {Ink.QUIET: 64, Ink.QUIET_GOLD: 84}  # Fainter gold turns olive.
_CORNERS = ((-1, -1), (1, 1), (1, -1), (-1, 1), (-1, 0), (1, 0))


def rasterise(elements: Iterable[str], room: Rect) -> Surface:
    """SVG elements in window coordinates, on a clear surface that covers `room`."""
    shifted = f'<g transform="translate({-room.x} {-room.y})">{"".join(elements)}</g>'
    return svg(room.size, shifted)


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
    (x, y), side, ink = die.room.center, die.room.w, f"rgb{cloth.colour(die.ink)}"
    pips = [*_CORNERS[: die.pips // 2 * 2], *[(0, 0)] * (die.pips % 2)]
    strength = 0.72 if die.ink is Ink.QUIET and not cloth.flat else 0.95
    paint = f'fill="{ink}"'
    spots = f'fill="rgb{cloth.colour(Ink.SHADE)}"'
    if die.hollow:
        paint = f'fill="none" stroke="{ink}" stroke-width="{side / 18:.2f}"'
        spots = f'fill="{ink}" opacity="{strength}"'
    return (
        f'<rect x="{die.room.x}" y="{die.room.y}" width="{side}" height="{side}" '
        f'rx="{side * 0.19:.2f}" {paint} opacity="{strength}"/>'
    ) + "".join(
        f'<circle cx="{x + dx * side * 0.245:.2f}" cy="{y - dy * side * 0.255:.2f}" '
        f'r="{side * 0.095:.2f}" {spots}/>'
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
        case Ring((x, y), radius, weight, _, strength, tilt):
            strength = 1 if cloth.flat else strength
            return (
                f'<ellipse cx="{x:.2f}" cy="{y:.2f}" rx="{radius:.2f}" ry="{radius * tilt:.2f}" '
                'fill="none" '
                f'stroke="rgb{colour}" stroke-width="{weight:.2f}" opacity="{strength}"/>'
            )
        case DieFace():
            return _die(figure, cloth)


def _finer(size: int) -> int:
    """How many times larger type is drawn. Small letters would be bent and crowded by hinting."""
    return 3 if size < SMALL_TYPE else 1


def _line_of_type(label: Label, size: int, colour: Colour) -> Surface:
    finer = _finer(size)
    face, gap = font(label.face, size * finer), round(size * finer * label.tracking)
    width, height = face.size(label.text)
    whole = Rect(0, 0, ceil((width + gap * len(label.text)) / finer), ceil(height / finer))
    line = Surface((whole.w * finer, whole.h * finer), pygame.SRCALPHA)
    line.fill((*colour, 0))
    for place, letter in enumerate(label.text):
        image = face.render(letter, True, colour)
        line.blit(image, (face.size(label.text[: place + 1])[0] + gap * place - image.width, 0))
    if finer > 1:
        line = pygame.transform.smoothscale(line, whole.size)
        line.blit(line.copy())  # Thin strokes lose their strength in the scaling.
    return line


@lru_cache(maxsize=128)
def _waist(face: Face, size: int) -> float:
    capital = font(face, size * _finer(size)).render("H", True, WHITE).get_bounding_rect()
    return (capital.top + capital.h / 2) / _finer(size)


def fitted_size(label: Label) -> int:
    """The size at which a label is printed: its own, or less if its room is too narrow."""
    room, size = label.room.h if label.turn else label.room.w, round(label.size)
    while size > SMALLEST:
        large = size * _finer(size)
        gaps = round(large * label.tracking) * (len(label.text) - 1)
        width = (font(label.face, large).size(label.text)[0] + gaps) / _finer(size)
        if width <= room:
            break
        # Each size that is tried opens a font, so skip those that are surely too large.
        size = max(SMALLEST, min(size - 1, int(size * room / width) + 1))
    return size


def set_type(label: Label, colour: Colour) -> tuple[Surface, Rect]:
    """A label's letters, cropped to their ink, and where they go in the window."""
    size = fitted_size(label)
    line = _line_of_type(label, size, colour)
    inked = line.get_bounding_rect()
    letters = line.subsurface(inked)
    if label.turn:
        letters = pygame.transform.rotate(letters, label.turn)
        return letters, letters.get_rect(center=label.room.center)
    # Centred by the height of a capital, so that neighbours share a baseline.
    top = round(label.room.centery - _waist(label.face, size)) + inked.top
    return letters, letters.get_rect(centerx=round(label.room.centerx), top=top)


def _luminance(colour: Colour) -> float:
    """Relative luminance, as WCAG 2 defines it."""
    shares = (channel / 255 for channel in colour)
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def _faintest(ink: Colour, ground: Colour, least: int) -> Colour:
    """As little of an ink as can be read on this ground, from `least` per cent up."""
    wanted = QUIET_CONTRAST * (_luminance(ground) + 0.05) - 0.05
    mixes = (mix(ground, ink, share / 100) for share in range(least, 100, 2))
    return next((colour for colour in mixes if _luminance(colour) >= wanted), ink)


def print_marks(surface: Surface, room: Rect, marks: Iterable[Mark], cloth: Cloth) -> None:
    """Print on a surface that covers `room` of the window: dyes, then figures, then words."""
    marks = list(marks)
    figures = [mark for mark in marks if not isinstance(mark, Label)]
    figures.sort(key=lambda figure: figure.ink is not Ink.SHADE)
    surface.blit(rasterise((_element(figure, cloth) for figure in figures), room))
    for mark in marks:
        if isinstance(mark, Label) and room.collidepoint(mark.room.center):
            colour = cloth.colour(mark.ink)
            if mark.ink in _LEAST_INK and not cloth.flat:
                under = surface.get_at(pygame.Vector2(mark.room.center) - room.topleft)
                colour = _faintest(colour, (under.r, under.g, under.b), _LEAST_INK[mark.ink])
            letters, place = set_type(mark, colour)
            surface.blit(letters, place.move(-room.x, -room.y))
