"""Chips and pucks: a flat face is drawn large, lit, tilted and given an edge."""

import math
from collections.abc import Callable
from functools import cache
from itertools import product
from random import Random
from typing import NamedTuple

import pygame

from game.window import art
from game.window.theme.values import Colour, Face

from .paint import LAMP, lit, paint, polar, stamp

SIDE = 768
RADIUS = SIDE // 2
DIAMETER = 240
SEAM = 22
IVORY: Colour = (250, 246, 232)
SOOT: Colour = (24, 23, 26)
GILT: Colour = (206, 166, 78)


class Spots(NamedTuple):
    """The inserts round a chip's edge: how many, and each one's stripes as (degrees, colour)."""

    repeats: int
    stripes: tuple[tuple[float, Colour], ...]

    def bands(self, turn: int) -> list[tuple[float, float, Colour]]:
        pitch = 360 / self.repeats
        found = []
        for spot in range(self.repeats):
            at = 90 + pitch * (spot + turn / art.TURNS) - sum(w for w, _ in self.stripes) / 2
            for width, colour in self.stripes:
                found.append((math.radians(at), math.radians(at + width), colour))
                at += width
        return found


def _triple(repeats: int, outer: Colour, inner: Colour) -> Spots:
    width = 50 / repeats
    return Spots(repeats, ((width, outer), (width, inner), (width, outer)))


# Each value has a pattern of its own, so that it can be told without its colour.
SPOTS = {
    1: Spots(5, ((24, (52, 104, 196)),)),
    2: Spots(4, ((12, (92, 56, 26)), (8, art.CHIP_COLOURS[2]), (12, (92, 56, 26)))),
    5: Spots(6, ((24, IVORY),)),
    10: _triple(4, IVORY, (16, 34, 86)),
    25: Spots(8, ((18, IVORY),)),
    100: _triple(6, IVORY, (214, 58, 56)),
    500: _triple(5, IVORY, (246, 196, 64)),
    1000: _triple(6, SOOT, IVORY),
}


def _groove(r: float, at: float, width: float) -> float:
    offset = (r - at) / width
    return -offset * math.exp(-offset * offset)


def _rim(r: float) -> float:
    return max(0.0, (r - 0.94) / 0.06) ** 2


def _chip_slope(r: float) -> float:
    return 0.8 * _rim(r) + 1.1 * _groove(r, art.INLAY + 0.012, 0.016)


def _puck_slope(r: float) -> float:
    return 0.16 * r + 1.3 * max(0.0, (r - 0.88) / 0.12) ** 2


@cache
def _lighting(slope: Callable[[float], float]) -> tuple[pygame.Surface, pygame.Surface]:
    """The shade to multiply by and the shine to add, for a face that falls away by `slope`."""

    def light(u: float, v: float) -> float:
        x, y = 2 * u - 1, 2 * v - 1
        r = math.hypot(x, y)
        fall, towards = slope(min(r, 1)), (x * LAMP.x + y * LAMP.y) / r
        relief = (fall * towards + LAMP.z) / math.hypot(fall, 1) - LAMP.z
        return 0.085 * r * towards + relief * (1.1 if relief > 0 else 0.55)

    shade = paint(RADIUS, lambda u, v: (252 + 255 * min(0, light(u, v)),) * 3)
    shine = paint(RADIUS, lambda u, v: (190 * max(0, light(u, v)),) * 3)
    size = (SIDE, SIDE)
    return pygame.transform.smoothscale(shade, size), pygame.transform.smoothscale(shine, size)


@cache
def _clay() -> pygame.Surface:
    rng = Random(4)
    grain = paint(160, lambda u, v: (rng.uniform(245, 255),) * 3)
    return pygame.transform.smoothscale(grain, (SIDE, SIDE))


def _ring(face: pygame.Surface, colour: Colour, radius: float, width: float = 0) -> None:
    pygame.draw.circle(face, colour, (RADIUS, RADIUS), radius * RADIUS, round(width * RADIUS))


def _solid(
    face: pygame.Surface, slope: Callable[[float], float], thickness: float
) -> pygame.Surface:
    """Tilt a face, and carry the colours of its rim down the side of the cylinder."""
    tall, deep = round(SIDE * art.TILT), round(SIDE * thickness)
    wall = pygame.Surface((SIDE, tall + deep), pygame.SRCALPHA)
    for column in range(SIDE):
        x = (column + 0.5) / RADIUS - 1
        y = math.sqrt(1 - x * x)
        red, green, blue, _ = face.get_at(polar(RADIUS, RADIUS * 0.97, math.acos(x)))
        light = 0.46 + 0.47 * max(0, 0.9 * y - 0.42 * x)
        top = round(tall / 2 * (1 + y))
        for row in range(-4, deep):
            # The underside curves into the dark seam that parts one chip from the next.
            seam = 1 - 0.8 * max(0, (row - deep + SEAM) / SEAM) ** 1.3
            wall.set_at((column, top + row), lit((red + 8, green + 8, blue + 8), light * seam))
    shade, shine = _lighting(slope)
    face.blit(shade, special_flags=pygame.BLEND_RGB_MULT)
    face.blit(shine, special_flags=pygame.BLEND_RGB_ADD)
    top_face = pygame.Surface((SIDE, tall), pygame.SRCALPHA)
    pygame.draw.ellipse(top_face, "white", top_face.get_rect())
    tilted = pygame.transform.smoothscale(face, top_face.size)
    top_face.blit(tilted, special_flags=pygame.BLEND_RGB_MULT)
    wall.blit(top_face)
    return pygame.transform.smoothscale(wall, (DIAMETER, round(DIAMETER * (art.TILT + thickness))))


def _blank(colour: Colour) -> pygame.Surface:
    face = pygame.Surface((SIDE, SIDE))
    face.fill(colour)
    return face


def _moulded(body: Colour, spots: Spots, turn: int) -> pygame.Surface:
    """Clay with its inserts, and a diamond pressed in between each two."""
    face = _blank(body)
    bands = spots.bands(turn)
    for start, end, colour in bands:
        arc = [start + (end - start) * step / 8 for step in range(9)]
        outer = [polar(RADIUS, RADIUS * 1.05, angle) for angle in arc]
        inner = [polar(RADIUS, RADIUS * 0.77, angle) for angle in reversed(arc)]
        pygame.draw.polygon(face, colour, outer + inner)
    middle = (bands[0][0] + bands[len(spots.stripes) - 1][1]) / 2
    for spot in range(spots.repeats):
        angle = middle + math.tau * (spot + 0.5) / spots.repeats
        corners = ((0.8, 0), (0.845, 0.06), (0.89, 0), (0.845, -0.06))
        diamond = [polar(RADIUS, RADIUS * r, angle + aside) for r, aside in corners]
        pygame.draw.polygon(face, lit(body, 1.18), [(x + 3, y + 4) for x, y in diamond])
        pygame.draw.polygon(face, lit(body, 0.82), diamond)
    face.blit(_clay(), special_flags=pygame.BLEND_RGB_MULT)
    return face


def flat_chip(value: int, turn: int) -> pygame.Surface:
    """A chip's face from above, unlit."""
    face = _moulded(art.CHIP_COLOURS[value], SPOTS[value], turn)
    _ring(face, GILT, art.INLAY)
    _ring(face, IVORY, art.INLAY - 0.022)
    return face


def chip(value: int, turn: int) -> pygame.Surface:
    """A chip with a blank inlay, on which the game prints a figure."""
    return _solid(flat_chip(value, turn), _chip_slope, art.THICKNESS)


def _tilted(face: pygame.Surface) -> pygame.Surface:
    return pygame.transform.smoothscale(face, (DIAMETER, round(DIAMETER * art.TILT)))


def _clear(colour: Colour) -> pygame.Surface:
    face = pygame.Surface((SIDE, SIDE), pygame.SRCALPHA)
    face.fill((*colour, 0))
    return face


def emblem() -> pygame.Surface:
    """A gilt die, for the inlay of a stack that shows no figure."""
    face = _clear(GILT)
    _ring(face, GILT, 0.54, 0.025)
    die = pygame.Surface((200, 200), pygame.SRCALPHA)
    die.fill((*GILT, 0))
    pygame.draw.rect(die, lit(GILT, 0.92), die.get_rect(), border_radius=36)
    for x, y in product((58, 142), repeat=2):
        pygame.draw.circle(die, IVORY, (x, y), 21)
    die = pygame.transform.rotate(die, 45)
    face.blit(die, die.get_rect(center=(RADIUS, RADIUS)))
    return _tilted(face)


def mate_inlay() -> pygame.Surface:
    """A wide white inlay, to be tinted with a table mate's colour."""
    face = _clear((70, 70, 70))
    _ring(face, (70, 70, 70), art.MATE_INLAY + 0.03)
    _ring(face, (255, 255, 255), art.MATE_INLAY)
    return _tilted(face)


def puck(on: bool) -> pygame.Surface:
    body, ink = ((255, 254, 248), SOOT) if on else ((34, 34, 38), IVORY)
    face = _blank(body)
    _ring(face, ink, 0.86, 0.03)
    stamp(face, "ON" if on else "OFF", Face.BOLD, ink, 0.42 if on else 0.36, 0.64)
    return _solid(face, _puck_slope, 0.22)
