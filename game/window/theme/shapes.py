"""Smooth rounded boxes, glows and backdrops, in screen pixels."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from io import BytesIO
from itertools import product
from random import Random
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.window.memory import screen_cache
from game.window.theme.values import BAIZE, BLACK, LAMP_POOL, NIGHT, WHITE, Colour, mix

Size = tuple[int, int]
Shares = tuple[float, float]  # of a width and a height
Corner = tuple[int, int]  # 1 for the right, and 1 for the bottom
CORNERS: tuple[Corner, ...] = ((0, 0), (1, 0), (0, 1), (1, 1))
LARGE = 20_000  # pixels; few surfaces above this size are kept


class Box(NamedTuple):
    """A rounded rectangle. With `foot`, the fill shades down to that colour."""

    fill: Colour | None
    radius: float
    edge: Colour | None = None
    weight: float = 1
    foot: Colour | None = None


class Glow(NamedTuple):
    """Soft light, or shade, that reaches `spread` beyond a rectangle."""

    spread: int
    colour: Colour = BLACK
    strength: float = 0.6


def css(colour: Colour | None) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour) if colour else "none"


def svg(size: Size, body: str, view: Size | None = None) -> Surface:
    """SVG elements drawn at `size`, from coordinates that span `view`."""
    size = max(1, size[0]), max(1, size[1])
    width, height = view or size
    text = f'<svg viewBox="0 0 {width} {height}" width="{width}" height="{height}">{body}</svg>'
    drawn = pygame.image.load_sized_svg(BytesIO(text.encode()), size)
    return drawn.convert(Surface((1, 1), pygame.SRCALPHA, 32))


def _ninths(small: Surface, rect: Rect) -> Iterator[tuple[Surface, Rect]]:
    """A picture cut along its middle row and column, and where each part goes to fill `rect`."""

    def spans(own: int, wanted: int) -> list[tuple[int, int, int, int]]:
        if wanted <= own:
            return [(0, own, 0, wanted)]
        half, more = own // 2, wanted - own
        rest = own - half - 1
        return [
            (0, half, 0, half),
            (half, 1, half, more + 1),
            (half + 1, rest, wanted - rest, rest),
        ]

    for (x, w, left, width), (y, h, top, height) in product(
        spans(small.width, rect.w), spans(small.height, rect.h)
    ):
        yield small.subsurface(x, y, w, h), Rect(rect.x + left, rect.y + top, width, height)


def _stretch(surface: Surface, small: Surface, rect: Rect, hollow: bool = False) -> None:
    """Draw `small` over `rect` with its corners unchanged. `hollow` leaves out the middle."""
    if not rect.colliderect(surface.get_clip()):
        return
    for part, place in _ninths(small, rect):
        shown = place.clip(surface.get_clip())
        middle = part.size == (1, 1)
        if not shown or (middle and (hollow or part.get_at((0, 0)).a == 0)):
            continue
        if middle and part.get_at((0, 0)).a == 255:
            surface.fill(part.get_at((0, 0)), shown)
        else:
            surface.blit(pygame.transform.scale(part, place.size), place)


@lru_cache(maxsize=256)
def _least_box(look: Box, size: Size) -> Surface:
    paint, shade = css(look.fill), ""
    if look.foot:
        paint, shade = (
            "url(#shade)",
            f'<defs><linearGradient id="shade" gradientUnits="userSpaceOnUse" x1="0" y1="0" x2="0"'
            f' y2="{size[1]}"><stop offset="0" stop-color="{paint}"/>'
            f'<stop offset="1" stop-color="{css(look.foot)}"/></linearGradient></defs>',
        )
    inset = look.weight if look.edge else 0
    width, height = size[0] - inset, size[1] - inset
    radius = max(0, min(look.radius - inset / 2, width / 2, height / 2))
    return svg(
        size,
        f'{shade}<rect x="{inset / 2}" y="{inset / 2}" width="{width}" height="{height}"'
        f' rx="{radius}" fill="{paint}" stroke="{css(look.edge)}" stroke-width="{inset}"/>',
    )


def draw_box(surface: Surface, rect: Rect, look: Box) -> None:
    """Draw a box of any size, keeping only its corners in memory."""
    if rect.w > 0 and rect.h > 0:
        side = 2 * round(min(max(look.radius, look.weight), min(rect.size) / 2)) + 5
        least = min(side, rect.w), rect.h if look.foot else min(side, rect.h)
        _stretch(surface, _least_box(look, least), rect)


@lru_cache(maxsize=32)
def _least_glow(look: Glow) -> Surface:
    side = 4 * look.spread + 1
    light = Surface((side, side), pygame.SRCALPHA)
    light.fill((*look.colour, 0))
    for radius in range(2 * look.spread, 0, -1):
        near = 1 - radius / (2 * look.spread)
        alpha = round(255 * look.strength * near * near * (3 - 2 * near))
        pygame.draw.circle(light, (*look.colour, alpha), (side // 2, side // 2), radius)
    light.set_at((side // 2, side // 2), (*look.colour, round(255 * look.strength)))
    return light


def draw_glow(surface: Surface, rect: Rect, look: Glow, hollow: bool = True) -> None:
    """Draw a glow around `rect`; unless `hollow`, within it too."""
    around = rect.inflate(2 * look.spread, 2 * look.spread)
    _stretch(surface, _least_glow(look._replace(spread=max(1, look.spread))), around, hollow)


def _made(size: Size, look: Box | Glow) -> Surface:
    reach = look.spread if isinstance(look, Glow) else 0
    image = Surface((max(0, size[0]) + 2 * reach, max(0, size[1]) + 2 * reach), pygame.SRCALPHA)
    if isinstance(look, Glow):
        draw_glow(image, Rect((reach, reach), size), look, hollow=False)
    else:
        draw_box(image, image.get_rect(), look)
    return image


_small, _large = lru_cache(maxsize=56)(_made), lru_cache(maxsize=12)(_made)


def box(size: Size, look: Box) -> Surface:
    return (_large if size[0] * size[1] > LARGE else _small)(size, look)


def glow(size: Size, look: Glow) -> Surface:
    """The glow of a rectangle of this size, to be centred on it."""
    return (_large if size[0] * size[1] > LARGE else _small)(size, look)


def gradient(size: Size, top: Colour, foot: Colour) -> Surface:
    """A new surface that shades from one colour down to another."""
    ends = Surface((1, 2), depth=32)
    ends.set_at((0, 0), top)
    ends.set_at((0, 1), foot)
    return pygame.transform.smoothscale(ends, size)


def round_corners(image: Surface, radius: float, corners: Iterable[Corner] = CORNERS) -> None:
    """Cut corners off a surface that has alpha."""
    side = min(round(radius) + 1, image.width // 2, image.height // 2)
    mask = _least_box(Box(WHITE, radius), (2 * side, 2 * side))
    for right, low in corners:
        at = right * (image.width - side), low * (image.height - side)
        image.blit(mask, at, (right * side, low * side, side, side), pygame.BLEND_RGBA_MULT)


_POOL_STEPS = 40


@lru_cache(maxsize=1)
def _grain() -> Surface:
    grain = pygame.image.frombytes(Random(0).randbytes(128 * 128), (128, 128), "P")
    grain.set_palette([(level % 3,) * 3 for level in range(256)])
    return grain.convert(Surface((1, 1), 0, 32))


@lru_cache(maxsize=8)
def _brightness(centre: Shares, reach: Shares) -> bytes:
    """A pool of light as rows of levels from 0 to 255."""
    across, down = (
        [((step / (_POOL_STEPS - 1) - middle) / far) ** 2 for step in range(_POOL_STEPS)]
        for middle, far in zip(centre, reach, strict=True)
    )
    return bytes(round(255 / (1 + x + y) ** 2) for y in down for x in across)


@lru_cache(maxsize=32)
def _pool(lit: Colour, dark: Colour, centre: Shares, reach: Shares) -> Surface:
    """A small picture of a pool of light, to be stretched."""
    small = pygame.image.frombytes(_brightness(centre, reach), (_POOL_STEPS,) * 2, "P")
    small.set_palette([pygame.Color(dark).lerp(lit, level / 255) for level in range(256)])
    return small.convert(Surface((1, 1), 0, 32))


def lamplight(size: Size, lit: Colour, dark: Colour, centre: Shares, reach: Shares) -> Surface:
    """A new surface with a pool of light. `centre` and `reach` are shares of its size."""
    image = pygame.transform.smoothscale(_pool(lit, dark, centre, reach), size)
    # Grain hides the bands of so gentle a gradient.
    for at in product(range(0, size[0], 128), range(0, size[1], 128)):
        image.blit(_grain(), at, None, pygame.BLEND_RGB_ADD)
    return image


@screen_cache(maxsize=1)
def backdrop(size: Size) -> Surface:
    """The ground of a full-window screen."""
    return lamplight(size, LAMP_POOL, mix(NIGHT, BLACK, 0.1), (0.5, 0), (0.6, 0.42))


@screen_cache(maxsize=12)
def cloth(size: Size, radius: float, colour: Colour = BAIZE) -> Surface:
    """A rounded patch of lit cloth, as the ground of a featured card or a picture."""
    image = Surface(size, pygame.SRCALPHA)
    image.blit(lamplight(size, colour, mix(colour, BLACK, 0.62), (0.5, 0.42), (0.95, 1.05)))
    round_corners(image, radius)
    return image
