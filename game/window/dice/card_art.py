"""The faces and backs of the two packs, ace to six, with premultiplied alpha."""

from functools import lru_cache
from io import BytesIO
from typing import NamedTuple

import pygame

from game.window.theme.fonts import lettering
from game.window.theme.values import LOSS, TEXT, Colour, Face

ASPECT = 1.4
# Suits are outlines about the origin, 20 units tall; a card is 100 by 140.
SUITS = (
    "M0 10C-3 5-10 1-10-4.5C-10-11-2-12 0-5.5C2-12 10-11 10-4.5C10 1 3 5 0 10Z",
    "M0-11C3-6 9.5-3 9.5 2C9.5 7 3 8 1 4Q1.5 8.5 4 10H-4Q-1.5 8.5-1 4"
    "C-3 8-9.5 7-9.5 2C-9.5-3-3-6 0-11Z",
)
BACKS = (("#c4283a", "#7c1020"), ("#2a5cb0", "#14306c"))
_ENDS = ((-1, -1), (1, -1), (-1, 1), (1, 1))
LAYOUTS: dict[int, tuple[tuple[int, int], ...]] = {
    1: ((0, 0),),
    2: ((0, -1), (0, 1)),
    3: ((0, -1), (0, 0), (0, 1)),
    4: _ENDS,
    5: (*_ENDS, (0, 0)),
    6: (*_ENDS, (-1, 0), (1, 0)),
}


class Stock(NamedTuple):
    paper: Colour
    aged: Colour
    edge: Colour
    inks: tuple[Colour, Colour]


def stock_for(dark: bool) -> Stock:
    if dark:
        return Stock((48, 50, 60), (20, 21, 27), (196, 164, 96), (LOSS, TEXT))
    return Stock((255, 255, 252), (238, 233, 220), (176, 170, 154), ((198, 22, 40), (22, 22, 28)))


def rank(face: int) -> str:
    return "A" if face == 1 else str(face)


def _hex(colour: Colour) -> str:
    return "#" + bytes(colour).hex()


def _gradient(name: str, start: str, end: str) -> str:
    return (
        f'<defs><linearGradient id="{name}" gradientUnits="userSpaceOnUse" '
        'x1="0" y1="0" x2="100" y2="140">'
        f'<stop offset="0" stop-color="{start}"/><stop offset="1" stop-color="{end}"/>'
        "</linearGradient></defs>"
    )


def _card(stock: Stock, art: str, width: int) -> pygame.Surface:
    svg = (
        '<svg xmlns="http://www.w3.org/2000/svg" width="100" height="140">'
        + _gradient("paper", _hex(stock.paper), _hex(stock.aged))
        + '<rect x="1.5" y="1.5" width="97" height="137" rx="7" fill="url(#paper)" '
        f'stroke="{_hex(stock.edge)}"/>{art}</svg>'
    )
    return pygame.image.load_sized_svg(BytesIO(svg.encode()), (width, round(width * ASPECT)))


@lru_cache(maxsize=4)
def front(face: int, pack: int, dark: bool, width: int) -> pygame.Surface:
    stock = stock_for(dark)
    ink = stock.inks[pack]
    marks = [(12.5, 34.0, 0.5), (87.5, 106.0, 0.5)]
    marks += [(50 + 15 * i, 70 + 37 * j, 2.3 if face == 1 else 1.08) for i, j in LAYOUTS[face]]
    art = "".join(
        f'<path d="{SUITS[pack]}" fill="{_hex(ink)}" '
        f'transform="translate({x} {y}) scale({scale} {-scale if y > 70 else scale})"/>'
        for x, y, scale in marks
    )
    if face == 1:
        art += '<circle cx="50" cy="69" r="33" fill="none" stroke="#c4a460" stroke-width="1.2"/>'
    card = _card(stock, art, width)
    index = lettering(rank(face), Face.FELT, width * (0.18 if face == 1 else 0.21), ink)
    index = index.subsurface(index.get_bounding_rect())
    place = pygame.Vector2(0.13, 0.17) * width
    card.blit(index, index.get_rect(center=place))
    card.blit(pygame.transform.rotate(index, 180), index.get_rect(center=card.size - place))
    return card.premul_alpha()


@lru_cache(maxsize=4)
def back(pack: int, dark: bool, width: int) -> pygame.Surface:
    light, deep = BACKS[pack]
    lattice = "".join(
        f"M{18 + 8 * i} {13 + 10 * j}l4 5l-4 5l-4-5z" for i in range(9) for j in range(11)
    )
    art = (
        _gradient("back", light, deep)
        + '<rect x="7" y="7" width="86" height="126" rx="4" fill="url(#back)"/>'
        '<g fill="none" stroke="#f4eeda" stroke-width="0.7">'
        f'<path d="{lattice}" opacity="0.45" transform="translate(0 2)"/>'
        '<rect x="11" y="11" width="78" height="118" rx="2"/>'
        f'<circle cx="50" cy="70" r="19" fill="{deep}" stroke="#f4ca54" stroke-width="1.5"/></g>'
        '<path d="M50 55Q52 68 65 70Q52 72 50 85Q48 72 35 70Q48 68 50 55Z" fill="#f4ca54"/>'
    )
    return _card(stock_for(dark), art, width).premul_alpha()
