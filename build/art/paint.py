"""Brushes that the sprites share: per-pixel painting, seamless noise, colour and lettering."""

import math
from collections.abc import Callable, Sequence
from random import Random

import pygame

from game.window.theme.fonts import font
from game.window.theme.values import Colour, Face

Field = Callable[[float, float], float]
# The lamp hangs above the table, a little to the left and to the far side.
LAMP = pygame.Vector3(-0.42, -0.56, 0.72).normalize()


def paint(size: int, shade: Callable[[float, float], Sequence[float]]) -> pygame.Surface:
    """A square whose colour is `shade(u, v)`, with u and v running from 0 to 1."""
    steps = [(i + 0.5) / size for i in range(size)]
    data = bytes(min(255, max(0, round(c))) for v in steps for u in steps for c in shade(u, v))
    return pygame.image.frombytes(data, (size, size), "RGB")


def noise(rng: Random, across: int, down: int) -> Field:
    """Smooth noise between -1 and 1 that repeats once in each direction."""
    grid = [[rng.uniform(-1, 1) for _ in range(across)] for _ in range(down)]

    def at(u: float, v: float) -> float:
        (x, s), (y, t) = divmod(u * across, 1), divmod(v * down, 1)
        s, t = s * s * (3 - 2 * s), t * t * (3 - 2 * t)
        left, right = int(x) % across, int(x + 1) % across
        top, bottom = grid[int(y) % down], grid[int(y + 1) % down]
        upper = top[left] + (top[right] - top[left]) * s
        return upper + (bottom[left] + (bottom[right] - bottom[left]) * s - upper) * t

    return at


def lit(colour: Colour, light: float) -> Colour:
    red, green, blue = (min(255, round(c * light)) for c in colour)
    return red, green, blue


def polar(centre: float, radius: float, angle: float) -> tuple[float, float]:
    return centre + radius * math.cos(angle), centre + radius * math.sin(angle)


def stamp(
    target: pygame.Surface, text: str, face: Face, colour: Colour, height: float, room: float
) -> None:
    """Letter the middle of `target`. Sizes are shares of its width; wide words are condensed."""
    ink = font(face, 400).render(text, True, colour)
    ink = ink.subsurface(ink.get_bounding_rect())
    side = target.width
    width = min(room, height * ink.width / ink.height)
    ink = pygame.transform.smoothscale(ink, (round(width * side), round(height * side)))
    target.blit(ink, ink.get_rect(center=target.get_rect().center))
