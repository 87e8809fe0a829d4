"""Runs callbacks at set times, and tracks the chips in flight."""

import heapq
from collections.abc import Callable
from itertools import count
from typing import NamedTuple

from pygame import Vector2

from game.engine.chips import Chips

Cue = Callable[[], object]


def eased(share: float) -> float:
    """Map progress from 0 to 1 onto a curve that starts fast and ends slowly."""
    share = min(1.0, max(0.0, share))
    return share * share * (6 - share * (8 - 3 * share))


class Flight(NamedTuple):
    """One stack's move across the screen."""

    seat: int
    chips: Chips
    start: Vector2
    end: Vector2
    begins: float
    seconds: float
    lift: float = 0  # In chip widths. Chips that are pushed stay on the felt.
    fades: int = 0  # 1 in, -1 out: the house's chips come from nowhere to be seen.
    source: str = ""
    target: str = ""

    def share(self, time: float) -> float:
        return min(1.0, max(0.0, (time - self.begins) / self.seconds))


class Timeline:
    def __init__(self) -> None:
        self.time = 0.0
        self.flights: list[Flight] = []
        self.planned: list[Flight] = []
        self.skipping = False
        self._cues: list[tuple[float, int, Cue]] = []
        self._order = count()

    @property
    def busy(self) -> bool:
        return bool(self._cues)

    def at(self, time: float, cue: Cue) -> None:
        heapq.heappush(self._cues, (time, next(self._order), cue))

    def advance(self, seconds: float) -> None:
        self.time += seconds
        while self._cues and self._cues[0][0] <= self.time:
            heapq.heappop(self._cues)[2]()

    def finish(self) -> None:
        self.skipping = True
        self.advance(float("inf"))
