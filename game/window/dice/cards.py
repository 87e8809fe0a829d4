"""The diceless deal: a card from each pack slides in face down and is turned over."""

import random
from collections.abc import Iterator
from itertools import product
from math import cos, pi, sin

import pygame
from pygame import Vector2

from game.window.canvas import Piece
from game.window.dice.card_art import ASPECT, back, front
from game.window.dice.cube import Sprite
from game.window.dice.toss import Arena, Knock, Point

SLIDE, SLIDE_GAP = 0.55, 0.16
FIRST_FLIP, FLIP, FLIP_GAP = 0.72, 0.42, 0.3
SHARP = 240  # a card that has stopped is shrunk from art this wide, as turning it blurs it
PERSPECTIVE = 0.2
STRIP = 2


class CardToss:
    def __init__(self, rng: random.Random, faces: tuple[int, ...], dark: bool) -> None:
        self.faces, self._dark = faces, dark
        self.duration = FIRST_FLIP + FLIP_GAP * (len(faces) - 1) + FLIP
        packs = range(len(faces))
        self.knocks = [
            Knock(SLIDE_GAP * pack, "slide", rng.uniform(0.6, 0.9), 0.4) for pack in packs
        ]
        self.knocks += [
            Knock(FIRST_FLIP + FLIP_GAP * pack + FLIP * 0.8, "flip", rng.uniform(0.6, 0.9), -0.3)
            for pack in packs
        ]
        self._drift = rng.uniform(-0.25, 0.25)
        self._angles = [rng.uniform(-5, 5) for _ in packs]
        self._twists = [rng.uniform(50, 130) for _ in packs]
        self._lying: dict[int, tuple[tuple[float, ...], tuple[Sprite, Sprite]]] = {}

    def pieces(self, arena: Arena, time: float) -> list[Piece]:
        pieces = []
        for pack in range(len(self.faces)):
            if (dealt := time - SLIDE_GAP * pack) > 0:
                turn = min(1.0, max(0.0, (time - FIRST_FLIP - FLIP_GAP * pack) / FLIP))
                turn = 1.0 if time >= self.duration else turn * turn * (3 - 2 * turn)
                sprites = self._sprites(pack, arena, (1 - min(1.0, dealt / SLIDE)) ** 3, turn)
                pieces += [sprite.piece(min(1.0, dealt / 0.06)) for sprite in sprites]
        return pieces

    def draw_ahead(self, arena: Arena) -> Iterator[None]:
        for turn, (pack, face) in product((0.5, 1), enumerate(self.faces)):
            front(face, pack, self._dark, _detail(_width(arena), turn))
            yield

    def rect(self, arena: Arena) -> pygame.Rect:
        width = _width(arena)
        first, *others = (
            pygame.Rect(self._place(pack, arena), (0, 0)).inflate(width * 1.1, width * 1.46)
            for pack in range(len(self.faces))
        )
        return first.unionall(others)

    def hook(self, arena: Arena) -> Point:
        x, y = self._place(0, arena)
        return x, y

    def draw_back(self, home: Point, share: float) -> None:
        """Cards lie where they were dealt until the next deal."""

    def _place(self, pack: int, arena: Arena) -> Vector2:
        aside = (pack - (len(self.faces) - 1) / 2) * 1.25 + self._drift
        return Vector2(arena.rest.center) + Vector2(aside * _width(arena), 0)

    def _sprites(self, pack: int, arena: Arena, to_go: float, turn: float) -> tuple[Sprite, Sprite]:
        width = _width(arena)
        shoe = Vector2(arena.bounds.right - width, arena.bounds.centery)
        spot = self._place(pack, arena).lerp(shoe, to_go)
        key = (*spot, width, turn)
        if pack not in self._lying or self._lying[pack][0] != key:
            if turn < 0.5:
                art = back(pack, self._dark, width)
            else:
                art = front(self.faces[pack], pack, self._dark, _detail(width, turn))
            angle = self._angles[pack] + self._twists[pack] * to_go
            self._lying[pack] = (key, _posed(art, width, spot, angle, turn))
        return self._lying[pack][1]


def _width(arena: Arena) -> int:
    return max(8, round(min(arena.size * 1.7, arena.rest.height / 1.5)))


def _detail(width: int, turn: float) -> int:
    """Return the width at which a card's face is drawn, before it is posed."""
    return max(width, min(2 * width, SHARP)) if turn == 1 else width


def _posed(
    art: pygame.Surface, width: int, spot: Vector2, angle: float, turn: float
) -> tuple[Sprite, Sprite]:
    """The shadow and the card, `turn` of the way through being turned over."""
    lift = sin(pi * turn)
    zoom = (1 + 0.14 * lift) * width / art.width
    if 0 < turn < 1:
        art = _foreshortened(art, turn)
    padded = pygame.Surface(Vector2(art.size) + Vector2(6), pygame.SRCALPHA)  # for a smooth edge
    padded.blit(art, (3, 3), special_flags=pygame.BLEND_RGBA_ADD)
    card = pygame.transform.rotozoom(padded, angle, zoom)
    grain = width / 20
    small = pygame.Surface(Vector2(card.size) / grain + (4, 4), pygame.SRCALPHA)
    half = Vector2(9.4 * abs(cos(pi * turn)) + lift, 9.5 * ASPECT)
    outline = [
        Vector2(half.x * i, half.y * j).rotate(-angle) + Vector2(small.size) / 2
        for i, j in ((1, 1), (1, -1), (-1, -1), (-1, 1))
    ]
    pygame.draw.polygon(small, (0, 0, 0, round(115 - 45 * lift)), outline)
    shadow = pygame.transform.smoothscale_by(pygame.transform.box_blur(small, 1), grain)
    fall = Vector2(width * (0.02 + 0.2 * lift))
    return (
        Sprite(shadow, shadow.get_rect(center=spot + fall).topleft),
        Sprite(card, card.get_rect(center=spot - (0, 0.15 * width * lift)).topleft),
    )


def _foreshortened(art: pygame.Surface, turn: float) -> pygame.Surface:
    """The card on its long edge: narrower, dimmer, and taller at the side nearer the eye."""
    lift = sin(pi * turn)
    width = max(2, round(art.width * abs(cos(pi * turn))))
    narrow = pygame.transform.smoothscale(art, (width, art.height))
    dimmer = pygame.Surface(narrow.size, pygame.SRCALPHA)
    dimmer.fill([round(255 - 70 * lift * lift)] * 3)
    narrow.blit(dimmer, (0, 0), special_flags=pygame.BLEND_RGB_MULT)
    taper = PERSPECTIVE * lift * (1 if turn < 0.5 else -1)
    card = pygame.Surface((width, art.height * (1 + abs(taper) / 2) + 2), pygame.SRCALPHA)
    step = max(1, round(STRIP * width / art.width))
    for x in range(0, width, step):
        strip = narrow.subsurface(x, 0, min(step, width - x), art.height)
        height = round(art.height * (1 + taper * (x / width - 0.5)))
        strip = pygame.transform.scale(strip, (strip.width, height))
        card.blit(strip, (x, (card.height - height) // 2), special_flags=pygame.BLEND_RGBA_ADD)
    return card
