"""Keeps the next throws ready, so that no frame waits for the simulation."""

import random
from collections import deque
from collections.abc import Generator, Sequence

from pygame import Rect

from game.window.dice.cards import CardToss
from game.window.dice.flight import Flight, Pitch, search
from game.window.dice.landing import FURTHEST, shift_clear
from game.window.dice.rolling import DiceToss
from game.window.dice.toss import Arena, Fling, Toss

SLICE = 4  # steps of simulation at a time
AHEAD, KEPT = 4, 12  # throws
# How far each throw that is tried may be bent, in die edges.
REACHES = (2.8, 4, FURTHEST, FURTHEST)


class _Search:
    """A search for a throw that runs a few steps at a time."""

    def __init__(self, steps: Generator[None, None, Flight]) -> None:
        self._steps = steps
        self.flight: Flight | None = None

    def work(self) -> None:
        try:
            for _ in range(SLICE):
                next(self._steps)
        except StopIteration as done:
            self.flight = done.value

    def finish(self) -> Flight:
        while self.flight is None:
            self.work()
        return self.flight


class _Supply:
    """The throws for one table and one number of dice."""

    def __init__(self, rng: random.Random, arena: Arena, dice: int) -> None:
        self._rng, self._arena, self._dice = rng, arena, dice
        self._ready: deque[Flight] = deque()
        self._used: deque[Flight] = deque(maxlen=KEPT)
        self._search = self._new_search()

    def work(self) -> bool:
        if len(self._ready) >= AHEAD:
            return False
        self._search.work()
        if self._search.flight:
            self._ready.append(self._search.flight)
            self._search = self._new_search()
        return True

    def take(self) -> Flight:
        """Return a new throw, or an old one for a player who rolls faster than they are made."""
        while not self._ready and len(self._used) < AHEAD:
            self.work()
        self._used.append((self._ready or self._used).popleft())
        return self._used[-1]

    def _new_search(self) -> _Search:
        return _Search(search(self._rng, self._arena, self._dice))


class Thrower:
    def __init__(self, rng: random.Random) -> None:
        self._rng = rng
        self._supply: tuple[tuple[Pitch, int], _Supply] | None = None

    def prepare(self, arena: Arena, dice: int = 2) -> bool:
        """Simulate a slice of a coming throw. Return False once enough are ready."""
        return self._supply_for(arena, dice).work()

    def toss(
        self,
        faces: tuple[int, ...],
        arena: Arena,
        *,
        cards: bool = False,
        dark: bool = False,
        fling: Fling | None = None,
        avoid: Sequence[Rect] = (),
    ) -> Toss:
        """Return a throw, or a deal, that ends on `faces`. Dice stop clear of `avoid`."""
        if cards:
            return CardToss(self._rng, faces, dark)
        for reach in REACHES[-1:] if fling else REACHES:
            if fling:
                flight = _Search(search(self._rng, arena, len(faces), fling)).finish()
            else:
                flight = self._supply_for(arena, len(faces)).take()
            if shifted := shift_clear(flight, arena, avoid, reach):
                break
        return DiceToss(self._rng, shifted or flight, faces, dark, flung=fling is not None)

    def _supply_for(self, arena: Arena, dice: int) -> _Supply:
        key = Pitch.of(arena), dice
        if self._supply is None or self._supply[0] != key:
            self._supply = key, _Supply(random.Random(self._rng.random()), arena, dice)
        return self._supply[1]
