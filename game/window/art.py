"""The sprites at any size: chips, the puck, the flame and the table's materials.

Every surface is cached and shared: copy one before drawing on it.
"""

import math
from collections.abc import Sequence
from functools import lru_cache
from threading import Thread
from typing import NamedTuple

import pygame
from pygame.typing import Point

from game.resources import ASSETS
from game.window.canvas import Piece, centred
from game.window.theme.fonts import lettering
from game.window.theme.values import Colour, Face

SPRITES = ASSETS / "sprites"
# As shares of the diameter: the height that a chip adds to a stack, and the height of its face.
THICKNESS = 9 / 80
TILT = 0.76
INLAY, MATE_INLAY = 0.69, 0.76  # The inlay's share of the diameter.
# Each chip is drawn with its edge spots in this many positions.
TURNS = 4
# The flame's picture is this many times as wide as its base, whose centre is this far down it.
FLAME_ROOM, FLAME_FOOT = 1.6, 0.6

CHIP_COLOURS: dict[int, Colour] = {
    1: (238, 235, 226),
    2: (240, 198, 44),
    5: (212, 34, 50),
    10: (38, 106, 216),
    25: (30, 166, 88),
    100: (36, 36, 41),
    500: (126, 62, 196),
    1000: (242, 124, 28),
}
# Light enough to carry dark figures, and to be read as words on a dark plate.
MATE_COLOURS: tuple[Colour, ...] = (
    (250, 172, 210),
    (128, 226, 226),
    (224, 172, 120),
    (196, 230, 104),
    (186, 194, 214),
)


class Sprite(NamedTuple):
    """A picture, and the pixel in it that is the centre of its lowest disc's face."""

    image: pygame.Surface
    foot: tuple[int, int]

    def on(self, at: Point) -> Piece:
        return Piece(self.image, (round(at[0]) - self.foot[0], round(at[1]) - self.foot[1]))


@lru_cache(maxsize=32)
def texture(name: str) -> pygame.Surface:
    """A file of assets/sprites. The tiles are felt, wood, leather and pyramids.

    The felt is light grey, to be multiplied into a colour.
    """
    loaded = pygame.image.load(SPRITES / f"{name}.png")
    # One pixel format for all keeps blits on SDL's fast path, and needs no display.
    return loaded.convert(pygame.Surface((1, 1), loaded.get_flags() & pygame.SRCALPHA, 32))


def load_ahead() -> None:
    """Decode the first frame's textures on a thread, while the window and the saved game open."""
    names = "icon", "chip-5", "chip-25", "felt", "leather", "wood", "chip-1", "chip-100"
    Thread(target=lambda: list(map(texture, names)), daemon=True).start()


def icon() -> pygame.Surface:
    return texture("icon")


def _scaled(image: pygame.Surface, diameter: int) -> pygame.Surface:
    height = round(diameter * image.height / image.width)
    scaled = pygame.transform.smoothscale(image, (diameter, height))
    # Scaling rounds the alpha down, and the felt's print would show through the chip.
    lost = scaled.copy()
    lost.fill((0, 0, 0, 10), special_flags=pygame.BLEND_RGBA_MULT)
    scaled.blit(lost, special_flags=pygame.BLEND_RGBA_ADD)
    return scaled


@lru_cache(maxsize=256)
def _turned(name: str, diameter: int, turn: int) -> pygame.Surface:
    sheet = texture(name)
    width = sheet.width // TURNS
    return _scaled(sheet.subsurface(turn * width, 0, width, sheet.height), diameter)


def chip(value: int, diameter: int, turn: int = 0) -> pygame.Surface:
    """One chip with no shadow. The centre of its face is `diameter * TILT / 2` from the top."""
    return _turned(f"chip-{value}", diameter, turn % TURNS)


@lru_cache(maxsize=16)
def _blob(strength: int, core: float) -> pygame.Surface:
    """A dark disc that is even out to `core` of its radius and fades to nothing at the rim."""
    radius = 48
    blob = pygame.Surface((2 * radius, 2 * radius), pygame.SRCALPHA)
    blob.fill((0, 0, 0, 0))
    for ring in range(radius - 1, 0, -1):
        fade = max(0.0, (ring / radius - core) / (1 - core))
        alpha = round(strength * math.cos(fade * math.pi / 2) ** 2)
        pygame.draw.circle(blob, (0, 0, 0, alpha), (radius, radius), ring)
    return blob


@lru_cache(maxsize=64)
def shadow(diameter: int) -> pygame.Surface:
    """What a lifted chip of this diameter casts: a third wider than it, to be centred."""
    width = diameter * 4 / 3
    return pygame.transform.smoothscale(_blob(120, 0.4), (width, width * TILT))


@lru_cache(maxsize=32)
def _contact(diameter: int) -> pygame.Surface:
    width = diameter * 1.26
    return pygame.transform.smoothscale(_blob(185, 0.55), (width, width * TILT))


def piled(discs: Sequence[tuple[pygame.Surface, int]], diameter: int, shaded: bool) -> Sprite:
    """Discs from the bottom up, each with how far it sticks out to the right."""
    if not discs:
        return Sprite(pygame.Surface((1, 1), pygame.SRCALPHA), (0, 0))
    face = round(diameter * TILT / 2)
    placed = [
        Piece(disc, (aside - diameter // 2, -face - round(level * diameter * THICKNESS)))
        for level, (disc, aside) in enumerate(discs)
    ]
    if shaded:
        # A taller stack throws its shadow further from the lamp.
        reach = diameter * min(0.11, 0.04 + 0.01 * len(discs))
        floor = discs[0][0].height - 2 * face
        placed.insert(0, centred(_contact(diameter), (reach, floor + reach * 0.5)))
    return joined(placed)


def joined(pieces: Sequence[Piece]) -> Sprite:
    """One sprite from pictures placed around its foot, the first of them at the back."""
    room = pieces[0].rect.unionall([piece.rect for piece in pieces])
    image = pygame.Surface(room.size, pygame.SRCALPHA)
    image.fblits([(piece.image, (piece.at[0] - room.x, piece.at[1] - room.y)) for piece in pieces])
    return Sprite(image, (-room.x, -room.y))


@lru_cache(maxsize=64)
def sized(name: str, width: int) -> pygame.Surface:
    """A file of assets/sprites at this width."""
    return _scaled(texture(name), width)


@lru_cache(maxsize=32)
def puck(on: bool, diameter: int) -> Sprite:
    return piled([(sized("puck-on" if on else "puck-off", diameter), 0)], diameter, shaded=True)


@lru_cache(maxsize=64)
def flame(width: int, figure: str = "") -> Sprite:
    """A flame whose round base is `width` across, with a figure in it. Its foot is that centre."""
    image = sized("flame", round(width * FLAME_ROOM))
    pieces = [Piece(image, (-image.width // 2, -round(image.height * FLAME_FOOT)))]
    if figure:
        words = lettering(figure, Face.NARROW, width * 0.66, (52, 18, 4))
        pieces.append(centred(words, (0, -width * 0.02)))
    return joined(pieces)
