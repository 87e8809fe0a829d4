"""Draws SVG, which is how the window gets shapes with smooth edges."""

from io import BytesIO

import pygame
from pygame import Surface


def drawn(body: str, size: tuple[int, int], box: tuple[int, int] | None = None) -> Surface:
    """SVG elements on a clear surface. `box` is their own coordinates' extent, if not pixels."""
    width, height = box or size
    text = f'<svg viewBox="0 0 {width} {height}" width="{width}" height="{height}">{body}</svg>'
    image = pygame.image.load_sized_svg(BytesIO(text.encode()), size)
    return image.convert(Surface((1, 1), pygame.SRCALPHA, 32))  # The format that blits fastest.
