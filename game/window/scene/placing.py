"""Finds room beside a stack for a card, clear of whatever the player needs to see or reach."""

from collections.abc import Iterator, Sequence
from math import inf

from pygame import Rect

from game.window.theme.parts import px
from game.window.theme.popovers import POINTER, SIDES, Placement, place
from game.window.theme.values import CORNER

Obstacle = tuple[Rect, float]  # With the cost of covering all of it.
_SLIDES = 8


def _candidates(
    size: tuple[int, int], anchor: Rect, bounds: Rect, unit: float
) -> Iterator[tuple[Placement, float]]:
    """Yield each place from which a card can point at `anchor`, with a small cost for each."""
    for rank, side in enumerate(SIDES):
        middle = place(size, anchor, bounds, unit, (side,))
        axis = side in ("right", "left")
        if not bounds.collidepoint(anchor.center) and side != "above":
            continue  # The rack is below the felt.
        reach = max(0, size[axis] // 2 - px(CORNER + POINTER, unit))
        for step in range(-_SLIDES, _SLIDES + 1):
            by = reach * step // _SLIDES
            rect = middle.rect.move((0, by) if axis else (by, 0)).clamp(bounds)
            along = anchor.center[axis] - rect.topleft[axis]
            if not rect.colliderect(anchor) and abs(along - size[axis] // 2) <= reach:
                yield Placement(rect, side, along), rank * 0.1 + abs(step) * 0.02


def clear_place(
    size: tuple[int, int], anchor: Rect, bounds: Rect, unit: float, obstacles: Sequence[Obstacle]
) -> Placement:
    """Return the place beside `anchor` that covers the least of the obstacles."""
    rects = [rect for rect, _ in obstacles]
    best, least = None, inf
    for at, own_cost in _candidates(size, anchor, bounds, unit):
        cost = own_cost
        for number in at.rect.collidelistall(rects):
            rect, weight = obstacles[number]
            part = at.rect.clip(rect)
            cost += weight * (0.3 + part.w * part.h / (rect.w * rect.h))
            if cost >= least:
                break
        if cost < least:
            best, least = at, cost
    return best or place(size, anchor, bounds, unit)
