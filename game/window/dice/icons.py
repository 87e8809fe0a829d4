"""Flat faces for the strip of recent rolls."""

from functools import lru_cache

import pygame

from game.window.dice.card_art import rank, stock_for
from game.window.dice.pips import PIPS
from game.window.theme.fonts import lettering
from game.window.theme.values import DIE_RED, INK, TEXT, WHITE, Colour, Face

OVER = 6


@lru_cache(maxsize=128)
def face_icon(face: int, pixels: int, *, dark: bool = False, cards: bool = False) -> pygame.Surface:
    """A square surface `pixels` wide. It is shared: do not draw on it."""
    return _card(face, pixels, dark) if cards else _die(face, pixels, dark)


def _blank(pixels: int, colour: Colour, inset: int, rounding: float) -> pygame.Surface:
    canvas = pygame.Surface((pixels * OVER, pixels * OVER), pygame.SRCALPHA)
    canvas.fill((*colour, 0))  # or shrinking would leave a dark fringe
    shape = canvas.get_rect().inflate(-2 * inset * OVER, 0)
    pygame.draw.rect(canvas, colour, shape, border_radius=round(canvas.width * rounding))
    return canvas


def _die(face: int, pixels: int, dark: bool) -> pygame.Surface:
    canvas = _blank(pixels, DIE_RED if dark else TEXT, 0, 0.18)
    # Pips sit on whole pixels, so that each is as sharp as the next.
    across = max(2, round(pixels * 0.2))
    across += (pixels - across) % 2 * (1 if pixels * 0.21 > across else -1)
    spacing = max(across + 1, round(pixels * 0.26))
    for i, j in PIPS[face]:
        centre = (pygame.Vector2(i, j) * spacing + (pixels / 2, pixels / 2)) * OVER
        pygame.draw.circle(canvas, WHITE if dark else INK, centre, (across + 0.2) * OVER / 2)
    return pygame.transform.smoothscale(canvas, (pixels, pixels))


def _card(face: int, pixels: int, dark: bool) -> pygame.Surface:
    stock, inset = stock_for(dark), round(pixels * 0.1)
    canvas = _blank(pixels, stock.edge, inset, 0.12)
    paper = canvas.get_rect().inflate(-2 * (inset + 1) * OVER, -2 * OVER)
    pygame.draw.rect(canvas, stock.paper, paper, border_radius=round(canvas.width * 0.08))
    icon = pygame.transform.smoothscale(canvas, (pixels, pixels))
    index = lettering(rank(face), Face.BOLD, pixels * 0.8, stock.inks[1])
    index = index.subsurface(index.get_bounding_rect())
    icon.blit(index, index.get_rect(center=icon.get_rect().center))
    return icon
