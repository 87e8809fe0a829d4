"""Draws one die in any pose, and its shadow.

A rounded cube is eight balls, twelve rods and six plates. Painting those that face the eye, in
that order, needs a fraction of the polygons of a mesh.
"""

from functools import cache, lru_cache
from itertools import product
from math import ceil, cos, floor, pi, radians, sin, sqrt, tau
from typing import NamedTuple

import pygame
from pygame import Vector2, Vector3
from pygame.draw import polygon
from pygame.math import clamp

from game.window.canvas import Piece
from game.window.dice.body import CORE, ROUNDING, Axes, turned
from game.window.dice.finish import Finish, corner, lamp_share
from game.window.dice.pips import PIPS, Numbering, face_at
from game.window.theme.values import WHITE

TILT = radians(21)  # of the eye from straight above
GROWTH = 0.075  # for each edge of height
PIP_RADIUS, PIP_SPACING = 0.096, 0.252
SLANT = Vector2(0.2, 0.14)  # how far a shadow falls for each edge of height
SHADOW_GRAIN, SHADOW_SPAN = 14, 32  # cells to an edge and across: it is drawn small and stretched
SIGNS = (1, -1)
SQUARE = ((1, 1), (1, -1), (-1, -1), (-1, 1))
ROUGH_STEPS = 14
HIGH = 0.85  # A die above this moves too fast for its edges to be seen.
LARGE = 130  # pixels; such a die needs less smoothing
SIDE_PIPS_FADE = 0.7


class Detail(NamedTuple):
    """How carefully a die is drawn."""

    over: int  # times its size, to be shrunk
    strips: int  # along an edge
    panes: int  # of light within a face
    pip_sides: int


STILL, TUMBLING, FLYING = Detail(3, 8, 12, 28), Detail(2, 3, 2, 12), Detail(1, 2, 1, 10)


class Sprite(NamedTuple):
    image: pygame.Surface  # with premultiplied alpha
    at: tuple[int, int]

    def piece(self, opacity: float = 1.0) -> Piece:
        image = self.image
        if opacity < 1:
            image = image.copy()
            image.fill([round(255 * opacity)] * 4, special_flags=pygame.BLEND_RGBA_MULT)
        return Piece(image, self.at, pygame.BLEND_PREMULTIPLIED)


def lifted(height: float, size: float) -> Vector2:
    """How far from its place at rest a die appears when its centre is `height` edges up."""
    return Vector2(0, -(height - 0.5) * size * sin(TILT))


def die(
    axes: Axes,
    numbering: Numbering,
    finish: Finish,
    spot: Vector2,
    height: float,
    size: float,
    *,
    still: bool = False,
) -> Sprite:
    """Draw the die over `spot`, in higher quality when it is at rest."""
    centre = spot + lifted(height, size)
    size *= 1 + GROWTH * (height - 0.5)
    detail = STILL if still else FLYING if height > HIGH else TUMBLING
    over = detail.over - (size > LARGE and detail.over > 1)
    seen = [axis.rotate_x_rad(TILT) for axis in axes]
    half = [size * (CORE * sum(abs(axis[way]) for axis in seen) + ROUNDING) + 1 for way in (0, 1)]
    left, top = floor(centre.x - half[0]), floor(centre.y - half[1])
    box = ceil(centre.x + half[0]) - left, ceil(centre.y + half[1]) - top
    canvas = pygame.Surface((box[0] * over, box[1] * over), pygame.SRCALPHA)
    painter = _Painter(canvas, (centre - (left, top)) * over, size * over, seen, finish, detail)
    painter.corners()
    painter.edges()
    for index, axis in enumerate(seen):
        sign = 1 if axis.z > 0 else -1
        painter.face(index, sign, face_at(numbering, index, sign))
    image = pygame.transform.smoothscale(canvas, box) if over > 1 else canvas
    image.blit(_falloff(ceil(size / 8) * 14), (0, 0), special_flags=pygame.BLEND_RGB_MULT)
    return Sprite(image, (left, top))


@lru_cache(maxsize=16)
def _falloff(pixels: int) -> pygame.Surface:
    """Return the shading that dims a flat face away from the lamp."""
    seed = pygame.Surface((2, 2), pygame.SRCALPHA)
    for place, level in (((0, 0), 255), ((1, 0), 246), ((0, 1), 242), ((1, 1), 205)):
        seed.set_at(place, (level, level, level))
    return pygame.transform.smoothscale(seed, (pixels, pixels))


@cache
def _arc(steps: int, sweep: float) -> list[tuple[float, float]]:
    return [(cos(sweep * step / steps), sin(sweep * step / steps)) for step in range(steps + 1)]


@cache
def _rod(strips: int) -> list[tuple[float, float, float, float]]:
    """Return each strip of an edge: the direction that it faces, and where it ends."""
    arc = _arc(2 * strips, pi / 2)
    return [
        (*middle, c * ROUNDING, s * ROUNDING)
        for middle, (c, s) in zip(arc[1::2], arc[2::2], strict=True)
    ]


@cache
def _rough_polish(finish: Finish, x: int, y: int) -> pygame.Color:
    """Return a cached approximation of `Finish.polish`, for a moving die."""
    across = Vector2(x, y) / ROUGH_STEPS
    return finish.polish(Vector3(across.x, across.y, sqrt(max(0, 1 - across.length_squared()))))


class _Painter:
    def __init__(
        self,
        canvas: pygame.Surface,
        centre: Vector2,
        size: float,
        axes: list[Vector3],
        finish: Finish,
        detail: Detail,
    ) -> None:
        self.canvas, self.centre, self.size = canvas, centre, size
        self.axes, self.finish, self.detail = axes, finish, detail
        self.fine = detail is STILL
        self.flat = [axis.xy * size for axis in axes]

    def corners(self) -> None:
        ball = corner(self.finish, max(2, round(2 * ROUNDING * self.size)))
        x, y, z = (axis * (CORE * self.size) for axis in self.axes)
        places = [x * i + y * j + z * k for i, j, k in product(SIGNS, repeat=3)]
        origin = self.centre - Vector2(ball.size) / 2 + (0.5, 0.5)
        self.canvas.fblits([(ball, origin + at.xy) for at in sorted(places, key=lambda at: at.z)])

    def edges(self) -> None:
        for index, (i, j) in product(range(3), SQUARE):
            one, other = self.axes[index - 1] * i, self.axes[index - 2] * j
            if one.z <= 0 and other.z <= 0:
                continue
            u, v, length = self.flat[index - 1] * i, self.flat[index - 2] * j, self.flat[index]
            start, length = self.centre + (u + v - length) * CORE, length * (2 * CORE)
            near = start + u * ROUNDING
            for c, s, far_c, far_s in _rod(self.detail.strips):
                normal, far = one * c + other * s, start + u * far_c + v * far_s
                x, y, z = normal * ROUGH_STEPS
                if z > 0:
                    colour = (
                        self.finish.polish(normal)
                        if self.fine
                        else _rough_polish(self.finish, round(x), round(y))
                    )
                    polygon(self.canvas, colour, (near, near + length, far + length, far))
                near = far

    def face(self, index: int, sign: int, number: int) -> None:
        normal = self.axes[index] * sign
        if normal.z < 0.02:
            return
        middle = self.centre + self.flat[index] * (sign / 2)
        u, v = self.flat[index - 1], self.flat[index - 2]
        colour = self.finish.shade(normal)
        plate = [middle + u * (i * CORE) + v * (j * CORE) for i, j in SQUARE]
        polygon(self.canvas, colour, plate)
        self._depths(index, middle, colour, normal)
        self._sheen(plate, colour, normal)
        # Pips fade on the sides, so that only the top face is read.
        upright = clamp((normal.z - 0.38) / 0.4, 0, 1)
        pip = pygame.Color(self.finish.pip).lerp(colour, SIDE_PIPS_FADE * (1 - upright))
        across, down = u * PIP_RADIUS, v * PIP_RADIUS
        ring = [across * c + down * s for c, s in _arc(self.detail.pip_sides, tau)[1:]]
        for i, j in PIPS[number]:
            at = middle + (u * i + v * j) * PIP_SPACING
            if self.fine and upright:
                edge = colour.lerp(self.finish.pip_edge, 0.55)
                polygon(self.canvas, edge, [at + point * 1.1 for point in ring])
            polygon(self.canvas, pip, [at + point for point in ring])

    def _sheen(self, plate: list[Vector2], colour: pygame.Color, normal: Vector3) -> None:
        """Draw the lamp's reflection across the corner of a face that is nearest to it."""
        if normal.z > 0.6 and self.detail is not FLYING:
            near = min(range(4), key=lambda each: plate[each].x + plate[each].y)
            tip, ends = plate[near], (plate[near - 1], plate[near - 3])
            glow = colour.lerp(self.finish.glow, 0.5)
            for reach, strength in ((0.92, 0.2), (0.62, 0.3), (0.34, 0.42)):
                gloss = glow.lerp(WHITE, strength * (normal.z - 0.6))
                patch = tip, tip.lerp(ends[0], reach), tip.lerp(ends[1], reach)
                polygon(self.canvas, gloss, patch)

    def _depths(self, index: int, middle: Vector2, colour: pygame.Color, normal: Vector3) -> None:
        """Draw the far face as seen through the die, shifted by refraction."""
        u, v = self.flat[index - 1], self.flat[index - 2]
        shift_u, shift_v = -0.36 * self.axes[index - 1].z, -0.36 * self.axes[index - 2].z
        layers = self.detail.panes
        strength = self.finish.clarity * lamp_share(normal) * normal.z
        for layer in range(layers):
            depth = (layer + 0.5) / layers
            half = CORE * (1 - 0.4 * depth)
            left = middle + u * clamp(shift_u * depth - half, -CORE, CORE)
            right = middle + u * clamp(shift_u * depth + half, -CORE, CORE)
            up = v * clamp(shift_v * depth - half, -CORE, CORE)
            down = v * clamp(shift_v * depth + half, -CORE, CORE)
            pane = right + down, right + up, left + up, left + down
            glow = colour.lerp(self.finish.glow, strength * (layer + 1) / (layers + 1))
            polygon(self.canvas, glow, pane)


def shadow(axes: Axes, spot: Vector2, height: float, size: float) -> Sprite:
    """Tight and dark under a die on the felt; fainter and further off as it rises."""
    if height > HIGH:  # Too blurred for its shape to be seen.
        image = _high_shadow(round(height), size)
    else:
        image = _shadow_image(axes, height, size)
    at = spot + (SLANT * height + (0, 0.5 * sin(TILT))) * size - Vector2(image.size) / 2
    return Sprite(image, (round(at.x), round(at.y)))


@lru_cache(maxsize=8)
def _high_shadow(height: int, size: float) -> pygame.Surface:
    upright = Vector3(1, 0, 0), Vector3(0, 1, 0), Vector3(0, 0, 1)
    return _shadow_image(turned(upright, 0.9, Vector3(1, 1, 0.4)), height + 0.1, size)


def _shadow_image(axes: Axes, height: float, size: float) -> pygame.Surface:
    cast = [(axis.xy + SLANT * axis.z) * (SHADOW_GRAIN * 0.48) for axis in axes]
    canvas = pygame.Surface((SHADOW_SPAN, SHADOW_SPAN), pygame.SRCALPHA)
    middle = Vector2(SHADOW_SPAN / 2)
    colour = (0, 0, 0, round(150 / (1 + 0.4 * max(0.0, height - 0.5))))
    for index, sign in product(range(3), SIGNS):
        side = middle + cast[index] * sign
        u, v = cast[index - 1], cast[index - 2]
        polygon(canvas, colour, [side + u * i + v * j for i, j in SQUARE])
    canvas = pygame.transform.box_blur(pygame.transform.box_blur(canvas, 1), 2 if height > 1 else 1)
    pixels = round(size * SHADOW_SPAN / SHADOW_GRAIN)
    return pygame.transform.smoothscale(canvas, (pixels, pixels))
