"""Finds room beside a stack for a card, clear of whatever the player needs to see or reach."""

from collections.abc import Iterator, Sequence
from itertools import product
from math import dist, inf

from pygame import Rect

from game.window.theme.parts import px
from game.window.theme.popovers import POINTER, SIDES, Placement, place
from game.window.theme.values import CORNER

Obstacle = tuple[Rect, float]  # With the cost of covering all of it.
_SLIDES = 8
_GRID = 20, 8  # Steps across and down, for a card that stands apart from its stack.
_APART, _PER_UNIT_APART = 12, 0.035  # The cost of standing apart, and of the distance.
_NEXT_SIZE = 1.5  # The cost of each step down the list of sizes.


def _pointing(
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


def _apart(
    size: tuple[int, int], anchor: Rect, bounds: Rect, unit: float
) -> Iterator[tuple[Placement, float]]:
    """Yield places all over `bounds` for a card with no pointer, the farther the costlier."""
    (across, down), spare = _GRID, (bounds.w - size[0], bounds.h - size[1])
    tops = [bounds.y + spare[1] * step // down for step in range(down + 1)]
    for top in (place(size, anchor, bounds, unit, ("below",)).rect.top, *tops):
        for step in range(across + 1):
            rect = Rect((bounds.x + spare[0] * step // across, top), size)
            if not rect.colliderect(anchor):
                gap = dist(anchor.center, anchor.clamp(rect).center)
                away = (gap + abs(rect.centerx - anchor.centerx) / 4) / unit
                yield Placement(rect, "below", None), _APART + away * _PER_UNIT_APART


def clear_place(
    sizes: Sequence[tuple[int, int]],
    anchor: Rect,
    bounds: Rect,
    unit: float,
    obstacles: Sequence[Obstacle],
) -> Placement:
    """Return the place, in one of `sizes`, that covers the least and is nearest to `anchor`."""
    rects = [rect for rect, _ in obstacles]
    best, least = None, inf
    for candidates, (rank, size) in product((_pointing, _apart), enumerate(sizes)):
        if candidates is _apart and least <= _APART:
            break
        for at, own_cost in candidates(size, anchor, bounds, unit):
            cost = own_cost + rank * _NEXT_SIZE
            for number in at.rect.collidelistall(rects) if cost < least else ():
                rect, weight = obstacles[number]
                part = at.rect.clip(rect)
                cost += weight * (0.3 + part.w * part.h / (rect.w * rect.h))
                if cost >= least:
                    break
            if cost < least:
                best, least = at, cost
    return best or place(sizes[0], anchor, bounds, unit)
