"""Draws the arrow with which a lesson or an offer points at something."""

from functools import lru_cache

from pygame import Surface

from game.window.theme.shapes import css, svg
from game.window.theme.values import BRASS, NIGHT, WHITE


@lru_cache(maxsize=4)
def arrow(side: int) -> Surface:
    """Return an arrow that points down, with a dark rim so that it shows on any ground."""
    shape = f'd="M36 8H64V46H86L50 92L14 46H36Z" fill="{css(BRASS)}" stroke-linejoin="round"'
    body = "".join(
        f'<path {shape} stroke="{css(ink)}" stroke-width="{width}"/>'
        for ink, width in ((NIGHT, 10), (WHITE, 3))
    )
    return svg((side, side), body, (100, 100))
