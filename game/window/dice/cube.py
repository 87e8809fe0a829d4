"""Draws one die in any pose, and its shadow.

A rounded cube is eight balls, twelve rods and six plates. Painting those that face the eye, in
that order, needs a fraction of the polygons of a mesh.
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import product
from math import ceil, cos, floor, pi, radians, sin, sqrt, tau
from typing import NamedTuple

import pygame
from pygame import Rect, Vector2, Vector3
from pygame.draw import polygon
from pygame.math import clamp

from game.window.canvas import FAINTEST, Piece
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
# The corners of each face, as numbered by `product(SIGNS, repeat=3)`.
FACES = ((0, 1, 3, 2), (4, 5, 7, 6), (0, 1, 5, 4), (2, 3, 7, 6), (0, 2, 6, 4), (1, 3, 7, 5))
ROUGH_STEPS = 14
HIGH = 0.85  # A die above this moves too fast for its edges to be seen.
LARGE = 130  # pixels; such a die needs less smoothing
SIDE_PIPS_FADE = 0.7


class Detail(NamedTuple):
    """How carefully a die is drawn."""

    over: float  # times its size, to be shrunk
    strips: int  # along an edge
    panes: int  # of light within a face
    pip_sides: int


STILL, TUMBLING, FLYING = Detail(3, 8, 12, 28), Detail(1.5, 3, 1, 12), Detail(1, 2, 1, 10)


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


class Die:
    """The picture of a die over `spot`.

    A `fast` one is rougher. A `still` one is finer, and worth drawing ahead by its `steps`.
    """

    def __init__(
        self,
        axes: Axes,
        numbering: Numbering,
        finish: Finish,
        spot: Vector2,
        height: float,
        size: float,
        *,
        still: bool = False,
        fast: bool = False,
    ) -> None:
        centre = spot + lifted(height, size)
        size *= 1 + GROWTH * (height - 0.5)
        self._detail = STILL if still else FLYING if fast or height > HIGH else TUMBLING
        over = max(1, self._detail.over - (size > LARGE))
        x, y, z = self._axes = [axis.rotate_x_rad(TILT) for axis in axes]
        wide = size * (CORE * (abs(x.x) + abs(y.x) + abs(z.x)) + ROUNDING) + 1
        high = size * (CORE * (abs(x.y) + abs(y.y) + abs(z.y)) + ROUNDING) + 1
        left, top = floor(centre.x - wide), floor(centre.y - high)
        box = Rect(left, top, ceil(centre.x + wide) - left, ceil(centre.y + high) - top)
        box.size = box.w + box.w % 2, box.h + box.h % 2  # So that it enlarges to whole pixels.
        self._canvas = pygame.Surface((box.w * over, box.h * over), pygame.SRCALPHA)
        self._centre, self._size = (centre - (left, top)) * over, size * over
        self._numbering, self._finish, self._fine = numbering, finish, still
        self._flat = [axis.xy * self._size for axis in self._axes]
        self._at, self.steps = box.topleft, self._draw(box.size, size)

    def sprite(self) -> Sprite:
        for _ in self.steps:
            pass
        return Sprite(self._canvas, self._at)

    def _draw(self, box: tuple[int, int], size: float) -> Iterator[None]:
        self._corners()
        for index in range(3):
            self._edges(index)
            yield
        for index, axis in enumerate(self._axes):
            sign = 1 if axis.z > 0 else -1
            self._face(index, sign, face_at(self._numbering, index, sign))
            yield
        if self._canvas.size != box:
            self._canvas = pygame.transform.smoothscale(self._canvas, box)
        self._canvas.blit(_falloff(ceil(size / 8) * 14), special_flags=pygame.BLEND_RGB_MULT)

    def _corners(self) -> None:
        ball = corner(self._finish, max(2, round(2 * ROUNDING * self._size)))
        x, y, z = (axis * (CORE * self._size) for axis in self._axes)
        places = [x * i + y * j + z * k for i, j, k in product(SIGNS, repeat=3)]
        origin = self._centre - Vector2(ball.size) / 2 + (0.5, 0.5)
        self._canvas.fblits([(ball, origin + at.xy) for at in sorted(places, key=lambda at: at.z)])

    def _edges(self, index: int) -> None:
        """Draw the edges that run along one axis."""
        for i, j in SQUARE:
            one, other = self._axes[index - 1] * i, self._axes[index - 2] * j
            if one.z <= 0 and other.z <= 0:
                continue
            u, v, length = self._flat[index - 1] * i, self._flat[index - 2] * j, self._flat[index]
            start, length = self._centre + (u + v - length) * CORE, length * (2 * CORE)
            near, strips = start + u * ROUNDING, []
            for c, s, far_c, far_s in _rod(self._detail.strips):
                normal, far = one * c + other * s, start + u * far_c + v * far_s
                if normal.z > 0:
                    strips.append((normal, far))
                elif not strips:
                    near = far
            # Each is laid over the next from the same side, so that no crack opens between them.
            for normal, far in reversed(strips):
                strip = near, near + length, far + length, far
                polygon(self._canvas, self._polish(normal), strip)

    def _polish(self, normal: Vector3) -> pygame.Color:
        if self._fine:
            return self._finish.polish(normal)
        x, y = round(normal.x * ROUGH_STEPS), round(normal.y * ROUGH_STEPS)
        return _rough_polish(self._finish, x, y)

    def _face(self, index: int, sign: int, number: int) -> None:
        normal = self._axes[index] * sign
        if normal.z < 0.02:
            return
        middle = self._centre + self._flat[index] * (sign / 2)
        u, v = self._flat[index - 1], self._flat[index - 2]
        colour = self._finish.shade(normal)
        plate = [middle + u * (i * CORE) + v * (j * CORE) for i, j in SQUARE]
        polygon(self._canvas, colour, plate)
        self._depths(index, middle, colour, normal)
        self._sheen(plate, colour, normal)
        # Pips fade on the sides, so that only the top face is read.
        upright = clamp((normal.z - 0.38) / 0.4, 0, 1)
        pip = pygame.Color(self._finish.pip).lerp(colour, SIDE_PIPS_FADE * (1 - upright))
        across, down = u * PIP_RADIUS, v * PIP_RADIUS
        ring = [across * c + down * s for c, s in _arc(self._detail.pip_sides, tau)[1:]]
        for i, j in PIPS[number]:
            at = middle + (u * i + v * j) * PIP_SPACING
            if self._fine and upright:
                edge = colour.lerp(self._finish.pip_edge, 0.55)
                polygon(self._canvas, edge, [at + point * 1.1 for point in ring])
            polygon(self._canvas, pip, [at + point for point in ring])

    def _sheen(self, plate: list[Vector2], colour: pygame.Color, normal: Vector3) -> None:
        """Draw the lamp's reflection across the corner of a face that is nearest to it."""
        if normal.z > 0.6 and self._detail is not FLYING:
            near = min(range(4), key=lambda each: plate[each].x + plate[each].y)
            tip, ends = plate[near], (plate[near - 1], plate[near - 3])
            glow = colour.lerp(self._finish.glow, 0.5)
            for reach, strength in ((0.92, 0.2), (0.62, 0.3), (0.34, 0.42)):
                gloss = glow.lerp(WHITE, strength * (normal.z - 0.6))
                patch = tip, tip.lerp(ends[0], reach), tip.lerp(ends[1], reach)
                polygon(self._canvas, gloss, patch)

    def _depths(self, index: int, middle: Vector2, colour: pygame.Color, normal: Vector3) -> None:
        """Draw the far face as seen through the die, shifted by refraction."""
        u, v = self._flat[index - 1], self._flat[index - 2]
        shift_u, shift_v = -0.36 * self._axes[index - 1].z, -0.36 * self._axes[index - 2].z
        layers = self._detail.panes
        strength = self._finish.clarity * lamp_share(normal) * normal.z
        for layer in range(layers):
            depth = (layer + 0.5) / layers
            half = CORE * (1 - 0.4 * depth)
            left = middle + u * clamp(shift_u * depth - half, -CORE, CORE)
            right = middle + u * clamp(shift_u * depth + half, -CORE, CORE)
            up = v * clamp(shift_v * depth - half, -CORE, CORE)
            down = v * clamp(shift_v * depth + half, -CORE, CORE)
            pane = right + down, right + up, left + up, left + down
            glow = colour.lerp(self._finish.glow, strength * (layer + 1) / (layers + 1))
            polygon(self._canvas, glow, pane)


def shadow(axes: Axes, height: float, size: float) -> Sprite:
    """Return a die's shadow about the origin: tight and dark on the felt, fainter as it rises."""
    if height > HIGH:  # Too blurred for its shape to be seen.
        return _high_shadow(round(height), size)
    return _shaped_shadow(axes, height, size)


def cast(shape: Sprite, spot: Vector2, height: float, size: float) -> Sprite:
    """Return a `shadow` where it falls, which is further from `spot` the higher the die is."""
    at = spot + (SLANT * height + (0, 0.5 * sin(TILT))) * size + shape.at
    return Sprite(shape.image, (round(at.x), round(at.y)))


@lru_cache(maxsize=8)
def _high_shadow(height: int, size: float) -> Sprite:
    upright = Vector3(1, 0, 0), Vector3(0, 1, 0), Vector3(0, 0, 1)
    return _shaped_shadow(turned(upright, 0.9, Vector3(1, 1, 0.4)), height + 0.1, size)


def _shaped_shadow(axes: Axes, height: float, size: float) -> Sprite:
    x, y, z = ((axis.xy + SLANT * axis.z) * (SHADOW_GRAIN * 0.48) for axis in axes)
    middle = Vector2(SHADOW_SPAN / 2)
    corners = [middle + x * i + y * j + z * k for i, j, k in product(SIGNS, repeat=3)]
    opacity = 5 * round(30 / (1 + 0.4 * max(0.0, height - 0.5)))
    cells = tuple([(int(across), int(down)) for across, down in corners])
    return _blurred(cells, opacity, 2 if height > 1 else 1, size)


@lru_cache(maxsize=4)
def _blurred(corners: tuple[tuple[int, int], ...], opacity: int, blur: int, size: float) -> Sprite:
    """Return the shadow of a cube with these corners. One serves for several frames."""
    canvas = pygame.Surface((SHADOW_SPAN, SHADOW_SPAN), pygame.SRCALPHA)
    for face in FACES:
        polygon(canvas, (0, 0, 0, opacity), [corners[each] for each in face])
    canvas = pygame.transform.box_blur(pygame.transform.box_blur(canvas, 1), blur)
    used = canvas.get_bounding_rect(FAINTEST).inflate(2, 2).clip(canvas.get_rect())
    cell = size / SHADOW_GRAIN
    image = pygame.transform.smoothscale_by(canvas.subsurface(used), cell)
    left, top = (round((each - SHADOW_SPAN / 2) * cell) for each in used.topleft)
    return Sprite(image, (left, top))
