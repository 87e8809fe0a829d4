"""Ray-trace Home's picture of dice and chips. Run it with a Python that has pygame-ce and numpy."""

import math
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from art import discs
from art.paint import stamp

from game.window import art
from game.window.dice.pips import PIPS, Numbering, face_at, numberings
from game.window.theme.fonts import font
from game.window.theme.values import NIGHT, Face

Array = NDArray[Any]

DESIGN = 1920, 600  # The part of a 1920x1080 screen that the picture covers.
SCALE, OVERSAMPLING = 4 / 3, 1.5
# Lengths are half a die's side. The camera looks at the origin, which is at AIM on the screen.
EYE, AIM, FOCAL = np.array([0.0, -19.0, 16.5]), (1432, 362), 2020
LAMP = np.array([-0.42, 0.18, 0.89])
CHIP_RADIUS, CHIP_HEIGHT = 1.62, 0.3
CLOTH_LEFT, CLOTH_FAR, CLOTH_SIZE, CLOTH_PIXELS = -24, 10, (34, 17), 64
RESIN, GLASS = np.array([0.56, 0.002, 0.008]), 1.5


def normalised(vectors: Array) -> Array:
    return np.asarray(vectors / np.linalg.norm(vectors, axis=-1, keepdims=True))


def ramp(values: Array, low: float, high: float) -> Array:
    """Return 0 at `low` and 1 at `high`, with a smooth step between."""
    share = np.clip((values - low) / (high - low), 0, 1)
    return np.asarray(share * share * (3 - 2 * share))


def linear(surface: pygame.Surface) -> Array:
    return (pygame.surfarray.array3d(surface).astype(np.float32) / 255) ** 2.2


def sample(image: Array, x: Array, y: Array) -> Array:
    """Return an image's colours at shares of its width and height, interpolated."""
    x, y = (np.clip(v * n, 0, n - 1.001) for v, n in zip((x, y), image.shape, strict=False))
    i, j = x.astype(int), y.astype(int)
    s, t = (x - i)[:, None], (y - j)[:, None]
    upper, lower = (image[i, row] * (1 - s) + image[i + 1, row] * s for row in (j, j + 1))
    return np.asarray(upper * (1 - t) + lower * t)


def turned(degrees: float) -> Array:
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return np.array([[cos, -sin, 0], [sin, cos, 0], [0, 0, 1]])


def shine(rays: Array, normals: Array) -> Array:
    """Return the light that a polished surface reflects: two lamps over a green floor."""
    facing = -(rays * normals).sum(-1, keepdims=True)
    away = rays + 2 * facing * normals
    lamps = 26 * ramp(away @ LAMP, 0.86, 0.97) + 9 * ramp(away @ [0.75, -0.45, 0.48], 0.8, 0.98)
    sky = lamps + 1.5 * ramp(away @ [-0.3, 0.7, 0.65], 0.9, 1)
    room = sky[:, None] + (away[:, 2:] < 0) * np.array([0, 0.05, 0.025])
    return np.asarray(room * (0.04 + 0.96 * (1 - np.clip(facing, 0, 1)) ** 5))


class Die(NamedTuple):
    x: float
    y: float
    degrees: float
    numbering: Numbering

    def local(self, points: Array) -> Array:
        return np.asarray((points - (self.x, self.y, 1)) @ turned(self.degrees))

    def distance(self, origins: Array, rays: Array) -> Array:
        start, along = self.local(origins), rays @ turned(self.degrees)
        ends = (-1 - start) / along, (1 - start) / along
        near, far = np.minimum(*ends).max(-1), np.maximum(*ends).min(-1)
        return np.where((near < far) & (far > 0), near, np.inf)

    def pips(self, points: Array) -> Array:
        """Return how much of each point of the surface is covered by a pip."""
        cover, axes = np.zeros(len(points)), np.abs(points).argmax(-1)
        for axis, sign in ((axis, sign) for axis in range(3) for sign in (-1, 1)):
            here = (axes == axis) & (points[:, axis] * sign > 0)
            flat = np.delete(points[here], axis, 1)
            for pip in PIPS[face_at(self.numbering, axis, sign)]:
                cover[here] += ramp(
                    np.linalg.norm(flat - np.multiply(pip, 0.55), axis=1), 0.2, 0.185
                )
        return cover[:, None]

    def within(self, points: Array, rays: Array) -> Array:
        """Return the light that comes through the resin, over three inner reflections."""
        light, strength = np.zeros((len(points), 3)), np.ones((len(points), 1))
        for _ in range(3):
            lengths = (np.sign(rays) - points) / rays
            length = lengths.min(-1, keepdims=True)
            points = points + rays * length
            strength = strength * np.exp(-0.26 * length)
            edge = ramp(np.sort(np.abs(points))[:, 1:2], 0.72, 1)
            glow = 0.16 + 0.5 * ramp(points @ [0.6, -0.5, -0.6], -0.6, 1.4)[:, None] + 0.34 * edge
            pips = self.pips(points)
            light += strength * (RESIN * glow + pips * [0.36, 0.014, 0.016])
            strength = strength * 0.55 * (1 - pips)
            rays = np.where(lengths == length, -rays, rays)
        return light

    def colour(self, points: Array, rays: Array) -> Array:
        spin, at = turned(self.degrees), self.local(points)
        rounded = normalised(at - np.clip(at, -0.91, 0.91))
        along, normals = rays @ spin, rounded @ spin.T
        facing = -(along * rounded).sum(-1, keepdims=True)
        bent = along / GLASS + rounded * (facing / GLASS - np.sqrt(1 - (1 - facing**2) / GLASS**2))
        lit = np.clip(normals @ LAMP, 0, 1)[:, None]
        body = self.within(at * 0.999, bent) * (0.72 + 0.5 * lit) + RESIN * 0.55 * lit
        pips = self.pips(at)
        paint = np.array([0.95, 0.91, 0.82]) * (0.56 + 0.5 * lit)
        return np.asarray(body * (1 - pips) + paint * pips + shine(rays, normals) * (1 - pips))


class Chip(NamedTuple):
    x: float
    y: float
    level: int
    degrees: float
    face: Array

    def local(self, points: Array) -> Array:
        centre = self.x, self.y, (self.level + 0.5) * CHIP_HEIGHT
        return np.asarray((points - centre) / (CHIP_RADIUS, CHIP_RADIUS, CHIP_HEIGHT / 2))

    def distance(self, origins: Array, rays: Array) -> Array:
        start, along = self.local(origins), rays / (CHIP_RADIUS, CHIP_RADIUS, CHIP_HEIGHT / 2)
        a, b = (along[..., :2] ** 2).sum(-1), (start * along)[..., :2].sum(-1)
        square = b * b - a * ((start[..., :2] ** 2).sum(-1) - 1)
        root = np.sqrt(np.maximum(square, 0))
        caps = [(side - start[..., 2]) / along[..., 2] for side in (-1, 1)]
        near = np.maximum((-b - root) / a, np.minimum(*caps))
        far = np.minimum((-b + root) / a, np.maximum(*caps))
        return np.where((square > 0) & (near < far) & (far > 0), near, np.inf)

    def colour(self, points: Array, rays: Array) -> Array:
        at = self.local(points)
        radius = np.linalg.norm(at[:, :2], axis=1)
        flat = at @ turned(self.degrees) * 0.485
        clay = sample(self.face, 0.5 + flat[:, 0], 0.5 - flat[:, 1])
        outward = at[:, :2] / radius[:, None] * ramp(radius, 0.955, 1)[:, None]
        upward = np.sign(at[:, 2]) * ramp(np.abs(at[:, 2]), 0.55, 1)
        normals = normalised(np.column_stack([outward, upward]))
        light = 0.1 + 0.88 * np.clip(normals @ LAMP, 0, 1)
        light += 0.36 * np.clip(normals @ [-0.45, -0.89, 0], 0, 1)
        light *= (1 - 0.9 * ramp(at[:, 2], -0.55, -1)) * (1 - 0.1 * at[:, 0])
        sheen = 0.035 * np.clip(normalised(LAMP - rays) * normals, -1, 1).sum(-1).clip(0) ** 14
        return np.asarray(clay * light[:, None] + sheen[:, None])


def stack(value: int, x: float, y: float, count: int) -> list[Chip]:
    face = discs.flat_chip(value, 0)
    stamp(face, str(value), Face.FELT, discs.SOOT, 0.27 if value < 100 else 0.22, 0.54)
    colours, rng = linear(face), np.random.default_rng(value)
    turns = [*rng.uniform(0, 360, count - 1), 8]
    slips = rng.uniform(-0.06, 0.06, (count, 2))
    return [Chip(x + dx, y + dy, n, turns[n], colours) for n, (dx, dy) in enumerate(slips)]


def printed_cloth() -> Array:
    """Return the felt from above, with the box of the six."""
    size = [side * CLOTH_PIXELS for side in CLOTH_SIZE]
    cloth, ink = pygame.Surface(size), pygame.Surface((1900, 900), pygame.SRCALPHA)
    cloth.fill((6, 122, 76))
    line = 226, 232, 208, 190
    for ends in (((420, 380), (1900, 380)), ((0, 850), (1900, 850))):
        pygame.draw.line(ink, line, *ends, 7)
    for x in (420, 900, 1380):
        pygame.draw.line(ink, line, (x, 0), (x, 380), 7)
    letters = font(Face.FELT, 130).render("SIX", True, (240, 200, 96))
    ink.blit(letters, letters.get_rect(center=(640, 268)))
    ink.fill((255, 255, 255, 170), special_flags=pygame.BLEND_RGBA_MULT)
    ink = pygame.transform.rotozoom(ink, 14, 1)
    cloth.blit(ink, ink.get_rect(center=((3.6 - CLOTH_LEFT) * CLOTH_PIXELS, 6.9 * CLOTH_PIXELS)))
    nap = np.random.default_rng(1).normal(1, 0.1, (*size, 1)).astype(np.float32)
    return np.asarray(linear(cloth) * nap)


def shadows(solids: Sequence[Die | Chip]) -> Array:
    """Return the share of the light that reaches each part of the cloth."""
    x, y = np.meshgrid(*(np.arange(0, side, 1 / 14) for side in CLOTH_SIZE), indexing="ij")
    points = np.stack([CLOTH_LEFT + x, CLOTH_FAR - y, np.full_like(x, 0.01)], -1)
    near = points[..., 0] > -9
    light, rng, samples = np.ones(points.shape), np.random.default_rng(2), 96
    for number in range(samples):
        # A third of the light comes from all round, and darkens the cloth where things touch it.
        ray = LAMP + rng.normal(0, 0.1, 3) if number % 3 else rng.normal(0, 1, 3)
        ray[2] = abs(ray[2])
        blocked = np.zeros((near.sum(), 3))
        for solid in solids:
            hit = np.isfinite(solid.distance(points[near], ray))
            blocked[hit] = 0.97
        light[near] -= blocked / samples
    return light


def render() -> pygame.Surface:
    dice = [
        Die(-3.5, -0.25, -27, numberings(3, 2, 1)[1]),
        Die(-0.35, 0.35, 31, numberings(3, 2, 1)[2]),
    ]
    solids: list[Die | Chip] = [*dice, *stack(100, 3.45, 0.3, 5)]
    size = [round(side * SCALE * OVERSAMPLING) for side in DESIGN]
    across = (np.linspace(0, side, n) for side, n in zip(DESIGN, size, strict=True))
    x, y = (each.ravel() for each in np.meshgrid(*across, indexing="ij"))
    ahead, right = normalised(-EYE), np.array([1, 0, 0])
    rays = np.outer(x - AIM[0], right) + np.outer(AIM[1] - y, np.cross(right, ahead))
    rays = normalised(rays + FOCAL * ahead)
    depth = -EYE[2] / rays[:, 2]
    floor = EYE + rays * depth[:, None]
    on_cloth = (floor[:, 0] - CLOTH_LEFT) / CLOTH_SIZE[0], (CLOTH_FAR - floor[:, 1]) / CLOTH_SIZE[1]
    pool = np.exp(-(((x - 1370) / 520) ** 2) - ((y - 270) / 235) ** 2)
    colours = sample(printed_cloth(), *on_cloth) * sample(shadows(solids), *on_cloth)
    for die in dice:  # The lamp shines through a die, into its shadow.
        off = floor[:, :2] - (die.x + 0.95, die.y - 0.75)
        colours += np.outer(np.exp(-(off**2).sum(-1) / 0.55), (0.11, 0, 0.002))
    colours *= (1.05 * pool + 0.012)[:, None]
    for solid in solids:
        close = np.flatnonzero((np.abs(x - AIM[0] - solid.x * 82) < 200) & (y < 520))
        distance = solid.distance(EYE, rays[close])
        hit, distance = close[distance < depth[close]], distance[distance < depth[close]]
        depth[hit] = distance
        colours[hit] = solid.colour(EYE + rays[hit] * distance[:, None], rays[hit])
    # The cloth fades into the screen's ground at the picture's sides and foot.
    inside = ramp(x, 0, 700) * ramp(x, 1920, 1680) * ramp(y, 590, 440)
    inside = np.where(depth < -EYE[2] / rays[:, 2], 1, inside)[:, None]
    shown = np.clip(colours, 0, 1) ** (1 / 2.2) * 255 * inside + np.multiply(NIGHT, 1 - inside)
    image = pygame.surfarray.make_surface(shown.round().astype(np.uint8).reshape(*size, 3))
    return pygame.transform.smoothscale_by(image, 1 / OVERSAMPLING)


if __name__ == "__main__":
    pygame.font.init()
    pygame.image.save(render(), art.SPRITES / "hero.jpg")
