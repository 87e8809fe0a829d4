"""Lights the number and the winners of a roll, and darkens the rest of the felt.

The shade spreads from the back wall in narrow strips, so that no frame repaints the whole felt.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2
from pygame.typing import Point

from game.window.canvas import SIMD_PIXELS, Piece, centred
from game.window.felt import DRAWER, Felt
from game.window.play.moments import Moment, Occasion, Win
from game.window.play.showing import LEAVING, Showing
from game.window.scene.lights import light
from game.window.theme import values as v
from game.window.theme.parts import px
from game.window.theme.shapes import Box, Glow, draw_box, draw_glow, glow, gradient
from game.window.theme.values import Colour, mix

STRIPS, LEVELS = 48, 3  # The shade's soft edge is as many strips wide as it has levels.
HALO = 18
WAITS = 0.1  # Seconds that the shade gives the plaque to come in, so that few frames do both.


class Hole(NamedTuple):
    """A polygon that is left out of the shade."""

    corners: list[Vector2]
    box: Rect


def _hole(polygon: Iterable[Point]) -> Hole:
    corners = [Vector2(each) for each in polygon]
    first, *others = (Rect(each, (1, 1)) for each in corners)
    return Hole(corners, first.unionall(others))


def _shade_of(moment: Moment) -> Colour | None:
    """Return what the felt is multiplied by, or None for a roll that decides nothing."""
    if moment.occasion is Occasion.SEVEN_OUT:
        return mix(mix(v.WHITE, v.WINE, 0.5), v.BLACK, 0.3)
    if not moment.nets and moment.occasion is Occasion.NONE:
        return None
    return mix(v.WHITE, v.BLACK, {Win.GOOD: 0.36, Win.HUGE: 0.52}.get(moment.win, 0.28))


@lru_cache(maxsize=4)
def _lit_box(size: tuple[int, int], unit: float, colour: Colour) -> Surface:
    halo = px(HALO, unit)
    image = Surface((size[0] + 2 * halo, size[1] + 2 * halo), pygame.SRCALPHA)
    body = Rect((halo, halo), size)
    draw_glow(image, body, Glow(halo, colour, 0.6))
    image.fill((0, 0, 0, 0), body)
    draw_box(image, body.inflate(2, 2), Box(None, 5 * unit, colour, px(4, unit)))
    return image


@lru_cache(maxsize=4)
def _wash(size: tuple[int, int], colour: Colour) -> Surface:
    """Return light to add to a box, strongest on its numeral. Adding keeps the print's contrast."""
    return gradient(size, mix(v.BLACK, colour, 0.3), mix(v.BLACK, colour, 0.1))


@lru_cache(maxsize=1)
def _pool(die: float) -> Surface:
    """Return the light that is left on the dice."""
    return glow((round(2.6 * die), round(1.8 * die)), Glow(round(1.1 * die), v.WHITE, 1))


@lru_cache(maxsize=2 * LEVELS)
def _sheet(size: tuple[int, int], shade: Colour) -> Surface:
    sheet = Surface(size, depth=32)
    sheet.fill(shade)
    return sheet


def warm_up(felt: Felt) -> Iterator[None]:
    """Draw ahead of need the light that every roll shares."""
    _pool(felt.die)
    yield


def _edge(walls: Rect, number: int) -> int:
    """Return where a strip begins. All but the outer edges are on the canvas's grid."""
    x = walls.x + walls.w * number // STRIPS
    return x - x % SIMD_PIXELS if 0 < number < STRIPS else x


class Spotlight:
    """One roll's light and shade. `draw` must run to its end before `pieces` is called."""

    def __init__(self, felt: Felt, moment: Moment, dice: Rect) -> None:
        self._felt, self._moment, self._dice = felt, moment, dice
        self._lights: list[Piece] = []
        self._strips: list[list[Piece]] = []
        self._levels: dict[int, tuple[int, list[Piece]]] = {}

    def draw(self, shaded: bool) -> Iterator[None]:
        """Draw the lights and, if `shaded`, the shade, a little at each step."""
        felt, moment = self._felt, self._moment
        box = felt.point_boxes.get(moment.total)
        holes: list[Hole] = []
        if box:
            colour = v.BRASS_LIGHT if moment.net >= 0 else v.MUTED
            rect = Rect(box)
            self._lights = [
                Piece(_wash(rect.size, colour), rect.topleft, pygame.BLEND_RGB_ADD),
                centred(_lit_box(rect.size, felt.unit, colour), rect.center),
            ]
            holes = [_hole((box.topleft, box.topright, box.bottomright, box.bottomleft))]
            yield
        won = (felt.spots.get(name) for name, net in moment.nets.items() if net > 0)
        for name in dict.fromkeys(DRAWER if s.in_drawer else s.id for s in won if s):
            spot = felt.spots[name]
            if not (box and box.contains(spot.bounds)):
                if moment.net >= 0:  # In a losing roll a winner is only kept out of the shade.
                    self._lights += light(felt, name, "win")
                holes += map(_hole, spot.polygons)
                yield
        if shaded and (shade := _shade_of(moment)):
            for number in range(STRIPS):
                left, right = _edge(felt.walls, number), _edge(felt.walls, number + 1)
                area = Rect(left, felt.walls.y, right - left, felt.walls.h)
                self._strips.append(self._strip(area, shade, holes))
                if number % 6 == 5:
                    yield

    def pieces(self, showing: Showing) -> list[Piece]:
        if not showing.animated:
            return self._lights
        walls, speed = self._felt.walls, (STRIPS + LEVELS) / LEAVING
        front, back = (showing.age - WAITS) * speed, (showing.age - showing.ends_at) * speed
        # The shade lifts as soon as the player may bet again. The lights stay with the plaque.
        lifted = (showing.age - showing.dealt_at) * speed
        if front > STRIPS + LEVELS and lifted < 0 and back < 0:
            return [*chain.from_iterable(self._strips), *self._lights]
        pieces, behind = [], LEVELS - max(0, lifted)
        for number, strip in enumerate(self._strips):
            level = int(min(front - number, behind + number))
            if level >= LEVELS:
                pieces += strip
            elif level > 0:
                pieces += self._at_level(number, level)
        for piece in self._lights:
            place = STRIPS * (piece.rect.centerx - walls.x) / walls.w
            if back < place < front:
                pieces.append(piece)
        return pieces

    def _plain(self, area: Rect, shade: Colour) -> Piece:
        """Return even shade, as a part of a picture that all strips share."""
        walls = self._felt.walls
        sheet = _sheet((walls.w // STRIPS + SIMD_PIXELS + 1, walls.h), shade)
        return Piece(sheet.subsurface((0, 0), area.size), area.topleft, pygame.BLEND_RGB_MULT)

    def _strip(self, area: Rect, shade: Colour, holes: list[Hole]) -> list[Piece]:
        """Return a strip in parts. Only the part with light in it needs a picture of its own."""
        pool = centred(_pool(self._felt.die), self._dice.center)
        near = [hole for hole in holes if hole.box.colliderect(area)]
        lit = [box for box in (pool.rect, *(hole.box for hole in near)) if box.colliderect(area)]
        if not lit:
            return [self._plain(area, shade)]
        box = lit[0].unionall(lit)
        own = Rect(area.x, box.y, area.w, box.h).clip(area)
        corner, image = Vector2(own.topleft), Surface(own.size, depth=32)
        image.fill(shade)
        image.blit(pool.image, pool.at - corner)
        for hole in near:
            pygame.draw.polygon(image, v.WHITE, [at - corner for at in hole.corners])
        over = Rect(area.x, area.y, area.w, own.top - area.y)
        under = Rect(area.x, own.bottom, area.w, area.bottom - own.bottom)
        plain = (self._plain(each, shade) for each in (over, under) if each)
        return [Piece(image, own.topleft, pygame.BLEND_RGB_MULT), *plain]

    def _at_level(self, number: int, level: int) -> list[Piece]:
        """Return a strip that is only partly dark. The last one of each level is kept."""
        if self._levels.get(level, (-1,))[0] != number:
            least, parts = mix(v.WHITE, _shade_of(self._moment) or v.WHITE, level / LEVELS), []
            for part in self._strips[number]:
                if part.image.get_parent():
                    parts.append(self._plain(part.rect, least))
                else:
                    image = part.image.copy()
                    image.fill(least, special_flags=pygame.BLEND_RGB_MAX)
                    parts.append(part._replace(image=image))
            self._levels[level] = number, parts
        return self._levels[level][1]
