"""Bends the end of a throw so that the dice stop on clear felt.

Throws are simulated before the bets are known. Both dice are moved by the same amount while they
bounce, so they still never pass through each other.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import product

from pygame import Rect, Vector2

from game.window.dice.flight import Flight
from game.window.dice.toss import RESTING_SPAN, Arena

GRID = 0.4  # between the shifts that are tried, in die edges
FURTHEST = 8


@cache
def _shifts() -> list[Vector2]:
    """Return every shift that may be tried, shortest first."""
    most = int(FURTHEST / GRID)
    steps = [step * GRID for step in range(-most, most + 1)]
    return sorted(map(Vector2, product(steps, repeat=2)), key=Vector2.length)


def shift_clear(flight: Flight, arena: Arena, avoid: Sequence[Rect], reach: float) -> Flight | None:
    """Return the throw with the least shift that leaves every die off `avoid`, if any does."""
    size, span = arena.size, [arena.size * RESTING_SPAN] * 2
    dice = [
        Rect(track[-1].centre.xy * size + arena.bounds.topleft, (0, 0)).inflate(span)
        for track in flight.tracks
    ]
    for shift in _shifts():
        if shift.length() > reach:
            break
        for die in dice:
            moved = die.move(shift * size)
            if not arena.bounds.contains(moved) or moved.collidelist(avoid) >= 0:
                break
        else:
            return replace(flight, shift=shift)
    return None
