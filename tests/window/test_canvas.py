"""Repainting only what changed gives the picture that painting everything would."""

from itertools import combinations

import pygame
from hypothesis import given, settings
from hypothesis import strategies as st

from game.window.canvas import Canvas, Piece

SIZE = (200, 110)


def glass(colour, size):
    image = pygame.Surface(size, pygame.SRCALPHA)
    image.fill((*colour, 128))
    return image


IMAGES = [glass((255, 0, 0), (40, 30)), glass((0, 255, 0), (9, 90)), glass((0, 0, 255), (150, 7))]
PLACES = [(-20, -5), (10, 10), (12, 30), (170, 95), (400, 0)]
PIECES = st.builds(Piece, st.sampled_from(IMAGES), st.sampled_from(PLACES), st.just(0))


@settings(derandomize=True, deadline=None)
@given(st.lists(st.lists(PIECES, max_size=8), min_size=2, max_size=5))
def test_any_change_is_repainted_and_no_pixel_twice(frames):
    canvas, backdrop = Canvas(), pygame.Surface(SIZE, depth=32)
    screen, afresh = backdrop.copy(), backdrop.copy()
    for pieces in frames:
        dirty = canvas.paint(screen, backdrop, pieces)
        Canvas().paint(afresh, backdrop, pieces)
        assert pygame.image.tobytes(screen, "RGB") == pygame.image.tobytes(afresh, "RGB")
        assert not any(one.colliderect(other) for one, other in combinations(dirty, 2))
