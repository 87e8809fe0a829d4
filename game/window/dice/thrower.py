"""Keeps the next throw ready, so that no frame waits for the simulation."""

import random
from collections.abc import Generator

from game.window.dice.cards import CardToss
from game.window.dice.flight import Flight, Pitch, search
from game.window.dice.rolling import DiceToss
from game.window.dice.toss import Arena, Fling, Toss

SLICE = 40  # steps of simulation to an idle frame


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


class Thrower:
    def __init__(self, rng: random.Random) -> None:
        self._rng = rng
        self._pitch: Pitch | None = None
        self._ahead: dict[int, _Search] = {}

    def prepare(self, arena: Arena) -> bool:
        """Do a slice of the next throw, of two dice and then of one. False once both are ready."""
        for dice in (2, 1):
            if (pending := self._search_for(arena, dice)).flight is None:
                pending.work()
                return True
        return False

    def toss(
        self,
        faces: tuple[int, ...],
        arena: Arena,
        *,
        cards: bool = False,
        dark: bool = False,
        fling: Fling | None = None,
    ) -> Toss:
        """A throw, or a deal, that ends on `faces`."""
        if cards:
            return CardToss(self._rng, faces, dark)
        if fling is None:
            flight = self._search_for(arena, len(faces)).finish()
            del self._ahead[len(faces)]
        else:
            flight = _Search(search(self._rng, arena, len(faces), fling)).finish()
        return DiceToss(self._rng, flight, faces, dark, flung=fling is not None)

    def _search_for(self, arena: Arena, dice: int) -> _Search:
        if (pitch := Pitch.of(arena)) != self._pitch:
            self._pitch, self._ahead = pitch, {}
        if dice not in self._ahead:
            self._ahead[dice] = _Search(search(random.Random(self._rng.random()), arena, dice))
        return self._ahead[dice]
