"""The two materials, and how the lamp over the table lights them."""

from dataclasses import dataclass
from functools import lru_cache
from math import sqrt

import pygame
from pygame import Vector3

from game.window.theme.values import WHITE, Colour

# Directions as the eye sees them: x right, y down, z towards the player.
LAMP = Vector3(-0.42, -0.52, 0.74).normalize()
GLINT = Vector3(-0.3, -0.5, 0.81).normalize()


@dataclass(frozen=True, eq=False)
class Finish:
    shaded: Colour
    lit: Colour
    rim: Colour  # light that leaves by the edges, or comes up from the felt
    glow: Colour  # light that has been through the die
    clarity: float
    pip: Colour
    pip_edge: Colour

    def shade(self, normal: Vector3) -> pygame.Color:
        colour = pygame.Color(self.shaded).lerp(self.lit, lamp_share(normal))
        colour = colour.lerp(self.rim, 0.7 * (1 - min(1.0, abs(normal.z))) ** 2)
        return colour.lerp(WHITE, 0.14 * max(0.0, normal * GLINT) ** 24)

    def polish(self, normal: Vector3) -> pygame.Color:
        """Return a curved edge's colour, with reflections that would flash on a flat face."""
        ring = max(0.0, 1 - abs(normal.z - 0.78) / 0.13)
        gloss = ring * (0.2 + 0.6 * max(0.0, normal * LAMP) ** 4)
        return self.shade(normal).lerp(WHITE, gloss)


def lamp_share(normal: Vector3) -> float:
    """How much of the lamp a surface gets, from 0 to 1."""
    return min(1.0, max(0.0, 0.26 + 0.78 * (normal * LAMP)))


IVORY = Finish(
    (146, 134, 112),
    (255, 251, 236),
    (158, 164, 140),
    (255, 255, 248),
    0.3,
    (20, 18, 20),
    (92, 84, 74),
)
RUBY = Finish(
    (70, 0, 12), (190, 8, 30), (226, 34, 44), (255, 44, 48), 0.8, (255, 253, 248), (112, 0, 14)
)


def finish_for(dark: bool) -> Finish:
    return RUBY if dark else IVORY


@lru_cache(maxsize=2)
def _lit_ball(finish: Finish) -> pygame.Surface:
    ball = pygame.Surface((20, 20), pygame.SRCALPHA)
    for row in range(20):
        for column in range(20):
            x, y = (column - 9.5) / 10, (row - 9.5) / 10
            normal = Vector3(x, y, sqrt(max(0.0, 1 - x * x - y * y))).normalize()
            ball.set_at((column, row), finish.polish(normal))
    return ball


@lru_cache(maxsize=64)
def corner(finish: Finish, pixels: int) -> pygame.Surface:
    """Draw a die's corner as a lit ball, which looks the same at any rotation."""
    ball = pygame.Surface((pixels, pixels), pygame.SRCALPHA)
    pygame.draw.ellipse(ball, WHITE, ball.get_rect())
    lit = pygame.transform.smoothscale(_lit_ball(finish), ball.size)
    ball.blit(lit, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return ball
